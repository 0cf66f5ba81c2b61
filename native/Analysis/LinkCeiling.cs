using System;
using System.Collections.Generic;
using System.Linq;

namespace SsdBench;

/// <summary>What a workload's name tells of its traffic.</summary>
internal sealed record Traffic(BlockShape? Shape, bool IsRead, bool IsWrite)
{
    public bool IsOneWay => IsRead || IsWrite;

    public static Traffic Of(string workload)
    {
        if (BlockShape.Parse(workload) is { } shape)
        {
            return new(shape, shape.WritePercent == 0, shape.WritePercent == 100);
        }

        string[] words = workload.ToLowerInvariant().Split('-', ' ');
        bool reads = words.Contains("read"), writes = words.Contains("write"), mixes = words.Contains("mixed");
        return new(null, reads && !writes && !mixes, writes && !reads && !mixes);
    }
}

/// <summary>Finds figures that their link cannot have carried. Either a cache served them or the link was misread.</summary>
internal sealed class LinkCeiling
{
    private readonly Dictionary<string, (double? Bound, int Directions)> links = [];
    private readonly Dictionary<string, Traffic> workloads = [];

    /// <summary>The figure in MB/s that is too high, or null.</summary>
    public double? Excess(Measurement row)
    {
        if (row.Link is null)
        {
            return null;
        }

        if (!links.TryGetValue(row.Link, out var link))
        {
            bool isHalfDuplex = Axis.Canonical("Link", row.Link) is "Usb2" or ['S', 'a', 't', 'a', ..];
            links[row.Link] = link = (Links.HardBoundMBps(row.Link), isHalfDuplex ? 1 : 2);
        }

        string workload = Study.WorkloadOf(row);
        if (!workloads.TryGetValue(workload, out Traffic? traffic))
        {
            workloads[workload] = traffic = Traffic.Of(workload);
        }

        if (link.Bound is not { } bound || !"Unbuffered".Equals(row.IoMode ?? traffic.Shape?.IoMode, StringComparison.OrdinalIgnoreCase))
        {
            return null;
        }

        double? total = row.MBps ?? row.Iops * (row.BlockBytes ?? traffic.Shape?.BlockBytes) / 1e6;
        return Above(total, traffic.IsOneWay ? bound : bound * link.Directions)
            ?? Above(row.ReadMBps, bound) ?? Above(row.WriteMBps, bound);
    }

    private static double? Above(double? figure, double bound) => figure > bound && double.IsFinite(figure.Value) ? figure : null;
}
