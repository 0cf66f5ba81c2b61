using System.Text.RegularExpressions;

namespace SsdBench.Reader.DiskSpd;

/// <summary>The settings in DiskSpd's text: its "Input parameters", or the command line where those were cut away.</summary>
internal static class DiskSpdTextSettings
{
    private static readonly Regex Mix = new(@"^performing mix test \((read/write|write/read) ratio: ?([0-9]+)/([0-9]+)\)");
    private static readonly Regex Pattern = new(
        @"^using (?:(random)|mixed random/sequential i/o \(([0-9]+)% random\)|(interlocked )?sequential i/o(?: \(stride: ?([^)]+)\))?)");
    private static readonly Regex Argument = new("(?:\"[^\"]*\"|[^ \"])+");

    public static void ReadLine(DiskSpdSpan span, string text, string key, DiskSpdValue value)
    {
        switch (key)
        {
            case "path": span.Targets.Add(new() { IsCached = span.IsLinux ? true : null }); break;
            case var _ when span.Targets is [.., var target]: ReadTarget(target, text, key, value); break;
            case "duration": span.PlannedSeconds = value.Number("s"); break;
            case "number of outstanding i/o operations per thread": span.PoolDepth = value.Count() is > 0 and var depth ? depth : null; break;
        }

        span.IsPinned &= text != "affinity disabled";
    }

    public static DiskSpdSpan ReadCommandLine(DiskSpdValue command)
    {
        var (span, files, flags) = (new DiskSpdSpan(), -1, "");
        var target = new DiskSpdTarget { BlockBytes = 65536, RandomPercent = 0, WritePercent = 0, QueueDepth = 2, IsCached = true };
        foreach (Match argument in Argument.Matches(command.Text))
        {
            // A word processor turns hyphens into dashes.
            if (argument.Value is ['-' or '/' or '\u2013' or '\u2014', var flag, .. var value])
            {
                flags += flag;
                ReadFlag(span, target, flag, new(value, command.Line));
            }
            else
            {
                files = flags == "" ? 0 : files + 1;
            }
        }

        // -X names a file of settings. A line that does not end in a target was wrapped or cut. The echo drops quotes, so one name may look like several.
        if (!flags.Contains('X') && files > 0 && (files == 1 || !span.IsPool || span.PoolDepth is not null))
        {
            span.Targets.Add(target);
        }

        return span;
    }

    private static void ReadFlag(DiskSpdSpan span, DiskSpdTarget target, char flag, DiskSpdValue value)
    {
        string text = value.Text;
        switch (flag)
        {
            case 'b': target.BlockBytes = value.Size(); break;
            case 'o': target.QueueDepth = value.Count(); break;
            case 'w': target.WritePercent = value.Count(100); break;
            case 'd': span.PlannedSeconds = Math.Floor(value.Number()); break;
            case 'F': span.IsPool = true; break;
            case 'O': span.PoolDepth = value.Count(); break;
            case 'n': span.IsPinned = false; break;
            case 'g' or 'j': target.IsThrottled = true; break;
            case 'T': target.ThreadsKeepApart = true; break;
            case 'h': (target.IsCached, target.IsWriteThrough) = (false, true); break;
            case 'r' when text.StartsWith('s'): target.RandomPercent = value.Part(text[1..]).Count(100); break;
            case 'r' when target.RandomPercent == 0 && !text.StartsWith('d'): target.RandomPercent = 100; break;
            case 's':
                target.ThreadsKeepApart |= text.StartsWith('i');
                target.StrideBytes = text.TrimStart('i') is [.., not ('b' or 'B')] stride ? value.Part(stride).Size() : null;
                break;
            case 'S':
                target.IsCached &= text != "" && text.AsSpan().IndexOfAny("uhrd") < 0;
                target.IsWriteThrough |= text.AsSpan().IndexOfAny("whs") >= 0;
                target.IsMapped |= text.Contains('m');
                break;
        }
    }

    private static void ReadTarget(DiskSpdTarget target, string text, string key, DiskSpdValue value)
    {
        bool Says(params string[] starts) => starts.Any(start => text.StartsWith(start, StringComparison.Ordinal));

        switch (key)
        {
            case "block size": target.BlockBytes = value.Size(); break;
            case var _ when Says("number of outstanding i/o operations"): target.QueueDepth = value.Part(value.Text.TrimEnd(')')).Count(); break;
            case "think time": target.IsThrottled |= value.Number("ms") > 0; break;
            case "thread stride size": target.ThreadsKeepApart |= value.Size() > 0; break;
            case "stride size": (target.StrideBytes, target.RandomPercent) = (value.Size(), target.RandomPercent ?? 0); break;
            case var _ when Says("using software"): target.IsCached = true; break;
            case var _ when Says("software ", "local software cache disabled", "using o_direct"): target.IsCached = false; break;
            case var _ when Says("performing read", "performing write"): target.WritePercent = Says("performing read") ? 0 : 100; break;
            case var _ when Mix.Match(text) is { Success: true, Groups: var mix }:
                target.WritePercent = value.Part(mix[mix[1].Value == "read/write" ? 3 : 2].Value).Count(100);
                break;
            case var _ when Pattern.Match(text) is { Success: true, Groups: var pattern }:
                target.RandomPercent = pattern[1].Success ? 100 : pattern[2].Success ? value.Part(pattern[2].Value).Count(100) : 0;
                target.ThreadsKeepApart |= pattern[3].Success;
                target.StrideBytes = pattern[4].Success ? value.Part(pattern[4].Value).Size() : null;
                break;
        }

        target.IsWriteThrough |= Says("software and hardware", "using o_sync") || text.EndsWith("writethrough on", StringComparison.Ordinal);
        target.IsMapped |= Says("memory mapped i/o enabled");
        target.IsThrottled |= Says("throughput rate-limited");
    }
}
