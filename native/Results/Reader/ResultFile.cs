using System.Text;
using System.Text.RegularExpressions;
using SsdBench.Reader.DiskMark;
using SsdBench.Reader.DiskSpd;
using SsdBench.Reader.Fio;
using SsdBench.Reader.Table;
using SsdBench.Reader.Text;

namespace SsdBench.Reader;

/// <summary>
/// Another tool's file, with the rows of every table and report in it. A fault is kept and not thrown, since PowerShell would
/// show even a caught one in the caller's -ErrorVariable.
/// </summary>
public sealed class ResultFile : ImportedRows
{
    private const string AsTable = "Type its figures into a table with a header such as DriveName,Workload,MBps.";

    /// <summary>What is known but not read: a pattern that shows it, what it is, and what to do. $0 is the text that matched.</summary>
    private static readonly (string Pattern, string Reason, string Remedy)[] Refused =
    [
        (@"^ *[0-9];fio-", "it is fio's terse output.", "Run fio with --output-format=json."),
        (@"Run status group|\(groupid=", "it is fio's plain text, but cut short or from before fio 3.", "Run fio with --output-format=json."),
        (@"\A\s*\{"".*""RunId""", "it holds a run's rows, but no run.json.", "Give the whole run folder."),
        (@"[0-9]{4} hiyohiyo(?![\s\S]*S\.M\.A\.R\.T)|JonMagon/KDiskMark", "the report holds no test line.", "Copy the whole result again."),
        (@"^""[^""\n]*[,;]MBps\b[^""\n]*""$", "the header is all one cell.", "Take away the quotes around whole lines."),
        (@"<WinSAT\b", "it is WinSAT's XML.", "Save what 'winsat disk' prints instead."),
        (@"Operation""?,""?Path", "it is a recording of Process Monitor.", "Read it with Import-SsdTrace."),
        (@"CrystalDiskInfo|smartctl", "it is a health report of $0, and holds no speeds.", "Give the result of a benchmark."),
        (@"Timing (buffered|O_DIRECT) disk reads", "it is from hdparm, which is not read.", AsTable),
        (@"[0-9]\+[0-9]+ records out", "it is from dd, which is not read.", AsTable),
        (@"AS SSD|\bATTO\b|Anvil's Storage|Blackmagic|HD Tune|Iometer|Iozone|PassMark|PCMark|H2testw|TxBENCH", "it names $0, which is not read.", AsTable),
    ];

    private MapAdvice? unknownTable;
    private string text = "";

    /// <summary>The file is of a known format, though it may be damaged.</summary>
    public bool IsRecognized { get; internal set; }
    public UnreadableInputException? Fault { get; private set; }

    internal ImportOptions Options { get; private init; } = new();
    internal int? EmptyHeaderLine { get; set; }

    /// <summary>A sentence that says where the search for tables was given up, if it was.</summary>
    internal string? SearchEnd { get; set; }

    public static ResultFile Read(string path, ImportOptions? options)
    {
        var file = new ResultFile { Options = options ?? new() };
        try
        {
            using FileStream stream = TextFile.Open(path, InputLimits.FileBytes);
            if (TextFile.IsArchive(stream) && file.Options.ReadsWorkbooks)
            {
                WorkbookReport.Read(stream, file);
                return file;
            }

            using StreamReader source = TextFile.Decode(stream, file.Options.Encoding);
            (file.text, file.IsRecognized) = (source.ReadToEnd(), true);
            CsvReport.Read(file.text, file, file.ReadReports);
            file.IsRecognized = file.Rows.Count > 0;
            if (file.Options.Encoding is null && source.CurrentEncoding.WebName is not ['u', 't', 'f', ..] and var guess && file.Rows.Exists(ShowsCodePage))
            {
                file.Warn($"It is not Unicode and was read as {guess}. If names look wrong, give -Encoding.");
            }
        }
        catch (UnreadableInputException fault)
        {
            file.Fault = fault;
        }
        catch (Exception fault) when (fault is IOException or UnauthorizedAccessException or NotSupportedException)
        {
            file.Fault = new(null, fault.Message, "Check that you may read it, and that no program has locked it.");
        }

        return file;
    }

