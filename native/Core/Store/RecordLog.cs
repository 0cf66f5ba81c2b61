using System.Text;
using System.Text.Encodings.Web;
using System.Text.Json;
using System.Text.Json.Serialization;
using SsdBench.Input;

namespace SsdBench.Store;

/// <summary>An append-only file with one JSON record on each line.</summary>
public static class RecordLog
{
    private static readonly JsonSerializerOptions Options = new()
    {
        DefaultIgnoreCondition = JsonIgnoreCondition.WhenWritingNull,
        Encoder = JavaScriptEncoder.UnsafeRelaxedJsonEscaping,
    };

    /// <summary>Returns when the row is on disk. A torn last line, left by a crash, is cut off first.</summary>
    public static void Append(string path, Measurement row)
    {
        using var file = new FileStream(path, FileMode.OpenOrCreate, FileAccess.ReadWrite, FileShare.Read, bufferSize: 0);

        // An editor may have saved the file with a byte order mark, even as UTF-16.
        using StreamReader reader = OpenText(file);
        reader.Peek();
        Encoding encoding = reader.CurrentEncoding;
        byte[] lineEnd = encoding.GetBytes("\n"), tail = new byte[Math.Min(file.Length - encoding.Preamble.Length, InputLimits.LineCharacters)];
        file.Position = file.Length - tail.Length;
        file.ReadExactly(tail);
        byte[] last = tail.AsSpan().LastIndexOf(lineEnd) is >= 0 and var end ? tail[(end + lineEnd.Length)..] : tail;
        bool keepsLast = last.Length == InputLimits.LineCharacters || !IsTorn(encoding.GetString(last));
        if (!keepsLast && last.Length > 0)
        {
            file.SetLength(file.Length - last.Length);
        }

        file.Seek(0, SeekOrigin.End);
        file.Write(encoding.GetBytes($"{(keepsLast ? "\n" : "")}{Format(row)}\n"));
        file.Flush(flushToDisk: true);
    }

    /// <summary>Reads a file that a live run may be writing to.</summary>
    /// <param name="needsPlace">A row that does not say where in its plan it belongs counts as damaged.</param>
    public static LogContent ReadMeasurements(string path, string source, bool needsPlace = false)
    {
        var content = new LogContent();
        if (TextFile.IsEmpty(path))
        {
            return content;
        }

        using var file = new FileStream(path, FileMode.Open, FileAccess.Read, FileShare.ReadWrite);
        AssertSize(file);
        using StreamReader text = OpenText(file);
        foreach ((int number, string raw, bool hasEnd) in LineReader.Read(text))
        {
            // Files that were joined have a byte order mark where each began, and a crash can leave zeros.
            ReadOnlySpan<char> line = raw.AsSpan().Trim(" \t\0\u001A\uFEFF");
            if (TryParse(line) is { Workload.Length: > 0, Status: not null } row
                && (!needsPlace || row is { Scenario.Length: > 0, Round: > 0, Sequence: > 0 and < 1_000_000_000 }))
            {
                row.Source = source;
                LittlesLaw.Check(row);
                content.Rows.Add(row);
            }
            else if (!string.IsNullOrWhiteSpace(raw) && (hasEnd || !IsTorn(raw)))
            {
                content.DamagedLines.Add(number);
            }
        }

        return content;
    }

    public static string Format(Measurement row) => JsonSerializer.Serialize(row, Options);

    public static string FormatSeries(List<Sample> series) => JsonSerializer.Serialize(series, Options);

    public static Sample[] ReadSeries(string path)
    {
        string text = TextFile.ReadAll(path, InputLimits.SeriesBytes);
        InputLimits.Check(text.AsSpan().Count('{'), InputLimits.SeriesSamples, "samples");
        return JsonSerializer.Deserialize<Sample[]>(text, Options) ?? [];
    }

    /// <summary>A crash cut the line short: it lacks the closing brace that every row ends in.</summary>
    private static bool IsTorn(string lastLine) => !lastLine.Contains('}', StringComparison.Ordinal);

    private static StreamReader OpenText(FileStream file)
    {
        file.Position = 0;
        return new(file, new UTF8Encoding(false), detectEncodingFromByteOrderMarks: true, 1 << 16, leaveOpen: true);
    }

    /// <summary>Counting the lines first is much quicker than reading their rows.</summary>
    private static void AssertSize(FileStream file)
    {
        const string Remedy = "Copy the run folder, and keep a part of the lines in each copy.";
        InputLimits.Check(file.Length, InputLimits.RunLogBytes, "bytes", Remedy);
        using StreamReader text = OpenText(file);
        InputLimits.Check(LineReader.Read(text).Take(InputLimits.RunLogLines + 1).Count(), InputLimits.RunLogLines, "lines", Remedy);
    }

    private static Measurement? TryParse(ReadOnlySpan<char> line)
    {
        try
        {
            return line is ['{', .., '}'] ? JsonSerializer.Deserialize<Measurement>(line, Options) : null;
        }
        catch (JsonException)
        {
            return null;
        }
    }
}

public sealed class LogContent
{
    public List<Measurement> Rows { get; } = [];

    /// <summary>Numbers of the complete lines that hold no record. A torn last line is not damage: its row was never reported.</summary>
    public List<int> DamagedLines { get; } = [];
}
