using System.Text.RegularExpressions;
using System.Xml.XPath;
using static SsdBench.Reader.DiskSpd.DiskSpdValue;

namespace SsdBench.Reader.DiskSpd;

/// <summary>Reads what DiskSpd prints for -Rxml.</summary>
public static class DiskSpdXmlReport
{
    /// <summary>For a live run; a file has a lower limit. An hour of 32 threads, sampled each second, is 40 million.</summary>
    private const int MostCharacters = 128_000_000;

    private static readonly Regex Start = new(@"<Results[\s>]");

    public static bool Recognizes(string text) => Start.IsMatch(text) && Regex.IsMatch(text, "<TimeSpan|<VersionDate>");

    /// <summary>Every time span of every run. Prompts and notices around the runs are passed over.</summary>
    public static DiskSpdSpan[] Read(string text)
    {
        InputLimits.Check(text.Length, MostCharacters, "characters", line: 1);
        text = text.Replace("\r\n", "\n", StringComparison.Ordinal).Replace('\r', '\n');
        if (text.IndexOf("<!DOCTYPE", StringComparison.OrdinalIgnoreCase) is >= 0 and var doctype)
        {
            throw Problem(1 + text.AsSpan(0, doctype).Count('\n'), "a DOCTYPE is refused, and DiskSpd writes none.");
        }

        List<DiskSpdSpan> spans = [];
        int line = 1, counted = 0;
        for (Match run = Start.Match(text); run.Success; run = Start.Match(text, counted))
        {
            line += text.AsSpan(counted, run.Index - counted).Count('\n');
            string xml = text.IndexOf("</Results>", run.Index, StringComparison.Ordinal) is >= 0 and var end ? text[run.Index..(end + "</Results>".Length)]
                : throw Problem(line, "the <Results> that begins here is cut off before its end.");
            spans.AddRange(ReadRun(DiskSpdXml.Parse(xml, line)));
            (line, counted) = (line + xml.AsSpan().Count('\n'), run.Index + xml.Length);
        }

        return DiskSpdSpan.CheckMeasured(spans);
    }

    private static IEnumerable<DiskSpdSpan> ReadRun(XPathNavigator run)
    {
        XPathNavigator[] results = run.All("TimeSpan"), settings = run.All("Profile/TimeSpans/TimeSpan");
        if (results.Length == 0 || (settings.Length > 0 && settings.Length != results.Length))
        {
            throw Problem(run.Line(), $"this run has settings for {settings.Length} time span(s) and results for {results.Length}.");
        }

        var (computer, time) = (run.Find("System/ComputerName[normalize-space()]")?.Text, run.Find("System/RunTime")?.Time);
        for (int at = 0; at < results.Length; at++)
        {
            (XPathNavigator result, DiskSpdSpan span) = (results[at], settings.Length > 0 ? ReadSettings(settings[at]) : new());
            DiskSpdValue? error = result.Find("Error");
            (span.Line, span.ComputerName, span.StartTime) = (error?.Line ?? result.Line(), computer, time);
            span.Error = error is null ? null : OneLine(error.Text);
            span.Seconds = error is null ? result.Require("TestTimeSeconds").Number() : null;
            yield return span.Error is null ? ReadFigures(result, span) : span;
        }
    }

    private static DiskSpdSpan ReadSettings(XPathNavigator settings) => new()
    {
        PlannedSeconds = settings.Find("Duration")?.Number(),
        IsPool = settings.Find("ThreadCount")?.Count() > 0,
        PoolDepth = settings.Find("ThreadCount")?.Count() > 0 && settings.Find("RequestCount")?.Count() is > 0 and var depth ? depth : null,
        IsPinned = !settings.IsOn("DisableAffinity"),
        IntervalMilliseconds = settings.Find("IoBucketDuration")?.Count(int.MaxValue) ?? 0,

        // <RandomAccess> is only a hint to the cache. Version 2.0.15 has <DisableAllCache> for -h.
        Targets = [.. settings.All("Targets/Target").Select(target => new DiskSpdTarget
        {
            BlockBytes = target.Find("BlockSize")?.Whole(),
            RandomPercent = target.Find("Random") is null ? 0 : target.Find("RandomRatio")?.Count(100) ?? 100,
            WritePercent = target.Find("WriteRatio")?.Count(100),
            QueueDepth = target.Find("RequestCount")?.Count(),
            IsCached = !target.IsOn("DisableOSCache") && !target.IsOn("DisableAllCache") && !target.IsOn("DisableLocalCache"),
            IsWriteThrough = target.IsOn("WriteThrough") || target.IsOn("DisableAllCache"),
            IsMapped = target.IsOn("MemoryMappedIo"),
            IsThrottled = target.Find("Throughput")?.Whole() > 0 || target.Find("ThinkTime")?.Whole() > 0,
            StrideBytes = target.Find("StrideSize")?.Whole(),
            ThreadsKeepApart = target.IsOn("InterlockedSequential") || target.Find("ThreadStride")?.Whole() > 0,
        })],
    };

    private static DiskSpdSpan ReadFigures(XPathNavigator result, DiskSpdSpan span)
    {
        span.Threads = result.Require("ThreadCount").Count();
        if (result.All("Thread").Length is var listed && listed != span.Threads)
        {
            throw Problem(span.Line, $"the time span ran {span.Threads} threads but lists {listed}.");
        }

        XPathNavigator[] targets = result.All("Thread/Target");
        long Sum(string name) => targets.Sum(target => (decimal)target.Require(name).Whole()) is < 1L << 60 and var sum
            ? (long)sum
            : throw Problem(span.Line, $"the sum of <{name}> is beyond belief.");

        (span.Bytes, span.Requests, span.ReadBytes, span.WriteBytes) = (Sum("BytesCount"), Sum("IOCount"), Sum("ReadBytes"), Sum("WriteBytes"));
        if (span.ReadBytes + span.WriteBytes != span.Bytes || Sum("ReadCount") + Sum("WriteCount") != span.Requests)
        {
            throw Problem(span.Line, "the reads and writes of this time span do not add up to its total.");
        }

        span.CpuPercents.AddRange(result.All("CpuUtilization/CPU").Select(cpu => cpu.Find("UsagePercent")?.Percent).OfType<double>());
        span.Intervals.AddRange(result.All("Iops/Bucket").Select(ReadInterval));
        span.LatencyMeanMs = span.Requests > 0 ? result.Find("Latency/AverageTotalMilliseconds")?.Number() : null;
        foreach (XPathNavigator bucket in span.Requests > 0 ? result.All("Latency/Bucket[TotalMilliseconds]") : [])
        {
            span.PercentileMs[bucket.Require("Percentile").Number()] = bucket.Require("TotalMilliseconds").Number();
        }

        return span;
    }

    /// <summary>The values are rates, not counts. Versions before 2.0.20 give no latency.</summary>
    private static (double, double?) ReadInterval(XPathNavigator bucket)
    {
        double reads = bucket.Require("@Read").Number(), writes = bucket.Require("@Write").Number();
        double? waited = (reads * bucket.Find("@ReadAvgLatencyMilliseconds")?.Number()) + (writes * bucket.Find("@WriteAvgLatencyMilliseconds")?.Number());
        return (reads + writes, reads + writes > 0 ? waited / (reads + writes) : null);
    }
}
