using System.Globalization;
using System.Text.RegularExpressions;
using static SsdBench.Input.UnreadableInputException;

namespace SsdBench.Reader.DiskMark;

/// <summary>The text that CrystalDiskMark and KDiskMark save: one report, several, or rows pasted from one.</summary>
public sealed class DiskMarkReport
{
    private const int RowsPerHeading = 4;
    private const string Remedy = "Copy the result again, whole and unchanged.";
    private const RegexOptions Options =
        RegexOptions.IgnoreCase | RegexOptions.Multiline | RegexOptions.ExplicitCapture | RegexOptions.CultureInvariant;

    // In these patterns ~ stands for any spacing, since posts and mail squeeze, pad and wrap lines.
    private const string Test =
        @"\b(?<kind>Sequential|Seq|Random|RND)~(?<direction>Read|Write|Mix)?~((?<size>[0-9]{1,6})(?<gap>~)(?<unit>[KM])i?B)?"
        + @"~(\(~(QD?~=~(?<queue>[0-9]{1,5}))?~,?~(T~=~(?<threads>[0-9]{1,4}))?~\))?";
    private const string Row = Test + @"~:~(?<rate>[0-9][0-9.,]{0,20})~MB/s(~\[~(?<iops>[0-9][0-9.,]{0,20})~IOPS~\])?"
        + @"(~(<|&lt;)~(?<latency>[0-9][0-9.,]{0,20})~[u\u00B5\u03BC]s~(>|&gt;))?";

    private static readonly string[] Tools = ["CrystalDiskMark", "KDiskMark", "AmorphousDiskMark"];
    private static readonly Regex AnyRow = Pattern(Row);
    private static readonly Regex Banner = Pattern(@"[0-9]{4} hiyohiyo|github\.com/JonMagon/KDiskMark");
    private static readonly Regex Part = Pattern(
        $@"(?<row>{Row})|\[~(?<heading>Read|Write|Mix)~\](~Read~[0-9]{{1,3}}~%~/~Write~(?<writes>100|[0-9]{{1,2}})~%)?"
        + $@"|\b(?<tool>{string.Join('|', Tools)})~\(?[0-9]{{1,2}}\.[0-9]"
        + @"|^[ \t]{0,80}((?<key>Profile|Test|Mode|Comment|Target) {0,8}:(?<value>.*)"
        + @"|(?<other>\[(?!Read\]|Write\]|Mix\])\w{1,12}\])[ \t]{0,80}$)");

    /// <summary>What is left of a row that did not match.</summary>
    private static readonly Regex Remnant = Pattern(
        @"\(~(QD?|T)~=~[0-9]|IOPS~\]|[0-9]~us~>|\A[ \t]{0,80}[\[<]~[0-9]|\b(Sequential|Random) (Read|Write)( [0-9]{1,6}KB)? :"
        + @"|\b(SEQ|RND) {1,8}[0-9]{1,6}[KM]iB( \(|\z)|: {2,12}[0-9]{1,6}[.,][0-9]{3} MB/s");

    private static readonly Regex RepeatedData = Pattern(@"\b[01] ?Fill\b");
    private static readonly Regex Model = new(@"\[([^\[\]]{1,200})\]\s{0,80}\z", RegexOptions.CultureInvariant);

    private readonly List<Measurement> rows = [];
    private readonly HashSet<string> testsUnderHeading = [], keys = [];
    private readonly string text;
    private string? tool, direction;
    private int? mixWrites;
    private int reportStart, line = 1;
    private bool sawPoint, sawDoubtfulComma;

    private DiskMarkReport(string text) => this.text = text;

    public static bool Recognizes(string text) => text.Contains("MB/s", StringComparison.OrdinalIgnoreCase) && AnyRow.IsMatch(text);

    public static bool HasBanner(string text) => Banner.IsMatch(text);

