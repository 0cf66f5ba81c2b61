using System;
using System.Linq;

namespace SsdBench;

/// <summary>A figure of a measurement that can be compared.</summary>
internal sealed record Metric(string Name, Func<Measurement, double?> Read, bool LowerIsFaster = false)
{
    public static readonly Metric Apparent = new("MBps", row => row.MBps);

    // With flushing off a finished flush proves nothing, whatever an imported row claims.
    public static readonly Metric Durable =
        new("DurableMBps", row => "Off".Equals(row.BufferFlush, StringComparison.OrdinalIgnoreCase) ? null : row.DurableMBps);

    public static readonly Metric[] Defaults = [Apparent, Durable];

    public static readonly Metric[] All =
    [
        Apparent,
        Durable,
        new("ReadMBps", row => row.ReadMBps),
        new("WriteMBps", row => row.WriteMBps),
        new("Iops", row => row.Iops),
        new("FilesPerSecond", row => row.FilesPerSecond),
        new("BeforeDropMBps", row => row.BeforeDropMBps),
        new("AfterDropMBps", row => row.AfterDropMBps),
        new("SteadyMBps", row => row.SteadyMBps),
        new("LatencyMeanMs", row => row.LatencyMeanMs, true),
        new("LatencyP50Ms", row => row.LatencyP50Ms, true),
        new("LatencyP99Ms", row => row.LatencyP99Ms, true),
        new("LatencyP999Ms", row => row.LatencyP999Ms, true),
        new("Seconds", row => row.Seconds, true),
        new("FlushSeconds", row => row.FlushSeconds, true),
        new("StallSeconds", row => row.StallSeconds, true),
    ];

    public static Metric Named(string name) => Array.Find(All, metric => metric.Name.Equals(name, StringComparison.OrdinalIgnoreCase))
        ?? throw new ArgumentException($"'{name}' is no metric. Choose from {string.Join(", ", All.Select(metric => metric.Name))}.");

    public static bool HaveSameFigures(Measurement x, Measurement y) => All.All(metric => Equals(metric.Read(x), metric.Read(y)));

    /// <summary>True for a figure that has a logarithm, and whose ratio to any other such is finite.</summary>
    public static bool IsUsable(double? figure) => figure is > 1e-30 and < 1e30;
}
