namespace SsdBench;

/// <summary>One thing that a run changed, and whether it has been put back.</summary>
public sealed class Restoration
{
    public string? DriveId { get; set; }
    public string? DriveName { get; set; }
    public string Item { get; set; } = "";

    /// <summary>Restored; Pending, if it is still to do; or Kept, if it is not for a restore to undo.</summary>
    public string Status { get; set; } = "Restored";
    public string? Note { get; set; }
}
