namespace SsdBench;

/// <summary>One start of fio or DiskSpd.</summary>
public sealed record BlockJob
{
    public string ToolPath { get; set; } = "";
    public BlockShape Shape { get; set; } = new(false, 0, 1 << 20, 1, 1, "Unbuffered");

    /// <summary>A file that exists and is written in full. On a throw-away virtual drive under Linux it may be a device.</summary>
    public string Target { get; set; } = "";

    /// <summary>How much of the target to use, from its start: a multiple of the block size times the threads.</summary>
    public long RegionBytes { get; set; }
    public int Seconds { get; set; }

    /// <summary>Nobody reads its figures.</summary>
    public bool IsWarmUp { get; set; }

    /// <summary>For Invoke-Tool.</summary>
    public int TimedSeconds => IsWarmUp ? 0 : Seconds;

    /// <summary>End early once the region has been covered, if the tool can. A second buffered pass would meet only memory.</summary>
    public bool SinglePass { get; set; }
    public int Seed { get; set; }

    /// <summary>The interval of the time series; 0 for none.</summary>
    public int SampleMilliseconds { get; set; }

    /// <summary>Where to keep the tool's own output, without an extension; null to keep none.</summary>
    public string? RawPath { get; set; }

    /// <summary>A folder off the drive for the tool's working files.</summary>
    public string ScratchFolder { get; set; } = "";

    /// <summary>For Invoke-Tool.</summary>
    public string? PidFile { get; set; }

    /// <summary>For Invoke-Tool.</summary>
    public Action? OnTick { get; set; }

    /// <summary>When the tool counts as hung.</summary>
    public double TimeoutSeconds { get; set; } = 120;
}
