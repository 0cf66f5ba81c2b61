namespace SsdBench.Analysis;

/// <summary>A row whose figure is above the hard bound of its link.</summary>
internal sealed record Breach(MeasuredDrive Drive, string Link, string Workload, double MBps, bool IsKeptOut)
{
    public const string Causes = "Either a cache served the data, or the link is faster than was recorded.";
}

/// <summary>Finds figures that their link cannot have carried. Either a cache served them or the link was misread.</summary>
internal sealed class LinkCeiling
{
    private readonly Dictionary<string, (double? Bound, int Directions)> links = [];
    private readonly Dictionary<(string?, string?, string?, string?), WorkloadTraits> workloads = [];

    /// <summary>The figure in MB/s that is too high and may be a cache's, or null. Such a row does not count.</summary>
    public double? Excess(Measurement row)
    {
        if (LinkOf(row) is not ({ } bound, int directions))
        {
            return null;
        }

        WorkloadTraits traits = TraitsOf(row);
        if (!"Unbuffered".Equals(row.IoMode ?? traits.Shape?.IoMode, StringComparison.OrdinalIgnoreCase))
        {
            return IsColdRead(traits) && row.DeviceReadBytes is null ? Above(row.MBps, bound) : null;
        }

        double? total = row.MBps ?? row.Iops * (row.BlockBytes ?? traits.Shape?.BlockBytes) / 1e6;
        return Above(total, traits.IsOneWay ? bound : bound * directions) ?? Above(row.ReadMBps, bound) ?? Above(row.WriteMBps, bound);
    }

    /// <summary>The figure that is too high though a flush or the drive's counters vouch for it, or null. The link is then in doubt.</summary>
    public double? Conflict(Measurement row) => LinkOf(row).Bound is not { } bound ? null
        : TraitsOf(row).IsWrite ? Above(Figure.DurableSpeed.Read(row), bound)
        : IsColdRead(TraitsOf(row)) ? Above(row.MBps, bound)
        : null;

    // A buffered block read goes over its region again and again, so memory may well serve it.
    private static bool IsColdRead(WorkloadTraits traits) => traits is { IsRead: true, Shape: null };

    private static double? Above(double? figure, double bound) => figure > bound && double.IsFinite(figure.Value) ? figure : null;

    /// <summary>USB 2 and SATA carry data one way at a time, and the other links both ways at once.</summary>
    private (double? Bound, int Directions) LinkOf(Measurement row) =>
        links.GetOrAdd(row.Link ?? "", name => (Links.HardBoundMBps(name), Factor.Link.Canonical(name) is "Usb2" or ['S', 'a', 't', 'a', ..] ? 1 : 2));

    private WorkloadTraits TraitsOf(Measurement row) =>
        workloads.GetOrAdd((row.Workload, row.WorkloadKind, row.WorkloadOperation, row.WorkloadPattern), _ => WorkloadTraits.Of(row));
}
