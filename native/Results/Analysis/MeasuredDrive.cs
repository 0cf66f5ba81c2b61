namespace SsdBench.Analysis;

/// <summary>One drive on one computer. Memory and ports shape its figures, and two computers can have drives with the same id.</summary>
internal sealed class MeasuredDrive(Measurement first, string device, string? computer, int position)
{
    public string? Name { get; } = first.DriveName;
    public string? Id { get; } = first.DriveId;
    public string? Computer { get; } = computer;

    /// <summary>From 0, in the order in which the drives came.</summary>
    public int Position { get; } = position;

    /// <summary>The same on every computer: from the id, or else from the name.</summary>
    public string Device { get; } = device;

    /// <summary>The name, with as much of id and computer as tells it from the others.</summary>
    public string Label { get; set; } = "";
}
