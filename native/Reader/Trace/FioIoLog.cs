using System;
using System.Globalization;
using System.IO;
using System.Text.RegularExpressions;
using SsdBench.Traces;
using static SsdBench.UnreadableInputException;

namespace SsdBench;

/// <summary>fio's iolog: lines of file, action, offset and length. Version 3 puts a time before them.</summary>
internal static class FioIoLog
{
    private const RegexOptions Plain = RegexOptions.IgnoreCase | RegexOptions.CultureInvariant;

    private static readonly Regex Header = new(@"^\s*fio\s+version\s+([0-9]+)\s+iolog\s*\z", Plain);
    private static readonly Regex Time = new(@"^[0-9]+\s+", Plain);
    private static readonly Regex Entry = new(
        @"^(?<file>.*\S)\s+((add|open|close)|(?<action>read|write|sync|datasync|sync_file_range|trim|wait)"
        + @"\s+(?<offset>[0-9]{1,18})\s+(?<length>[0-9]{1,18}))\z",
        Plain | RegexOptions.NonBacktracking);

    public static bool IsHeader(string line) => Header.IsMatch(PlainText.Narrow(line));

    public static void Read(RecordedTrace trace, TextReader text)
    {
        (string? version, int trims, int number) = (null, 0, 1);
        for (string? raw = text.ReadLine(), next; raw is not null; raw = next, number++)
        {
            next = text.ReadLine();
            string line = PlainText.Narrow(raw).Trim().TrimEnd('\u001A');

            // Jobs that share a log each begin with the header.
            if (Header.Match(line) is { Success: true } header)
            {
                version = header.Groups[1].Value is "2" or "3" ? header.Groups[1].Value : throw new UnreadableInputException(
                    number, $"it is an iolog of version {header.Groups[1].Value}, and versions 2 and 3 are read.", "Update SsdBench.");
            }
            else if (version is null || line is "" or ['#', ..] or "```")
            {
                continue;
            }
            else if (Entry.Match(version == "3" ? Time.Replace(line, "") : line) is { Success: true, Groups: var parts })
            {
                trims += parts["action"].Value.Equals("trim", StringComparison.OrdinalIgnoreCase) ? 1 : 0;
                Add(trace, number, parts);
            }
            else
            {
                trace.Warnings.Add(next is null && trace.Steps.Count > 0 ? $"line {number} is cut short and was left out."
                    : throw new UnreadableInputException(number, $"{Quote(line)} is not a file, an action, an offset and a length.",
                        "Mend or delete that line. Jobs that run at once garble a shared log: give each its own."));
            }
        }

        if (trims > 0)
        {
            trace.Warnings.Add($"{trims} trim request(s) were left out: a file cannot be trimmed.");
        }
    }

    private static void Add(RecordedTrace trace, int line, GroupCollection parts)
    {
        long Number(string name) => long.Parse(parts[name].Value, CultureInfo.InvariantCulture);
        TraceAction? action = parts["action"].Value.ToUpperInvariant() switch
        {
            "READ" => TraceAction.Read,
            "WRITE" => TraceAction.Write,
            "SYNC" or "DATASYNC" or "SYNC_FILE_RANGE" => TraceAction.Flush,
            _ => null,
        };
        if (action is { } known)
        {
            trace.Add(line, known, parts["file"].Value, Number("offset"), Number("length"));
        }
    }
}
