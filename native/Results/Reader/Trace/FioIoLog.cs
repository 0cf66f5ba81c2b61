using System.Globalization;
using System.Runtime.CompilerServices;
using System.Text.RegularExpressions;
using SsdBench.Reader.Text;
using SsdBench.Traces;
using static SsdBench.Input.UnreadableInputException;

namespace SsdBench.Reader.Trace;

/// <summary>fio's iolog: lines of file, action, offset and length. Version 3 puts a time before them.</summary>
internal static class FioIoLog
{
    private const RegexOptions Plain = RegexOptions.IgnoreCase | RegexOptions.CultureInvariant;

    private static readonly string[] Actions = ["READ", "WRITE", "SYNC", "DATASYNC", "SYNC_FILE_RANGE", "TRIM", "WAIT", "ADD", "OPEN", "CLOSE"];
    private static readonly Regex Header = new(@"^\s*fio\s+version\s+([0-9]+)\s+iolog\s*\z", Plain);

    public static bool IsHeader(string line) => Header.IsMatch(PlainText.Narrow(line));

    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    public static void Read(RecordedTrace trace, LineReader text)
    {
        (string? version, int trims) = (null, 0);
        while (text.ReadWhole() is { } raw)
        {
            string line = PlainText.Narrow(raw).Trim().TrimEnd('\u001A');

            // Jobs that share a log each begin with the header.
            if (line.EndsWith("iolog", StringComparison.OrdinalIgnoreCase) && Header.Match(line) is { Success: true } header)
            {
                version = header.Groups[1].Value is "2" or "3" ? header.Groups[1].Value : throw new UnreadableInputException(
                    text.Number, $"it is an iolog of version {header.Groups[1].Value}, and versions 2 and 3 are read.", "Update SsdBench.");
            }
            else if (version is null || line is "" or ['#', ..] or "```")
            {
                continue;
            }
            else if (Add(trace, text.Number, version == "3" ? WithoutTime(line) : line) is { } action)
            {
                trims += action == "TRIM" ? 1 : 0;
            }
            else
            {
                trace.Warnings.Add(text.AtEnd() && trace.Steps.Count > 0 ? $"line {text.Number} is cut short and was left out."
                    : throw new UnreadableInputException(text.Number, $"{Quote(line)} is not a file, an action, an offset and a length.",
                        "Mend or delete that line. Jobs that run at once garble a shared log: give each its own."));
            }
        }

        if (trims > 0)
        {
            trace.Warnings.Add($"{trims} trim request(s) were left out: a file cannot be trimmed.");
        }
    }

    private static ReadOnlySpan<char> WithoutTime(ReadOnlySpan<char> line) =>
        line.TrimStart("0123456789") is [' ' or '\t', ..] rest ? rest.TrimStart() : line;

    /// <summary>Returns the line's action in capitals, or null if it has none. It is read from the end, since a file's name may hold spaces.</summary>
    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    private static string? Add(RecordedTrace trace, int number, ReadOnlySpan<char> line)
    {
        ReadOnlySpan<char> word = TakeLastWord(ref line);
        if (!IsNumber(word, out long length))
        {
            return ActionOf(word) is ("ADD" or "OPEN" or "CLOSE") and var plain && !line.IsEmpty ? plain : null;
        }

        string? action = IsNumber(TakeLastWord(ref line), out long offset) ? ActionOf(TakeLastWord(ref line)) : null;
        TraceAction? known = action switch
        {
            "READ" => TraceAction.Read,
            "WRITE" => TraceAction.Write,
            "SYNC" or "DATASYNC" or "SYNC_FILE_RANGE" => TraceAction.Flush,
            _ => null,
        };
        if (line.IsEmpty || known is null)
        {
            return !line.IsEmpty && action is "TRIM" or "WAIT" ? action : null;
        }

        trace.Add(number, known.Value, trace.FileNumber(number, line.ToString()), offset, length);
        return action;
    }

    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    private static string? ActionOf(ReadOnlySpan<char> word)
    {
        foreach (string action in Actions)
        {
            if (word.Equals(action, StringComparison.OrdinalIgnoreCase))
            {
                return action;
            }
        }

        return null;
    }

    private static bool IsNumber(ReadOnlySpan<char> word, out long value) =>
        long.TryParse(word, NumberStyles.None, CultureInfo.InvariantCulture, out value);

    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    private static ReadOnlySpan<char> TakeLastWord(scoped ref ReadOnlySpan<char> line)
    {
        ReadOnlySpan<char> word = line[(line.LastIndexOfAny(' ', '\t') + 1)..];
        line = line[..^word.Length].TrimEnd();
        return word;
    }
}
