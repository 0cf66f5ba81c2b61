using System.Globalization;
using System.Text.RegularExpressions;
using SsdBench.Reader.Text;
using SsdBench.Traces;
using static SsdBench.Input.UnreadableInputException;

namespace SsdBench.Reader.Trace;

/// <summary>fio's iolog: lines of file, action, offset and length. Version 3 puts a time before them.</summary>
internal static class FioIoLog
{
    private const RegexOptions Plain = RegexOptions.IgnoreCase | RegexOptions.CultureInvariant | RegexOptions.Compiled;

    private static readonly Regex Header = new(@"^\s*fio\s+version\s+([0-9]+)\s+iolog\s*\z", Plain);

    /// <summary>It is matched from the end, since a file's name may hold spaces.</summary>
    private static readonly Regex Request = new(
        @"(?<=\S)\s+(?:(read|write|sync|datasync|sync_file_range|trim|wait)\s+([0-9]{1,18})\s+([0-9]{1,18})|add|open|close)\z",
        Plain | RegexOptions.RightToLeft);

    public static bool IsHeader(string line) => Header.IsMatch(PlainText.Narrow(line));

    public static void Read(RecordedTrace trace, TextReader text)
    {
        (string? version, int trims) = (null, 0);
        UnreadableInputException? fault = null;
        foreach ((int number, string raw, _) in LineReader.Read(text))
        {
            // Only the last line may be damaged, as when a recording is stopped.
            if (fault is not null)
            {
                throw fault;
            }

            InputLimits.Check(raw.Length, InputLimits.LineCharacters, "characters in a line", "Check that it is the right file.", number);
            string line = PlainText.Narrow(raw).Trim().TrimEnd('\u001A');

            // Jobs that share a log each begin with the header.
            if (Header.Match(line) is { Success: true } header)
            {
                version = header.Groups[1].Value is "2" or "3" ? header.Groups[1].Value : throw new UnreadableInputException(
                    number, $"it is an iolog of version {header.Groups[1].Value}, and versions 2 and 3 are read.", "Update SsdBench.");
            }
            else if (version is not null && line is not ("" or ['#', ..] or "```") && Request.Match(line) is var request)
            {
                string action = request.Groups[1].Value.ToUpperInvariant(), file = line[..request.Index];
                long Number(int part) => long.Parse(request.Groups[part].ValueSpan, CultureInfo.InvariantCulture);
                trims += action == "TRIM" ? 1 : 0;
                if (action is not ("" or "TRIM" or "WAIT"))
                {
                    file = version == "3" && file.AsSpan().TrimStart("0123456789") is [' ' or '\t', ..] name ? new(name.TrimStart()) : file;
                    trace.Add(number, action switch { "READ" => TraceAction.Read, "WRITE" => TraceAction.Write, _ => TraceAction.Flush },
                        trace.FileNumber(number, file), Number(2), Number(3));
                }
                else if (!request.Success)
                {
                    fault = new(number, $"{Quote(line)} is not a file, an action, an offset and a length.",
                        "Mend or delete that line. Jobs that run at once garble a shared log: give each its own.");
                }
            }
        }

        if (fault is not null)
        {
            trace.Warnings.Add(trace.Steps.Count > 0 ? $"line {fault.Line} is cut short and was left out." : throw fault);
        }

        trace.Warnings.AddRange(trims > 0 ? [$"{trims} trim request(s) were left out: a file cannot be trimmed."] : []);
    }
}
