namespace SsdBench.Analysis;

/// <summary>Names what limits a drive, from its fastest one-way transfer and the ceilings of what the data passes through.</summary>
internal static class BottleneckFinder
{
    private const double SataLow = 480;
    private const double SataBound = 600;
    private const double NearShare = 0.85;

    public static Bottleneck Find(Study study, List<MeasuredScenario> scenarios)
    {
        MeasuredScenario first = scenarios[0];
        double? bound = Links.HardBoundMBps(first.Levels.Link);
        WorkloadResult[] results = [.. scenarios.SelectMany(scenario => scenario.Counted)];
        Transfer[] all = Array.ConvertAll(results, result => new Transfer(result));
        Transfer[] large = [.. all.Where(transfer => transfer.IsLarge && LogSeries.HasLogarithm(transfer.MBps) && !(transfer.MBps > bound))];
        Transfer? peak = large.MaxBy(transfer => transfer.MBps);
        string? transport = results.Select(result => result.Rows[0].Transport).FirstOrDefault(name => name is not null);
        var (name, evidence) = scenarios.Exists(scenario => scenario.IsVirtual) ? Unknown("a virtual drive has no link and no flash of its own")
            : study.Breaches.Exists(breach => breach.Drive == first.Drive && breach.Link == first.Levels.Link)
                ? Unknown($"some figures are too high for {Factor.Link.InWords(first.Levels.Link)}, so the link may be misread")
            : peak is null ? Unknown("no large one-way transfer was measured. Add the workload seq-read-1m-q8t1")
            : Explain(peak, first.Levels.Link, transport?.ToUpperInvariant(), Array.Exists(large, transfer => transfer.CanSaturate));
        return new Bottleneck(first.Drive)
        {
            Link = first.Levels.Link, LinkLabel = first.Levels.LinkLabel,
            Name = name, Workload = peak?.Workload, PeakMBps = peak?.MBps, BoundMBps = bound,
            Evidence = Words.Join(
                evidence,
                name is "Link" or "SataBridge" ? SlowWrites(large, peak!) : null,
                name == "Cpu" ? null : Besides(all.Where(transfer => transfer.IsCpuBound), "The processor"),
                name == "SourceDisk" ? null : Besides(all.Where(transfer => transfer.IsSourceBound), "The source disk"))!,
        };
    }

    private static (string Name, string Evidence) Explain(Transfer peak, string? link, string? transport, bool wasSaturated)
    {
        double speed = peak.MBps!.Value;
        double? bound = Links.HardBoundMBps(link);
        string reached = $"{peak.Workload} reached {Words.Speed(speed)}", named = Factor.Link.InWords(link);
        bool isBridged = link is "UsbGen2" or "UsbGen2x2" or "Thunderbolt" && transport != "NVME";
        if (bound is not null && IsAtCeiling(link!, speed, bound.Value))
        {
            return ("Link", link == "Thunderbolt"
                ? $"The link is probably the limit: {reached}, about what one generation of Thunderbolt or USB4 carries in practice."
                : $"The link is the limit: {reached}, and {named} cannot carry more than {Words.Speed(bound.Value)}.");
        }

        if (peak.IsSourceBound)
        {
            return ("SourceDisk", $"The source disk is the limit: {reached}, "
                + $"and the source alone delivered {Words.Speed(peak.SourceMBps!.Value)}.");
        }

        if (peak.IsCpuBound)
        {
            return ("Cpu", $"The processor is the limit: {reached} and took {Words.Percent(peak.CpuPercent!.Value)} of a core "
                + $"on {Words.Count(peak.Threads, "thread")}.");
        }

        if (isBridged && speed is >= SataLow and <= SataBound)
        {
            return ("SataBridge", $"SATA behind a faster bridge is probably the limit: {reached}, where SATA tops out (about 550 MB/s), "
                + $"though {named} carries more. A faster port would not help.");
        }

        if (transport == "BOT" && link != "Usb2")
        {
            return ("Bot", $"The BOT protocol is probably the limit: it sends one command at a time, and {reached}. "
                + "Try a port, driver or enclosure that uses UASP.");
        }

        return bound is null ? Unknown($"{reached}, but the link is not known")
            : !wasSaturated ? Unknown($"{reached}, but no workload kept the link busy. Add the workload seq-read-1m-q8t1")
            : ("Drive", $"The drive itself is the limit: {reached}, well under what {named} carries in practice.");
    }

