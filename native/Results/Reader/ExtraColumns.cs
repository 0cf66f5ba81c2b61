using System.Globalization;
using System.Management.Automation;
using SsdBench.Reader.Table;
using SsdBench.Reader.Text;

namespace SsdBench.Reader;

/// <summary>Own factors, tags and a user's other columns: what they may be called, and how they become properties in PowerShell and come back.</summary>
public static class ExtraColumns
{
    /// <summary>A workbook numbers its rows in this column. The numbers hold for that workbook alone, so they are not read back.</summary>
    internal const string MatrixCell = "MatrixCell";

    /// <summary>Those that PowerShell gives to every object, or to one that came from another computer, and our own.</summary>
    private static readonly HashSet<string> Members = new(
        ["PSObject", "PSBase", "PSAdapted", "PSExtended", "PSTypeNames", "PSComputerName", "PSShowComputerName", "RunspaceId", MatrixCell,
            .. typeof(Measurement).GetMembers().Select(member => member.Name)],
        StringComparer.OrdinalIgnoreCase);

    /// <summary>The property that a column of this name would hide or be read as; null if the name is free.</summary>
    public static string? Clash(string name) =>
        (MeasurementField.Find(name) ?? MeasurementField.FindByAlias(name))?.Name ?? (Members.TryGetValue(name, out string? member) ? member : null);

    /// <summary>Gives each row a property for each extra column that any of them has, since Export-Csv goes by the first row.</summary>
    public static void AddProperties(Measurement[] rows) => AddProperties(rows, row => row.GetExtraColumns());

    /// <summary>The same for the own factors and tags that comparisons hold equal.</summary>
    public static void AddHeldProperties(Comparison[] rows) =>
        AddProperties(rows, row => NamedValues.Parse(row.Factors).Select(pair => KeyValuePair.Create(pair.Key, NamedValues.Typed(pair.Value))));

    /// <summary>Copies of the rows in which a plain column is a factor, if it changes within a run, or else a tag.</summary>
    public static Measurement[] Promote(Measurement[] rows, string name)
    {
        KeyValuePair<string, object> Cell(Measurement row) => Array.Find(row.GetOtherColumns(), cell => Same(cell.Key, name));
        if (rows.Select(row => Cell(row).Key).FirstOrDefault(key => key is not null) is not { } column || column.AsSpan().ContainsAny('=', ';'))
        {
            return rows;
        }

        bool isFactor = rows.Where(row => row.RunId is not null).GroupBy(row => row.RunId).Any(run => run.DistinctBy(row => Cell(row).Value).Skip(1).Any());
        return Array.ConvertAll(rows, row =>
        {
            Measurement copy = row.Copy();
            string level = PlainText.Of(Cell(row).Value);
            if (level != "")
            {
                (copy.Factors, copy.Tags) = isFactor
                    ? (NamedValues.With(row.Factors, column, level), row.Tags)
                    : (row.Factors, NamedValues.With(row.Tags, column, level));
            }

            return copy;
        });
    }

    internal static string[] NamesOf(IEnumerable<KeyValuePair<string, object>> cells) =>
        [.. cells.Select(cell => cell.Key).Distinct(StringComparer.OrdinalIgnoreCase).Where(CanKeep).Take(InputLimits.ExtraColumns)];

    internal static object? Find(KeyValuePair<string, object>[] cells, string name) => Array.Find(cells, cell => Same(cell.Key, name)).Value;

    internal static bool CanKeep(string heading) => heading.Length is > 0 and <= 80 && !Members.Contains(heading);

    /// <summary>The row with what the user has since put into the properties of its factors and tags, and into the one that is wanted.</summary>
    internal static Measurement ReadProperties(Measurement row, string? wanted)
    {
        if (wanted is null && row is { Factors: null, Tags: null })
        {
            return row;
        }

        PSMemberInfoCollection<PSPropertyInfo> properties = PSObject.AsPSObject(row).Properties;
        Measurement copy = row.Copy();
        Store(copy, row.GetExtraColumns().Select(cell => cell.Key).Append(wanted).OfType<string>().Distinct(StringComparer.OrdinalIgnoreCase)
            .Select(name => (name, properties[name] is PSNoteProperty note ? ObjectTable.Unwrap(note.Value) : Find(row.GetOtherColumns(), name))));
        return copy;
    }

    /// <summary>A cell under the name of a factor or tag of the row has the last word on it, since that is where a user edits. Others are kept.</summary>
    internal static void Store(Measurement row, IEnumerable<(string Name, object? Value)> cells)
    {
        (Dictionary<string, string> factors, Dictionary<string, string> tags) = (NamedValues.Parse(row.Factors), NamedValues.Parse(row.Tags));
        List<KeyValuePair<string, object>> others = [];
        foreach ((string name, object? value) in cells)
        {
            if (value is not (string or ValueType) || PlainText.Of(value).Trim() is not { Length: > 0 } text)
            {
                continue;
            }

            if (factors.TryGetValue(name, out string? level))
            {
                row.Factors = IsRespelled(level, text) ? row.Factors : NamedValues.With(row.Factors, name, text);
            }
            else if (tags.TryGetValue(name, out string? tag))
            {
                row.Tags = IsRespelled(tag, text) ? row.Tags : NamedValues.With(row.Tags, name, NamedValues.IsFact(name) ? Number(text) ?? text : text);
            }
            else
            {
                others.Add(new(name, value is string ? NamedValues.Typed(text) : value));
            }
        }

        row.SetOtherColumns([.. others]);
    }

    /// <summary>A number above zero, however it is written, with a decimal point; null for any other text.</summary>
    public static string? Number(string text) =>
        NumberText.Parse(text) is { IsAmbiguous: false } number && (number.WithPoint ?? number.WithComma) is > 0 and var value
            ? value.ToString(CultureInfo.InvariantCulture)
            : null;

    /// <summary>A spreadsheet or another culture writes 007 as 7, and 129.5 as 129,5.</summary>
    private static bool IsRespelled(string stored, string cell) => Same(stored, cell)
        || (NumberText.Parse(stored).WithPoint is { } number && NumberText.Parse(cell) is var read && (read.WithPoint == number || read.WithComma == number));

    private static bool Same(string first, string second) => first.Equals(second, StringComparison.OrdinalIgnoreCase);

    private static void AddProperties<T>(T[] rows, Func<T, IEnumerable<KeyValuePair<string, object>>> cellsOf)
    {
        string[] names = NamesOf(rows.SelectMany(cellsOf));
        foreach (T row in names.Length == 0 ? [] : rows)
        {
            // PowerShell remembers the members of an object, so they are there whenever it sees this one.
            PSMemberInfoCollection<PSPropertyInfo> properties = PSObject.AsPSObject(row).Properties;
            KeyValuePair<string, object>[] cells = [.. cellsOf(row)];
            foreach (string name in names.Where(name => properties[name] is null))
            {
                properties.Add(new PSNoteProperty(name, Find(cells, name)));
            }
        }
    }
}
