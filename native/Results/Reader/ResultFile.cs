using System.Text;
using SsdBench.Reader.DiskMark;
using SsdBench.Reader.DiskSpd;
using SsdBench.Reader.Fio;
using SsdBench.Reader.Table;
using SsdBench.Reader.Text;

namespace SsdBench.Reader;

/// <summary>
/// Another tool's file, decoded, with the rows of every format in it. A fault is kept and not thrown, since PowerShell would
/// show even a caught one in the caller's -ErrorVariable.
/// </summary>
public sealed class ResultFile
{
    private string plain = "";

    public List<Measurement> Rows { get; } = [];
    public List<string> Warnings { get; } = [];

    /// <summary>The encoding, if it had to be guessed.</summary>
    public string? GuessedEncoding { get; private set; }

    /// <summary>The file is of a known format, though it may be damaged.</summary>
    public bool IsRecognized { get; private set; }
    public UnreadableInputException? Fault { get; private set; }

    public static ResultFile Read(string path, Encoding? legacy)
    {
        var file = new ResultFile();
        try
        {
            using TextFile source = TextFile.Open(path, InputLimits.FileBytes, legacy);
            file.GuessedEncoding = source.IsGuess ? source.Encoding.WebName : null;
            file.Parse(source.ReadAll());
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

    /// <summary>Why text that no reader knows cannot be read.</summary>
    public UnreadableInputException Explain()
    {
        const string Formats = "Give text from CrystalDiskMark or KDiskMark, DiskSpd's XML or text, fio's JSON, "
            + "or CSV with a header such as DriveName,Workload,MBps.";
        bool Has(string words) => plain.Contains(words, StringComparison.Ordinal);
        ReadOnlySpan<char> rest = plain.AsSpan().TrimStart();
        int line = 1 + plain.AsSpan(0, plain.Length - rest.Length).Count('\n');
        string start = UnreadableInputException.Quote(rest[..Math.Min(rest.Length, 200)].ToString().Split('\n')[0]);
        return rest switch
        {
            [] => new(null, "it is empty.", "Save the result again."),
            _ when Has("Run status group") => new(line, "it is fio's plain text.", "Run fio with --output-format=json."),
            ['{', '"', ..] when Has("\"RunId\"") => new(line, "it holds a run's rows, but no run.json.", "Give the whole run folder."),
            _ when DiskMarkReport.HasBanner(plain) => new(line, "the report holds no test line.", "Copy the whole result again."),
            _ => new(line, $"it begins {start} and is in no known format.", Formats),
        };
    }

    private void Parse(string text)
    {
        if (CsvReport.Recognizes(text))
        {
            IsRecognized = true;
            ImportedRows table = CsvReport.Read(text);
            Rows.AddRange(table.Rows);
            Warnings.AddRange(table.Warnings);
            return;
        }

        // A page of notes can hold the output of several tools. Results are counted before they are read, so that too many are refused quickly.
        InputLimits.Check(text.Length, InputLimits.ToolOutputCharacters, "characters for a file that is not CSV");
        plain = PlainText.Unwrap(text);
        if (Recognize(DiskMarkReport.Recognizes))
        {
            AssertRowLimit("MB/s");
            Rows.AddRange(DiskMarkReport.Read(plain));
        }

        if (Recognize(FioReport.Recognizes))
        {
            AssertRowLimit("\"jobname\"");
            Rows.AddRange(FioReport.Read(plain));
        }

        if (Recognize(DiskSpdXmlReport.Recognizes))
        {
            AssertRowLimit("<TimeSpan");
            InputLimits.Check(plain.AsSpan().Count('<') + plain.AsSpan().Count('='), InputLimits.XmlTagsAndAttributes, "tags and attributes");
            Rows.AddRange(DiskSpdXmlReport.Read(plain).Select(span => span.ToMeasurement()));
        }

        if (Recognize(DiskSpdTextReport.Recognizes))
        {
            InputLimits.Check(plain.AsSpan().Count('\n'), InputLimits.DiskSpdTextLines, "lines");
            Rows.AddRange(DiskSpdTextReport.Read(plain).Select(span => span.ToMeasurement()));
        }
    }

    private bool Recognize(Func<string, bool> recognizes)
    {
        bool found = recognizes(plain);
        IsRecognized |= found;
        return found;
    }

    /// <param name="mark">Text that every result of the format has.</param>
    private void AssertRowLimit(string mark)
    {
        for (int count = Rows.Count, at = 0; (at = plain.IndexOf(mark, at, StringComparison.OrdinalIgnoreCase) + 1) > 0;)
        {
            InputLimits.Check(++count, InputLimits.Rows, "results");
        }
    }
}