    public static List<Measurement> Read(string text)
    {
        var report = new DiskMarkReport(text);
        int end = 0;
        for (Match part = Part.Match(text); part.Success; part = part.NextMatch())
        {
            bool afterBreak = report.Skip(end, part.Index) > 1;
            report.Take(part, afterBreak);
            report.line += part.ValueSpan.Count('\n');
            end = part.Index + part.Length;
        }

        report.Skip(end, text.Length);
        return report.rows.Count > 0 ? report.rows : throw new UnreadableInputException(1, "the report holds no test line.", Remedy);
    }

    private static Regex Pattern(string pattern) => new(pattern.Replace("~", @"(?>\s{0,80})", StringComparison.Ordinal), Options);

    /// <summary>Passes over text between the parts, and returns how many lines end in it.</summary>
    private int Skip(int from, int to)
    {
        string between = text[from..to];
        if (Remnant.Match(between) is { Success: true, Index: var at })
        {
            string whole = text[(text.LastIndexOf('\n', from + at) + 1)..].Split('\n', 2)[0];
            throw new UnreadableInputException(
                line + between.AsSpan(0, at).Count('\n'), $"{Quote(whole)} is not a whole test line.", Remedy);
        }

        int count = between.AsSpan().Count('\n');
        line += count;
        return count;
    }

    private void Take(Match part, bool afterBreak)
    {
        GroupCollection groups = part.Groups;
        if (groups["row"].Success)
        {
            AddRow(groups, afterBreak);
            return;
        }

        testsUnderHeading.Clear();
        direction = groups["heading"].Success ? groups["heading"].Value : null;
        mixWrites = groups["writes"].Success ? int.Parse(groups["writes"].ValueSpan, CultureInfo.InvariantCulture) : null;
        if (groups["tool"].Success)
        {
            tool = Array.Find(Tools, name => name.Equals(groups["tool"].Value, StringComparison.OrdinalIgnoreCase));
            StartReport();
        }
        else if (groups["key"].Value.ToUpperInvariant() is { Length: > 0 } key && keys.Add(key))
        {
            Describe(key, groups["value"].Value.Trim());
        }
    }

    private void StartReport()
    {
        reportStart = rows.Count;
        keys.Clear();
    }

    /// <summary>Applies a line from below the tests, such as Comment, to every row of its report.</summary>
    private void Describe(string key, string value)
    {
        string? note = key switch
        {
            "COMMENT" => value.Length > 500 ? value[..500] : value,
            "TEST" or "MODE" when RepeatedData.IsMatch(value) => "The test data was one repeated byte, which a drive can compress.",
            _ => null,
        };
        string? drive = key == "TARGET" && Model.Match(value) is { Success: true } model ? model.Groups[1].Value : null;
        foreach (Measurement row in rows[reportStart..])
        {
            row.AddNote(note);
            row.DriveName ??= drive;
        }
    }

    private void AddRow(GroupCollection groups, bool afterBreak)
    {
        if (keys.Count > 0)
        {
            tool = rows.Count > reportStart ? null : tool;
            StartReport();
        }

        var test = new DiskMarkLine(groups, line);
        string testDirection = groups["direction"].Success ? groups["direction"].Value : direction
            ?? throw new UnreadableInputException(line, "no [Read], [Write] or [Mix] heading says what this test did.", Remedy);
        Measurement row = test.ToMeasurement(tool, testDirection.ToLowerInvariant(), mixWrites);
        if (!groups["direction"].Success && !testsUnderHeading.Add(row.Workload!)
            && (afterBreak || testsUnderHeading.Count >= RowsPerHeading))
        {
            throw new UnreadableInputException(line, $"this test is under [{testDirection}] already, so a heading seems to be missing.", Remedy);
        }

        sawPoint |= test.HasPoint;
        sawDoubtfulComma |= test.HasDoubtfulComma;
        rows.Add(sawPoint && sawDoubtfulComma
            ? throw new UnreadableInputException(
                line, "some figures have a point and others a comma, which may be decimal or for thousands.", Remedy)
            : row);
    }
}
