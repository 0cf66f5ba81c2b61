using static SsdBench.Reader.DiskSpd.DiskSpdValue;
using static System.FormattableString;

namespace SsdBench.Reader.DiskSpd;

/// <summary>One time span of a DiskSpd report, whether that was XML or text.</summary>
public sealed class DiskSpdSpan
{
    private string? error;

    public double? PlannedSeconds { get; internal set; }
    public double? Seconds { get; internal set; }

    /// <summary>What DiskSpd printed in place of figures.</summary>
    public string? Error { get => error ?? (Seconds < 0.01 ? "The test ended as it began." : null); internal set => error = value; }

    /// <summary>The timer that ends a run is coarse, so a little less than planned is a whole run.</summary>
    public bool EndedEarly => Seconds < PlannedSeconds - 0.1;

    internal int Line { get; set; }
    internal string? ComputerName { get; set; }
    internal DateTime? StartTime { get; set; }
    internal List<DiskSpdTarget> Targets { get; init; } = [];

    /// <summary>DiskSpd for Linux mentions the cache only where it bypasses it.</summary>
    internal bool IsLinux { get; set; }

    /// <summary>From -F: every thread works on every target.</summary>
    internal bool IsPool { get; set; }

    /// <summary>From -O: requests in flight for each thread, over all targets.</summary>
    internal int? PoolDepth { get; set; }
    internal bool IsPinned { get; set; } = true;
    internal int? Threads { get; set; }

    internal long? Bytes { get; set; }
    internal long? Requests { get; set; }
    internal long? ReadBytes { get; set; }
    internal long? WriteBytes { get; set; }

    /// <summary>For a pasted table that has lost its test time.</summary>
    internal double? PrintedIops { get; set; }
    internal double? LatencyMeanMs { get; set; }
    internal Dictionary<double, double> PercentileMs { get; } = [];
    internal List<double> CpuPercents { get; } = [];
    internal int IntervalMilliseconds { get; set; }
    internal List<(double Iops, double? LatencyMs)> Intervals { get; } = [];

    /// <summary>The parts that a whole report would have, in words.</summary>
    internal List<string> Missing { get; } = [];

    /// <summary>A report in which nothing at all was measured is an error, not a row.</summary>
    internal static DiskSpdSpan[] CheckMeasured(List<DiskSpdSpan> spans) => spans.Exists(span => span.Error is null) ? [.. spans]
        : spans.Count > 0 ? throw Problem(spans[0].Line, $"DiskSpd measured nothing. {spans[0].Error}")
        : throw Problem(1, "there are no results of a DiskSpd run.");

    /// <summary>For a run that was ended early on purpose.</summary>
    public void AcceptEarlyEnd() => PlannedSeconds = Seconds;

    /// <summary>Whether the settings that DiskSpd echoes are those of this shape.</summary>
    public bool Ran(BlockShape shape) => ToMeasurement().Workload
        == (shape is { WritePercent: 0, IoMode: "WriteThrough" } ? shape with { IoMode = "Buffered" } : shape).ToString();

    public Measurement ToMeasurement()
    {
        var row = new Measurement { Engine = "DiskSpd", ComputerName = ComputerName, StartTime = StartTime, Threads = Threads };
        AddShape(row);
        if (Error is not null)
        {
            row.Fail($"DiskSpd reported: {Error}");
            return row;
        }

        AddFigures(row);
        AddNotes(row);
        return row;
    }

    /// <summary>The time series of -D, with one sample for each whole interval.</summary>
    public IEnumerable<Sample> GetSeries()
    {
        if (IntervalMilliseconds <= 0 || Intervals.Count == 0 || Seconds is not { } seconds || Requests is not > 0)
        {
            yield break;
        }

        // A partial interval would read too low, and is dropped. DiskSpd omits the intervals of a stall at the end, so they are added as 0.
        double whole = Math.Floor((EndedEarly ? seconds : PlannedSeconds ?? seconds) * 1000 / IntervalMilliseconds);
        double megabytes = (double)Bytes!.Value / Requests.Value / 1e6;
        for (int index = 0; index < whole; index++)
        {
            var (iops, latency) = index < Intervals.Count ? Intervals[index] : (0, null);
            yield return new Sample((index + 1.0) * IntervalMilliseconds / 1000, iops * megabytes, latency);
        }
    }

