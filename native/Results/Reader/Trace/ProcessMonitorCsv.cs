using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using SsdBench.Traces;
using static SsdBench.UnreadableInputException;

namespace SsdBench;

/// <summary>Process Monitor's CSV export. Its words are English everywhere; its numbers follow the user's locale.</summary>
internal sealed class ProcessMonitorCsv(RecordedTrace trace, Func<string, bool>? isWanted)
{
    private const RegexOptions Plain = RegexOptions.IgnoreCase | RegexOptions.CultureInvariant | RegexOptions.ExplicitCapture | RegexOptions.Compiled;
    private const string Again = "Save the CSV again from Process Monitor.";

    // Offsets and lengths are whole, so any mark between digits only groups them.
    private static readonly Regex Range =
        new(@"Offset: ?(?<offset>[^:]{1,40}?), ?Length: ?(?<length>[^:A-Z]{1,40}?)(, ?[A-Z]|\s*\z)", Plain);
    private static readonly Regex Whole = new(@"^[-\u2212]?[0-9]+([^0-9A-Z][0-9]{2,4})*\z", Plain);
    private static readonly Regex Words = new("ReadFile|WriteFile|_READ|_WRITE|Flush|Operation", Plain);
    private static readonly Regex Transfer = new("\"(Read|Write)File\"", Plain);
    private static readonly Regex NoFile = new(@"^(\\Device\\(NamedPipe|Mailslot|ConDrv|Afd)|\\\\[^\\]+\\(pipe|mailslot)\\)", Plain);

    private readonly Dictionary<string, long> ends = [];
    private readonly HashSet<string> writtenByProgram = [];
    private readonly Dictionary<string, bool> processes = new(StringComparer.OrdinalIgnoreCase);
    private Columns columns = new([]);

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

    private static TraceAction? ActionOf(string operation) => PlainText.Narrow(operation).Trim().ToUpperInvariant() switch
    {
        "READFILE" or "IRP_MJ_READ" or "FASTIO_READ" => TraceAction.Read,
        "WRITEFILE" or "IRP_MJ_WRITE" or "FASTIO_WRITE" => TraceAction.Write,
        "FLUSHBUFFERSFILE" or "IRP_MJ_FLUSH_BUFFERS" => TraceAction.Flush,
        _ => null,
    };

    private static long? Number(ReadOnlySpan<char> text)
    {
        Span<char> digits = stackalloc char[text.Length];
        int count = 0;
        foreach (char c in text)
        {
            digits[count] = c;
            count += char.IsAsciiDigit(c) ? 1 : 0;
        }

        return Whole.IsMatch(text) && long.TryParse(digits[..count], CultureInfo.InvariantCulture, out long value)
            ? char.IsAsciiDigit(text[0]) ? value : -value
            : null;
    }

    private void ReadLine(string line, int number, char delimiter)
    {
        if (!Words.IsMatch(line))
        {
            return;
        }

        List<string> cells = Split(line, number, delimiter);
        if (line.Contains("Operation", StringComparison.OrdinalIgnoreCase) && new Columns(cells) is { IsHeader: true } header)
        {
            columns = header;
        }
        else if (columns.Operation < cells.Count && ActionOf(cells[columns.Operation]) is { } action)
        {
            int needed = Math.Max(
                Math.Max(columns.Path, columns.Process), Math.Max(columns.Result, action == TraceAction.Flush ? 0 : columns.Detail));
            Add(needed < cells.Count ? cells
                : throw new UnreadableInputException(number, "the row is broken, or has too few cells.", Again), number, action);
        }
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

    private void Add(List<string> cells, int line, TraceAction action)
    {
        string path = cells[columns.Path].Trim().ToUpperInvariant(), process = columns.Process < 0 ? "" : cells[columns.Process].Trim();
        bool failed = columns.Result >= 0
            && !PlainText.Narrow(cells[columns.Result]).Trim().Equals("SUCCESS", StringComparison.OrdinalIgnoreCase);
        if (failed || path.Length == 0 || NoFile.IsMatch(path) || !IsWanted(process, line))
        {
            return;
        }

        if (action == TraceAction.Flush)
        {
            trace.Add(line, action, path, 0, 0);
            return;
        }

        string detail = PlainText.Narrow(cells[columns.Detail]);
        if (Range.Match(detail) is not { Success: true, Groups: var parts }
            || Number(parts["offset"].ValueSpan.Trim()) is not { } offset || Number(parts["length"].ValueSpan.Trim()) is not (>= 0 and var length))
        {
            throw new UnreadableInputException(line, $"the Detail {Quote(detail)} gives no offset and length.", Again);
        }

        // A cached write is listed again when Windows pages it out. Only a mapped file has paging writes alone.
        bool isPaging = detail.Contains("Paging I/O", StringComparison.OrdinalIgnoreCase);
        if (action == TraceAction.Write && isPaging && writtenByProgram.Contains(path))
        {
            return;
        }

        // An offset of -1 appends.
        offset = offset < 0 ? ends.GetValueOrDefault(path) : offset;
        trace.Add(line, action, path, offset, length);
        ends[path] = Math.Max(ends.GetValueOrDefault(path), offset + length);
        _ = action == TraceAction.Write && !isPaging && writtenByProgram.Add(path);
    }

    private bool IsWanted(string process, int line)
    {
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