    /// <summary>Why text that gave no rows cannot be read.</summary>
    public UnreadableInputException Explain()
    {
        string head = PlainText.Unwrap(text[..Math.Min(text.Length, 1 << 16)]), rest = head.TrimStart();
        int line = 1 + head.AsSpan(0, head.Length - rest.Length).Count('\n');
        UnreadableInputException? known = Refused.Select(kind => Regex.Match(head, kind.Pattern, RegexOptions.Multiline) is { Success: true } found
            ? new UnreadableInputException(line, found.Result(kind.Reason), kind.Remedy) : null).FirstOrDefault(fault => fault is not null);
        return rest == "" ? new(null, "it is empty.", "Save the result again.")
            : (unknownTable?.LooksLikeResults == true ? ExplainTable() : known ?? ExplainTable())
            ?? new(line, $"it begins {UnreadableInputException.Quote(rest.Split('\n', 2)[0])} and is in no known format.",
                "Give the output of CrystalDiskMark, KDiskMark, DiskSpd, fio or winsat disk, or a table with a header such as DriveName,Workload,MBps.");
    }

    internal UnreadableInputException? ExplainTable() =>
        unknownTable is { } table
        ? new(table.Line, $"the table needs a column of figures and one of labels. {table.Understood} {SearchEnd}".TrimEnd(), table.Remedy)
        : EmptyHeaderLine is { } line ? new(line, "there is a header, but no row below it.", "Export the rows again.") : null;

    internal void AddUnknownTable(MapAdvice table, string rowWord)
    {
        unknownTable = unknownTable is null || (table.LooksLikeResults && !unknownTable.LooksLikeResults) ? table : unknownTable;
        if (table.LooksLikeResults)
        {
            Warn($"The table in {rowWord} {table.Line} looks like results, but was not read. {table.Understood} {table.Remedy}");
        }
    }

    private static bool ShowsCodePage(Measurement row) =>
        !Ascii.IsValid($"{row.DriveName}{row.ComputerName}{row.Workload}{row.Scenario}{row.LinkLabel}{row.Fill}{row.Note}{row.Tags}");

    /// <summary>Reads text that is no table. It can hold the output of several tools, and prose.</summary>
    private void ReadReports(string part, int firstLine)
    {
        IsRecognized = Rows.Count > 0 || part.Length <= InputLimits.ToolOutputCharacters;
        InputLimits.Check(part.Length, InputLimits.ToolOutputCharacters, "characters for a file that is not CSV");
        string plain = PlainText.Unwrap(part);
        var page = new TextPage(PlainText.Unmark(plain), firstLine, this);
        try
        {
            new DiskMarkReport(page).Read();
            WinSatReport.Read(page);

            // Results are counted before they are read, so that too many are refused quickly.
            InputLimits.Check(Rows.Count + plain.AsSpan().Count("\"jobname\"") + plain.AsSpan().Count("<TimeSpan"), InputLimits.Rows, "results");
            Rows.AddRange(FioReport.Recognizes(plain) ? FioReport.Read(plain) : []);
            FioTextReport.Read(page);
            if (DiskSpdXmlReport.Recognizes(plain))
            {
                InputLimits.Check(plain.AsSpan().Count('<') + plain.AsSpan().Count('='), InputLimits.XmlTagsAndAttributes, "tags and attributes");
                Rows.AddRange(DiskSpdXmlReport.Read(plain).Select(span => span.ToMeasurement()));
            }

            if (DiskSpdTextReport.Recognizes(page.Text))
            {
                InputLimits.Check(plain.AsSpan().Count('\n'), InputLimits.DiskSpdTextLines, "lines");
                Rows.AddRange(DiskSpdTextReport.Read(page.Text).Select(span => span.ToMeasurement()));
            }
        }
        catch (UnreadableInputException fault) when (fault.Line is { } line)
        {
            throw new UnreadableInputException(firstLine + line - 1, fault.Message, fault.Remedy);
        }

        page.NameTheRest();
    }
}