    private void AddShape(Measurement row)
    {
        row.BlockBytes = Shared(target => target.BlockBytes);
        row.IoMode = Shared(target => target.IoMode);
        row.QueueDepth = PoolDepth ?? Shared(target => target.QueueDepth) * (IsPool ? Targets.Count : 1);
        if (Shared(target => target.RandomPercent) is { } random && Shared(target => target.WritePercent) is { } writes
            && Shared(target => target.NameSuffix) is { } suffix
            && row is { BlockBytes: > 0, QueueDepth: > 0, Threads: > 0, IoMode: not null })
        {
            row.Workload = new BlockShape(random > 0, writes, row.BlockBytes.Value, row.QueueDepth.Value, row.Threads.Value, row.IoMode) + suffix;
        }

        row.AddNote(Targets.Count > 1 ? Invariant($"The sum of {Targets.Count} targets{(row.Workload is null ? " with different settings" : "")}.") : null);
    }

    private void AddFigures(Measurement row)
    {
        double? seconds = Seconds ?? (PrintedIops > 0 && Requests > 0 ? Requests / PrintedIops : null);
        (row.Seconds, row.Bytes, row.Iops) = (Seconds, Bytes, Requests / seconds);
        (row.MBps, row.ReadMBps, row.WriteMBps) = (Bytes / seconds / 1e6, ReadBytes / seconds / 1e6, WriteBytes / seconds / 1e6);
        (row.LatencyP50Ms, row.LatencyP99Ms, row.LatencyP999Ms) = (Percentile(50), Percentile(99), Percentile(99.9));
        (row.LatencyMeanMs, row.LatencyMaxMs) = (LatencyMeanMs, Percentile(100));

        // DiskSpd reports whole processors. Each thread is pinned to one, so the busiest ones bound what it used itself.
        if (IsPinned && Threads is > 0 && CpuPercents.Count > 0)
        {
            row.CpuPercent = Math.Round(CpuPercents.OrderDescending().Take(Threads.Value).Sum(), 2);
        }
    }

    private void AddNotes(Measurement row)
    {
        if (Requests == 0)
        {
            row.Fail("No request was completed.");
        }
        else if (row.BlockBytes is { } block && (Int128)block * Requests!.Value != Bytes!.Value)
        {
            row.Fail(Invariant($"Some requests failed or were cut short: {Requests} of {block} bytes moved {Bytes} bytes."));
        }

        List<string> missing = row.Workload is null && Targets.Count <= 1 ? ["the settings", .. Missing] : Missing;
        row.AddNote(missing.Count > 0 ? $"The report is incomplete. Missing or cut off: {string.Join(", ", missing)}." : null);
        row.AddNote(EndedEarly ? Invariant($"Stopped after {Seconds} of {PlannedSeconds} s.") : null);
        bool overlaps = Threads > (IsPool ? 1 : Targets.Count) && Targets.Exists(target => target is { RandomPercent: 0, ThreadsKeepApart: false });
        row.AddNote(overlaps ? "Without -si, the threads went over the same offsets." : null);
        bool isDirect = Targets.Exists(target => target is { IsCached: false, IoMode: "WriteThrough" });
        row.AddNote(isDirect ? $"The {(IsLinux ? "Linux" : "Windows")} cache was bypassed as well (-Sh)." : null);
    }

    private double? Percentile(double rank) => Requests > 0 && PercentileMs.TryGetValue(rank, out double value) ? value : null;

    /// <summary>The value that all targets have, or null.</summary>
    private T? Shared<T>(Func<DiskSpdTarget, T?> select) => Targets.Select(select).Distinct().ToList() is [var only] ? only : default;
}
