using SsdBench.Analysis;

namespace SsdBench;

/// <summary>What limits one drive's large transfers on one link.</summary>
public sealed class Bottleneck
{
    internal Bottleneck(MeasuredDrive drive) => Drive = drive;

    public string? DriveName => Drive.Name;
    public string? DriveId => Drive.Id;
    public string? ComputerName => Drive.Computer;

    /// <summary>The drive's name, with its id or computer where that is needed to tell it from the others.</summary>
    public string DriveLabel => Drive.Label;
    public string? Link { get; init; }
    public string? LinkLabel { get; init; }

    /// <summary>Link, SataBridge, Bot, Cpu, SourceDisk, Drive or Unknown.</summary>
    public string Name { get; init; } = "Unknown";

    /// <summary>Whole sentences that name the limit and give the figures behind it.</summary>
    public string Evidence { get; init; } = "";

    /// <summary>The fastest one-way workload, and its median speed.</summary>
    public string? Workload { get; init; }
    public double? PeakMBps { get; init; }

    /// <summary>The link's hard bound.</summary>
    public double? BoundMBps { get; init; }

    internal MeasuredDrive Drive { get; }

    public override string ToString() => Name;
}
