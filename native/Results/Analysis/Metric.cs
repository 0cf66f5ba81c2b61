using System;
using System.Linq;

namespace SsdBench;

/// <summary>A figure of a measurement that can be compared. <paramref name="noun"/> is its name in a sentence.</summary>
internal sealed class Metric(string name, string noun, Func<Measurement, double?> read, bool lowerIsFaster = false)
{
    public static readonly Metric Apparent = new("MBps", "speed", row => row.MBps);

    // With flushing off a finished flush proves nothing, whatever an imported row claims.
    public static readonly Metric Durable =
        new("DurableMBps", "durable speed", row => "Off".Equals(row.BufferFlush, StringComparison.OrdinalIgnoreCase) ? null : row.DurableMBps);

    public static readonly Metric[] Defaults = [Apparent, Durable];

    public static readonly Metric[] All =
    [
        Apparent,
        Durable,
        new("ReadMBps", "read speed", row => row.ReadMBps),
        new("WriteMBps", "write speed", row => row.WriteMBps),
        new("Iops", "requests a second", row => row.Iops),
        new("FilesPerSecond", "files a second", row => row.FilesPerSecond),
        new("BeforeDropMBps", "speed before the drop", row => row.BeforeDropMBps),
        new("AfterDropMBps", "speed after the drop", row => row.AfterDropMBps),
        new("SteadyMBps", "steady speed", row => row.SteadyMBps),
        new("LatencyMeanMs", "mean latency", row => row.LatencyMeanMs, true),
        new("LatencyP50Ms", "median latency", row => row.LatencyP50Ms, true),
        new("LatencyP99Ms", "99% latency", row => row.LatencyP99Ms, true),
        new("LatencyP999Ms", "99.9% latency", row => row.LatencyP999Ms, true),
        new("Seconds", "time", row => row.Seconds, true),
        new("FlushSeconds", "flush time", row => row.FlushSeconds, true),
        new("StallSeconds", "stall time", row => row.StallSeconds, true),
    ];

    public string Name { get; } = name;
    public string Noun { get; } = noun;
    public Func<Measurement, double?> Read { get; } = read;
    public bool LowerIsFaster { get; } = lowerIsFaster;

    public static Metric Named(string name) => Array.Find(All, metric => metric.Name.Equals(name, StringComparison.OrdinalIgnoreCase))
        ?? throw new ArgumentException($"'{name}' is no metric. Choose from {string.Join(", ", All.Select(metric => metric.Name))}.");

    public static bool HaveSameFigures(Measurement x, Measurement y) => All.All(metric => Equals(metric.Read(x), metric.Read(y)));

    /// <summary>True for a figure that has a logarithm, and whose ratio to any other such is finite.</summary>
    public static bool IsUsable(double? figure) => figure is > 1e-30 and < 1e30;
}
