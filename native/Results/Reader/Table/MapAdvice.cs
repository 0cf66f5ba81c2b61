using System.Text.RegularExpressions;
using SsdBench.Reader.Text;
using static SsdBench.Input.UnreadableInputException;

namespace SsdBench.Reader.Table;

/// <summary>What was understood of a home-made table, and the -ColumnMap that would read it, going by its first row.</summary>
internal sealed class MapAdvice(int line, TableLayout layout, string[] row)
{
    private const RegexOptions AnyCase = RegexOptions.IgnoreCase | RegexOptions.CultureInvariant;

    private static readonly Regex TestWords = new($@"{Unit.Rate}|iops|\b(read|write|seq\w*|rand\w*|rnd|4k|speed|throughput|latency)\b", AnyCase);
    private static readonly Regex LinkWords = new(@"\b(interface|port|connection)\b", AnyCase);

    /// <summary>Columns of numbers that no comparison would see. A read or a write speed alone is not compared by default.</summary>
    private readonly int[] numbers = [.. Enumerable.Range(0, Math.Min(row.Length, layout.Headings.Length)).Where(at => NumberColumns.IsNumber(row[at])
        && ((layout.ExtraNames[at] is { } name && !NamedValues.IsFact(name)) || (layout.Columns[at] is null && layout.Headings[at] == "")
            || (!layout.Has("MBps") && layout.Columns[at] is { Field.Name: "ReadMBps" or "WriteMBps" })))];

    public int Line => line;
    public string[] Unread => [.. numbers.Select(at => layout.Headings[at]).Where(heading => TestWords.IsMatch(heading)).Select(Quote)];
    public bool LooksLikeResults =>
        Unread.Length > 0 || layout.Figures.Length > 0 || (numbers.Length > 0 && (layout.Has("Workload") || row.Any(NamesTest)));

    public string Understood => $"Understood: {List(true)}. Not understood: {List(false)}.";

    public string Remedy => (numbers.Any(at => Unit.Split(layout.Headings[at]).Unit is null)
            ? "Figures with no known unit count as MB/s; give another like 'read (IOPS)'. " : "")
        + $"Say what each column holds, for example with -ColumnMap @{{ {string.Join("; ", Entries().Take(30))} }}";

    /// <summary>"Read: 1,050 MB/s" is a typed line, though its comma makes two cells of it.</summary>
    private static bool NamesTest(string cell) => TestWords.IsMatch(cell) && !cell.Contains(':') && !NumberColumns.IsNumber(cell);

    private static string Literal(string text) => $"'{Regex.Replace(text, @"['\u2018-\u201B]", "$0$0")}'";

    private string List(bool known) => string.Join(", ", layout.Headings.Zip(layout.Columns).Where(pair => pair.First != "" && pair.Second is null != known)
        .Take(30).Select(pair => Quote(pair.First) + (known ? $" as {pair.Second!.Field.Name}" : "")).DefaultIfEmpty("none"));

    private string Property(int at) => ColumnMap.FieldOf(Unit.Split(layout.Headings[at]).Unit).Name;

    private IEnumerable<string> Entries()
    {
        (bool hasDrive, bool hasTest) = (layout.Has("DriveName"), layout.Has("Workload"));
        int[] figures = Unread.Length > 0 ? [.. numbers.Where(at => TestWords.IsMatch(layout.Headings[at]))] : numbers;
        for (int at = 0; at < Math.Min(row.Length, layout.Headings.Length); at++)
        {
            string heading = layout.Headings[at];
            string key = heading == "" || Array.IndexOf(layout.Headings, heading) < at ? ColumnMap.Position(at) : heading;
            string stem = Unit.Split(key).Stem;
            string? meaning = figures.Contains(at)
                ? Unit.IsUnknownRate(heading) ? "$null"
                    : hasTest && !layout.Has(Property(at)) && figures.Count(other => Property(other) == Property(at)) == 1 ? Literal(Property(at))
                    : hasTest && !hasDrive && Unread.Length == 0 ? $"@{{ DriveName = {Literal(key)} }}"
                    : Literal(string.Join('-', Regex.Matches(stem.ToLowerInvariant(), @"\w+").Select(word => word.Value).DefaultIfEmpty("test")))
                : layout.Columns[at] is not null || row[at] == "" || NumberColumns.IsNumber(row[at]) || MeasurementTable.IsUnit(heading, row[at]) ? null
                : !hasTest && TestWords.IsMatch(row[at]) ? "'Workload'"
                : LinkWords.IsMatch(heading) && !layout.Has("Link") ? "'Link'"
                : hasDrive ? null : "'DriveName'";
            (hasDrive, hasTest) = (hasDrive || meaning == "'DriveName'", hasTest || meaning == "'Workload'");
            if (meaning is not null)
            {
                yield return $"{Literal(key)} = {meaning}";
            }
        }
    }
}
