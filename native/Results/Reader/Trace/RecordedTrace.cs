using SsdBench.Traces;

namespace SsdBench.Reader.Trace;

/// <summary>A user's recording, read line by line, as the steps that reach a drive.</summary>
public sealed class RecordedTrace
{
    private const long LongestRequest = 4L << 30;
    private const int HeadChars = 1 << 16;
    private const string Shorten = "Record a shorter time, or choose with -ProcessName.";

    private readonly TraceFilter filter = new();
    private readonly Dictionary<string, int> files = [];
    private long requestedBytes, names, nameCharacters;

    public string Format { get; private set; } = "";
    public List<TraceStep> Steps { get; } = [];

    /// <summary>The reads, writes and flushes that were recorded and chosen, including those that the cache would answer.</summary>
    public long Requests { get; private set; }
    public List<string> Warnings { get; } = [];

    /// <param name="isWanted">Chooses by process name; null for all.</param>
    public static RecordedTrace Read(string path, Func<string, bool>? isWanted)
    {
        using FileStream file = TextFile.Open(path, InputLimits.TraceBytes);
        using StreamReader opening = TextFile.Decode(file, null);
        char[] start = new char[HeadChars];
        string[] head = new string(start, 0, opening.ReadBlock(start)).ReplaceLineEndings("\n").Split('\n');
        var trace = new RecordedTrace();
        file.Position = 0;
        using var reader = new StreamReader(file, opening.CurrentEncoding, bufferSize: HeadChars);
        if (ProcessMonitorCsv.FindHeader(head) is var (line, delimiter))
        {
            trace.Format = "Process Monitor";
            new ProcessMonitorCsv(trace, isWanted).Read(reader, line, delimiter);
        }
        else if (head.Any(FioIoLog.IsHeader))
        {
            trace.Format = "fio";
            FioIoLog.Read(trace, isWanted is null ? reader : throw new UnreadableInputException(
                null, "an iolog names no processes.", "Leave out -ProcessName."));
        }
        else
        {
            throw new UnreadableInputException(
                null,
                "it has neither Process Monitor's columns Operation, Path and Detail, nor the line 'fio version 2 iolog' (or 3).",
                "In Process Monitor, show those columns and save as CSV, not PML or XML. In fio, use --write_iolog.");
        }

        return trace.Steps.Count > 0 ? trace : throw new UnreadableInputException(
            null, "it holds no read or write of a file that succeeded.", "Record again, with file system activity shown.");
    }

    internal void Add(int line, TraceAction action, int file, long offset, long length)
    {
        if (length > LongestRequest || offset > (TraceStep.LastPage * TraceStep.PageBytes) - length)
        {
            throw new UnreadableInputException(line, $"no drive takes {length} bytes at offset {offset}.", "Mend or delete that line.");
        }

        Requests++;
        requestedBytes += action == TraceAction.Flush ? 0 : length;
        InputLimits.Check(requestedBytes, InputLimits.TraceRequestedBytes, "bytes read and written", Shorten, line);
        filter.Pass(action, file, offset, length, Steps);
        InputLimits.Check(Steps.Count, TraceText.MostSteps, "requests that reach a drive", Shorten, line);
    }

    /// <summary>Files are numbered in the order in which they first occur.</summary>
    internal int FileNumber(int line, string path)
    {
        if (!files.TryGetValue(path, out int number))
        {
            CountName(line, path);
            files[path] = number = files.Count;
        }

        return number;
    }

    /// <summary>For each new name of a file or process, since all are held until the end.</summary>
    internal void CountName(int line, string name)
    {
        InputLimits.Check(++names, InputLimits.TraceNames, "files and processes", Shorten, line);
        InputLimits.Check(nameCharacters += name.Length, InputLimits.TraceNameCharacters, "characters in the names of files and processes", Shorten, line);
    }
}
