using System.Runtime.CompilerServices;
using System.Text.RegularExpressions;
using SsdBench.Reader.Table;
using SsdBench.Reader.Text;
using SsdBench.Traces;
using static SsdBench.Input.UnreadableInputException;

namespace SsdBench.Reader.Trace;

/// <summary>Process Monitor's CSV export. Its words are English everywhere; its numbers follow the user's locale.</summary>
/// <remarks>A recording has millions of rows, so cells are slices of their line and not strings, and the code for a row is
/// optimised from its first call.</remarks>
internal sealed class ProcessMonitorCsv(RecordedTrace trace, Func<string, bool>? isWanted)
{
    private const RegexOptions Plain = RegexOptions.IgnoreCase | RegexOptions.CultureInvariant | RegexOptions.ExplicitCapture | RegexOptions.Compiled;
    private const string Again = "Save the CSV again from Process Monitor.";

    private static readonly Regex Range = new(@"Offset: ?[^:]{1,40}?, ?Length: ?[^:A-Z]{1,40}?(?=, ?[A-Z]|\s*\z)", Plain);
    private static readonly Regex Words = new("ReadFile|WriteFile|_READ|_WRITE|Flush|Operation", Plain);
    private static readonly Regex Transfer = new("\"(Read|Write)File\"", Plain);
    private static readonly Regex NoFile = new(@"^(\\Device\\(NamedPipe|Mailslot|ConDrv|Afd)|\\\\[^\\]+\\(pipe|mailslot)\\)", Plain);

    private readonly Dictionary<int, long> ends = [];
    private readonly HashSet<int> writtenByProgram = [];
    private readonly List<ReadOnlyMemory<char>> cells = [];
    private readonly Dictionary<string, bool> processes = new(StringComparer.OrdinalIgnoreCase);
    private Columns columns = new([]);
    private string lastProcess = "";

    /// <summary>The number of the line with the column names, from 0, and what separates them.</summary>
    public static (int Line, char Delimiter)? FindHeader(string[] lines)
    {
        for (int line = 0; line < Math.Min(lines.Length, CsvHeader.MaxTitleLines); line++)
        {
            foreach (char delimiter in ",;\t|".Where(delimiter => new Columns([.. lines[line].Split(delimiter)]).IsHeader))
            {
                return (line, delimiter);
            }
        }

        return null;
    }

    public void Read(LineReader text, int headerLine, char delimiter)
    {
        // A file event takes one line. Splitting each line alone lets most be passed over unread, whatever they hold.
        while (text.ReadWhole() is { } line)
        {
            try
            {
                ReadLine(text.Number > headerLine ? line : "", text.Number, delimiter);
            }
            catch (UnreadableInputException fault) when (!fault.IsOverLimit && text.AtEnd() && !line.EndsWith('"') && trace.Steps.Count > 0)
            {
                trace.Warnings.Add($"line {text.Number} is cut short and was left out.");
            }
        }

        if (isWanted is not null && !processes.ContainsValue(true))
        {
            throw new UnreadableInputException(null, "no process of that name reads or writes in it.",
                columns.Process < 0 ? "Export it with the column Process Name."
                    : $"Choose from: {string.Join(", ", processes.Keys.Order().Take(20))}.");
        }
    }

    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    private static TraceAction? ActionOf(ReadOnlySpan<char> operation)
    {
        Span<char> capitals = stackalloc char[20];
        return capitals[..Math.Max(0, PlainText.Narrow(operation).Trim().ToUpperInvariant(capitals))] switch
        {
            "READFILE" or "IRP_MJ_READ" or "FASTIO_READ" => TraceAction.Read,
            "WRITEFILE" or "IRP_MJ_WRITE" or "FASTIO_WRITE" => TraceAction.Write,
            "FLUSHBUFFERSFILE" or "IRP_MJ_FLUSH_BUFFERS" => TraceAction.Flush,
            _ => null,
        };
    }

    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    private static (long Offset, long Length)? RangeOf(ReadOnlySpan<char> detail)
    {
        var matches = Range.EnumerateMatches(detail);
        if (!matches.MoveNext())
        {
            return null;
        }

        ReadOnlySpan<char> range = detail.Slice(matches.Current.Index, matches.Current.Length)["Offset:".Length..];
        int colon = range.IndexOf(':'), comma = range[..colon].LastIndexOf(',');
        return (Number(range[..comma].Trim()), Number(range[(colon + 1)..].Trim())) is ({ } offset, >= 0 and { } length) ? (offset, length) : null;
    }