    /// <summary>The low end of what good drives reach on each link. These are hints from published tests, and reject no figure.</summary>
    private static bool IsAtCeiling(string link, double speed, double bound) => link switch
    {
        "Usb2" => speed >= 30,
        "UsbGen1" => speed >= 400,
        "UsbGen2" => speed >= 800,
        "UsbGen2x2" => speed >= 1500,
        "Thunderbolt" => speed is (>= 2600 and <= 3938) or >= 5600,
        _ => speed >= NearShare * bound,
    };

    private static (string, string) Unknown(string why) => ("Unknown", $"The bottleneck is unknown: {why}.");

    private static string? SlowWrites(Transfer[] large, Transfer peak) =>
        large.Where(transfer => transfer.IsWrite).MaxBy(transfer => transfer.MBps) is { CanSaturate: true, IsCpuBound: false } write
            && write.MBps < 0.7 * peak.MBps
            ? $"Writes reached only {Words.Speed(write.MBps!.Value)}, which is the drive's own limit."
            : null;

    private static string? Besides(IEnumerable<Transfer> transfers, string what) =>
        Words.List(transfers.Select(transfer => transfer.Workload)) is { Length: > 0 } names ? $"{what} set the pace of {names}." : null;

    /// <summary>The medians of one workload in one scenario.</summary>
    private sealed class Transfer
    {
        public Transfer(WorkloadResult result)
        {
            (WorkloadTraits traits, List<Measurement> rows) = (result.Traits, result.Rows);
            BlockShape? shape = traits.Shape;
            bool isUnbuffered = (rows[0].IoMode ?? shape?.IoMode) == "Unbuffered";
            Workload = result.Workload;
            Threads = Math.Max(1, rows[0].Threads ?? shape?.Threads ?? 1);
            CpuPercent = result.Median(row => row.CpuPercent);
            SourceMBps = result.Median(row => row.SourceMBps);
            IsWrite = traits.IsWrite || SourceMBps is not null;

            // A buffered write that has returned has not yet crossed the link.
            MBps = result.Median(row => IsWrite && !isUnbuffered ? Figure.DurableSpeed.Read(row) ?? Copied(row) : row.MBps);
            IsDeferring = MBps < NearShare * result.Median(row => row.MBps);
            IsLarge = SourceMBps is not null || (traits.IsOneWay && (shape is null
                ? traits.HasLargeFiles
                : shape is { IsRandom: false, BlockBytes: >= 64 << 10 } && (isUnbuffered || IsWrite)));
            CanSaturate = shape is null ? traits.IsOneWay && Threads > 1 : shape.BlockBytes * shape.QueueDepth * shape.Threads >= 1 << 20;
        }

        public string Workload { get; }
        public int Threads { get; }
        public double? MBps { get; }
        public double? CpuPercent { get; }
        public double? SourceMBps { get; }
        public bool IsWrite { get; }
        public bool IsLarge { get; }
        public bool CanSaturate { get; }
        public bool IsDeferring { get; }

        // Copying into memory keeps a core busy too, but then the flush sets the pace.
        public bool IsCpuBound => CpuPercent >= 90.0 * Threads && !IsDeferring;
        public bool IsSourceBound => SourceMBps > 0 && MBps >= NearShare * SourceMBps;

        // With no flush on record, a copy still shows whether it kept up with its source.
        private static double? Copied(Measurement row) => row.SourceMBps is null ? null : row.MBps;
    }
}
