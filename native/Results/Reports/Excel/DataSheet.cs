using System.Globalization;
using System.IO.Compression;
using System.Security;
using System.Text.RegularExpressions;
using System.Xml.Linq;

namespace SsdBench.Reports.Excel;

/// <summary>
/// The sheet of raw rows. EPPlus makes its header, columns, table and pivot, and the rows are streamed in afterwards: its cell store
/// takes longer over them than all the rest of the workbook takes, and holds them in memory several times.
/// </summary>
public sealed class DataSheet(Table table)
{
    private const string StringsPart = "xl/sharedStrings.xml";
    private static readonly Regex Unsafe = new("[\\x00-\\x08\\x0B-\\x1F]|_(?=x[0-9A-Fa-f]{4}_)");

    private readonly Dictionary<string, int> added = [];
    private int knownStrings;

    public string Address { get; } = SheetPlan.Address(1, 0, table.Rows.Count + 1, table.Columns.Count);

    /// <summary>The header and the columns. Every property has its column, and those with no value at all are hidden.</summary>
    public SheetPlan Plan()
    {
        var plan = new SheetPlan();
        plan.AddRow([.. table.Columns.Select(column => column.Title)], 24);
        for (int at = 0; at < table.Columns.Count; at++)
        {
            bool isEmpty = table.IsEmpty(at);

            // The header shares its cell with the filter's button.
            double header = (TextFit.Width(table.Columns[at].Title, SheetPlan.FontPixels) * 1.1) + 34;
            plan.Widths.Add(isEmpty ? header : Math.Max(header, Math.Min(SheetPlan.WidthOf(table, at), 420)));
            if (isEmpty)
            {
                plan.HiddenColumns.Add(at + 1);
            }
            else if (SheetPlan.Format(table.Columns[at].Kind) is { } format)
            {
                plan.ColumnFormats[at + 1] = format;
            }
        }

        plan.Paint(new("TextHeader"), SheetPlan.Address(1, 0, 1, table.Columns.Count));
        return plan;
    }

    /// <summary>Copies a workbook that EPPlus has saved, with the rows added to the sheet of this number.</summary>
    public void Fill(Stream workbook, int sheetNumber, Stream target)
    {
        using var source = new ZipArchive(workbook, ZipArchiveMode.Read, leaveOpen: true);
        using var copy = new ZipArchive(target, ZipArchiveMode.Create, leaveOpen: true);
        string sheetPart = $"xl/worksheets/sheet{sheetNumber}.xml";
        foreach (ZipArchiveEntry entry in source.Entries.Where(entry => entry.FullName != sheetPart && entry.FullName != StringsPart))
        {
            using Stream from = entry.Open(), to = copy.CreateEntry(entry.FullName).Open();
            from.CopyTo(to);
        }

        string strings = Read(source, StringsPart);
        knownStrings = strings.AsSpan().Count("<si>");
        Write(copy, sheetPart, writer => WriteSheet(writer, Read(source, sheetPart)));
        Write(copy, StringsPart, writer => WriteStrings(writer, strings));
    }

    private static string Read(ZipArchive zip, string part)
    {
        using var reader = new StreamReader(zip.GetEntry(part)?.Open() ?? throw new InvalidDataException($"The workbook lacks {part}."));
        return reader.ReadToEnd();
    }

    private static void Write(ZipArchive zip, string part, Action<StreamWriter> write)
    {
        using var writer = new StreamWriter(zip.CreateEntry(part).Open(), bufferSize: 1 << 16);
        write(writer);
    }

    private void WriteSheet(StreamWriter writer, string xml)
    {
        // A cell does not take on its column's number format unless it names the same style.
        string[] styles = [.. table.Columns.Select(_ => "")];
        foreach (XElement column in XElement.Parse(xml).Descendants().Where(node => node.Name.LocalName == "col" && node.Attribute("style") is not null))
        {
            styles.AsSpan(((int)column.Attribute("min")! - 1)..(int)column.Attribute("max")!).Fill($" s=\"{column.Attribute("style")!.Value}\"");
        }

        string[] starts = [.. styles.Select((_, at) => $"<c r=\"{SheetPlan.Letters(at)}")];
        int end = xml.IndexOf("</sheetData>", StringComparison.Ordinal);
        writer.Write(Regex.Replace(xml[..end], "(?<=<dimension ref=\")[^\"]*", Address));
        for (int at = 0; at < table.Rows.Count; at++)
        {
            WriteRow(writer, (at + 2).ToString(CultureInfo.InvariantCulture) + '"', table.Rows[at], starts, styles);
        }

        writer.Write(xml[end..]);
    }

    private void WriteRow(StreamWriter writer, string number, object?[] cells, string[] starts, string[] styles)
    {
        writer.Write($"<row r=\"{number}>");
        for (int at = 0; at < cells.Length; at++)
        {
            if (cells[at] is { } cell)
            {
                (string type, string value) = Typed(cell);
                writer.Write(string.Concat(starts[at], number, styles[at], type));
                writer.Write(value);
                writer.Write("</v></c>");
            }
        }

        writer.Write("</row>");
    }

    private (string Type, string Value) Typed(object cell) => cell switch
    {
        string text => (" t=\"s\"><v>", Share(text).ToString(CultureInfo.InvariantCulture)),
        bool flag => (" t=\"b\"><v>", flag ? "1" : "0"),

        // Excel has no earlier dates.
        DateTime { Year: < 1900 } time => Typed(Table.Show(time, CellKind.Time)),
        DateTime time => Typed(time.ToOADate()),
        _ => ("><v>", ((IFormattable)cell).ToString(null, CultureInfo.InvariantCulture)),
    };

    private int Share(string text) => added.TryGetValue(text, out int index) ? index : added[text] = knownStrings + added.Count;

    private void WriteStrings(StreamWriter writer, string xml)
    {
        int start = xml.IndexOf("<si>", StringComparison.Ordinal), end = xml.LastIndexOf("</sst>", StringComparison.Ordinal);
        writer.Write(Regex.Replace(xml[..start], "(?<=[cC]ount=\")[0-9]+", (knownStrings + added.Count).ToString(CultureInfo.InvariantCulture)));
        writer.Write(xml.AsSpan(start..end));
        foreach (string text in added.Keys)
        {
            // XML has no place for control characters. A cell spells them _x0001_, so text that looks like that is spelled out too.
            string escaped = Unsafe.Replace(TextFit.ForCell(text), found => $"_x{(int)found.Value[0]:X4}_");
            writer.Write($"<si><t xml:space=\"preserve\">{SecurityElement.Escape(escaped)}</t></si>");
        }

        writer.Write("</sst>");
    }
}
