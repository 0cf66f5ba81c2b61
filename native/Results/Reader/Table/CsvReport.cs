using System.Text.RegularExpressions;
using SsdBench.Reader.Text;
using static SsdBench.Input.UnreadableInputException;

namespace SsdBench.Reader.Table;

/// <summary>CSV with the property names of a measurement, as Export-Csv, a spreadsheet or a person writes it.</summary>
public sealed class CsvReport
{
    private static readonly Regex Rate = new("[KMG]i?B(/s|ps)|IOPS|latency", RegexOptions.IgnoreCase | RegexOptions.CultureInvariant);
    private static readonly Regex Remark = new(@"^(#|```|\[/\w+\]|sep=)", RegexOptions.IgnoreCase | RegexOptions.CultureInvariant);

    private readonly ImportedRows result = new();
    private readonly MeasurementTable table = new("line");
    private readonly DelimitedReader reader;
    private readonly char delimiter;
    private TableLayout layout = new([]);
    private bool sawShortRow;
    private int rowCount;

    private CsvReport(string text, CsvHeader header)
    {
        string body = text[header.Offset..];
        delimiter = header.Delimiter;
        reader = new(new StringReader(body.AsSpan().TrimStart() is ['>', ..] ? PlainText.Unquote(body) : body), delimiter, header.Line);
    }

    public static bool Recognizes(string text) => CsvHeader.Find(text) is not null;

    public static ImportedRows Read(string text)
    {
        CsvHeader header = CsvHeader.Find(text)
            ?? throw new UnreadableInputException(1, "there is no header.", "Begin with a line such as DriveName,Workload,MBps.");
        AssertRowLimit(text.AsSpan(header.Offset));
        var report = new CsvReport(text, header);
        for (List<string> cells = []; report.reader.Read(cells);)
        {
            report.Add(cells);
        }

        // Where commas separate cells, the decimal mark is a point. Semicolons and tabs go with either.
        report.table.ReadInto(report.result, pointIsUsual: header.Delimiter is ',' or '|');
        return report.result.Rows.Count > 0
            ? report.result
            : throw new UnreadableInputException(header.Line, "there is a header, but no row below it.", "Export the rows again.");
    }

    /// <summary>Counts the lines that begin a row with a number, which is much quicker than splitting them. Other rows are counted when read.</summary>
    private static void AssertRowLimit(ReadOnlySpan<char> body)
    {
        ReadOnlySpan<char> header = [];
        (int rows, bool isInQuotes) = (0, false);
        for (var lines = body.EnumerateLines(); lines.MoveNext();)
        {
            ReadOnlySpan<char> line = lines.Current;
            header = header.IsEmpty ? line : header;
            if (!isInQuotes && line.ContainsAnyInRange('0', '9') && line[0] != '#' && !line.SequenceEqual(header))
            {
                InputLimits.Check(++rows, InputLimits.Rows, "rows");
            }

            isInQuotes ^= line.Count('"') % 2 == 1;
        }
    }

    /// <summary>Empty rows, comments, and the fences and rules of Markdown.</summary>
    private static bool IsDecoration(List<string> cells) =>
        cells.All(cell => cell.AsSpan().Trim(" -:=").IsEmpty) || (cells.Skip(1).All(cell => cell.Length == 0) && Remark.IsMatch(cells[0]));

    private static bool IsDigits(string cell) => cell.Length > 0 && !cell.AsSpan().ContainsAnyExceptInRange('0', '9');

    private void Add(List<string> cells)
    {
        if (IsDecoration(cells) || (cells[0] is ['#', ' ', ..] && cells.Count < layout.Fields.Length))
        {
            return;
        }

        // Files that were joined repeat the header, perhaps with other columns. Only a row without numbers can be one.
        if (layout.Fields.Length == 0 || (!cells.Exists(cell => cell is [>= '0' and <= '9', ..]) && CsvHeader.IsHeader(cells)))
        {
            SetHeader(cells);
            return;
        }

        InputLimits.Check(++rowCount, InputLimits.Rows, "rows", line: reader.Line);
        AssertWidth(cells);
        table.Add(reader.Line, layout, cells);
    }

    private void SetHeader(List<string> cells)
    {
        layout = new TableLayout(cells);
        if (layout.Repeated is { } field)
        {
            throw new UnreadableInputException(reader.Line, $"two columns stand for {field.Name}.", "Remove or rename one.");
        }

        if (!layout.HoldsMeasurements)
        {
            throw new UnreadableInputException(reader.Line, "the header is all one cell.", "Take away the quotes around whole lines.");
        }

        string[] ignored = [.. cells.Where((heading, i) => layout.Fields[i] is null && Rate.IsMatch(heading)).Select(Quote)];
        string warning = $"Columns that name no property of a measurement were left out: {string.Join(", ", ignored)}.";
        if (ignored.Length > 0 && result.Warnings.Count < 10 && !result.Warnings.Contains(warning))
        {
            result.Warnings.Add(warning);
        }
    }

    /// <summary>
    /// People leave empty cells off the end of a row. Any other difference in width may have moved figures to other columns.
    /// </summary>
    private void AssertWidth(List<string> cells)
    {
        int width = layout.Fields.Length, used = Array.FindLastIndex(layout.Headings, heading => heading.Length > 0) + 1;
        string Counts() => $"the row has {cells.Count} cell(s) and the header {width}.";
        bool MayBeSplit() => delimiter == ',' && cells.Zip(cells.Skip(1)).Any(pair => IsDigits(pair.First) && IsDigits(pair.Second));
        if (cells.Count > width && (cells.Skip(width).Any(cell => cell.Length > 0) || MayBeSplit()))
        {
            throw new UnreadableInputException(
                reader.Line, Counts(), "Put quotes around a cell that holds the separator, such as a number with a decimal comma.");
        }

        if (cells.Count < used)
        {
            bool hasFigure = layout.Fields.Take(cells.Count).Any(field => field?.IsFigure == true);
            if (!hasFigure || layout.IsExport || (!reader.SawLineEnd && !sawShortRow && rowCount > 1))
            {
                throw new UnreadableInputException(
                    reader.Line, Counts(), "Complete the row or remove it; the file may have been cut short.");
            }

            sawShortRow = true;
        }
    }
}