    /// <summary>Offsets and lengths are whole, so any mark before two to four digits only groups them.</summary>
    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    private static long? Number(ReadOnlySpan<char> text)
    {
        bool isNegative = text is ['-' or '\u2212', ..];
        (long value, int digits, int least, int most) = (0, 0, 1, int.MaxValue);
        foreach (char c in isNegative ? text[1..] : text)
        {
            if (char.IsAsciiDigit(c) && ++digits <= most && value <= (long.MaxValue - (c - '0')) / 10)
            {
                value = (value * 10) + (c - '0');
            }
            else if (!char.IsAsciiLetterOrDigit(c) && digits >= least)
            {
                (digits, least, most) = (0, 2, 4);
            }
            else
            {
                return null;
            }
        }

        return digits < least ? null : isNegative ? -value : value;
    }

    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    private void ReadLine(string line, int number, char delimiter)
    {
        if (!Words.IsMatch(line))
        {
            return;
        }

        if (!TrySlice(line, delimiter))
        {
            cells.Clear();
            cells.AddRange(Split(line, number, delimiter).Select(cell => cell.AsMemory()));
        }

        if (line.Contains("Operation", StringComparison.OrdinalIgnoreCase)
            && new Columns(cells.ConvertAll(cell => cell.ToString())) is { IsHeader: true } header)
        {
            columns = header;
        }
        else if (columns.Operation < cells.Count && ActionOf(cells[columns.Operation].Span) is { } action)
        {
            int needed = Math.Max(
                Math.Max(columns.Path, columns.Process), Math.Max(columns.Result, action == TraceAction.Flush ? 0 : columns.Detail));
            Add(needed < cells.Count ? number : throw new UnreadableInputException(number, "the row is broken, or has too few cells.", Again), action);
        }
    }

    /// <summary>Takes the cells of a row as Process Monitor writes it: each in quotes, and with no quote inside. False for any other row.</summary>
    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    private bool TrySlice(string line, char delimiter)
    {
        cells.Clear();
        for (int open = 0; cells.Count < DelimitedReader.MaxCells && line.AsSpan(open) is ['"', .. var rest] && rest.IndexOf('"') is >= 0 and var length;)
        {
            cells.Add(line.AsMemory(open + 1, length));
            open += length + 3;
            if (open > line.Length || line[open - 1] != delimiter)
            {
                return open > line.Length;
            }
        }

        return false;
    }

    /// <summary>The cells before the first that is broken or goes on in the next line, as a registry value may.</summary>
    private static List<string> Split(string line, int number, char delimiter)
    {
        List<string> cells = [];
        try
        {
            new DelimitedReader(new StringReader(line), delimiter, number).Read(cells);
        }
        catch (UnreadableInputException) when (cells.Exists(cell => ActionOf(cell) is not null) || !Transfer.IsMatch(line))
        {
            // Either the cells that matter are all there, or the caller says that they are not.
        }

        return cells;
    }

    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    private void Add(int line, TraceAction action)
    {
        ReadOnlyMemory<char> written = cells[columns.Path].Trim();
        string path = string.Create(written.Length, written, (capitals, text) => text.Span.ToUpperInvariant(capitals));
        bool failed = columns.Result >= 0
            && !PlainText.Narrow(cells[columns.Result].Span).Trim().Equals("SUCCESS", StringComparison.OrdinalIgnoreCase);
        if (failed || path.Length == 0 || (path[0] == '\\' && NoFile.IsMatch(path)) || !IsWanted(line))
        {
            return;
        }

        int file = trace.FileNumber(line, path);
        if (action == TraceAction.Flush)
        {
            trace.Add(line, action, file, 0, 0);
            return;
        }

        ReadOnlySpan<char> detail = PlainText.Narrow(cells[columns.Detail].Span);
        (long offset, long length) = RangeOf(detail)
            ?? throw new UnreadableInputException(line, $"the Detail {Quote(detail.ToString())} gives no offset and length.", Again);

        // A cached write is listed again when Windows pages it out. Only a mapped file has paging writes alone.
        if (action == TraceAction.Write && !detail.Contains("Paging I/O", StringComparison.OrdinalIgnoreCase))
        {
            writtenByProgram.Add(file);
        }
        else if (action == TraceAction.Write && writtenByProgram.Contains(file))
        {
            return;
        }

        // An offset of -1 appends.
        ends.TryGetValue(file, out long end);
        offset = offset < 0 ? end : offset;
        trace.Add(line, action, file, offset, length);
        ends[file] = Math.Max(end, offset + length);
    }

    private bool IsWanted(int line)
    {
        ReadOnlySpan<char> name = columns.Process < 0 ? "" : cells[columns.Process].Span.Trim();
        string process = lastProcess = name.SequenceEqual(lastProcess) ? lastProcess : name.ToString();
        if (!processes.TryGetValue(process, out bool wanted))
        {
            trace.CountName(line, process);
            wanted = processes[process] = isWanted?.Invoke(process) ?? true;
        }

        return wanted;
    }

    private sealed class Columns(List<string> cells)
    {
        public int Operation { get; } = Find(cells, "Operation");
        public int Path { get; } = Find(cells, "Path");
        public int Detail { get; } = Find(cells, "Detail");
        public int Result { get; } = Find(cells, "Result");
        public int Process { get; } = Find(cells, "ProcessName");
        public bool IsHeader => Operation >= 0 && Path >= 0 && Detail >= 0;

        private static int Find(List<string> cells, string name) => cells.FindIndex(cell =>
            cell.Length < 24 && name.Equals(string.Concat(cell.Where(char.IsLetterOrDigit)), StringComparison.OrdinalIgnoreCase));
    }
}
