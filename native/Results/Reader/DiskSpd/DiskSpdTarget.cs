namespace SsdBench.Reader.DiskSpd;

/// <summary>What DiskSpd was told to do to one file. Null where the report does not say.</summary>
internal sealed record DiskSpdTarget
{
    public long? BlockBytes { get; set; }
    public int? RandomPercent { get; set; }
    public int? WritePercent { get; set; }
    public int? QueueDepth { get; set; }
    public bool? IsCached { get; set; }
    public bool IsWriteThrough { get; set; }
    public bool IsMapped { get; set; }
    public bool IsThrottled { get; set; }

    /// <summary>The step of sequential I/O, if one is stated.</summary>
    public long? StrideBytes { get; set; }

    /// <summary>The threads share one position, or start at different ones.</summary>
    public bool ThreadsKeepApart { get; set; }

    /// <summary>Write-through changes nothing about reads, so a read test is named after its use of the cache alone.</summary>
    public string? IoMode => IsCached is null ? null
        : IsWriteThrough && WritePercent != 0 ? "WriteThrough"
        : IsCached.Value ? "Buffered" : "Unbuffered";

    /// <summary>What sets this apart from the plain workload of its shape, so that the two are never compared as one.</summary>
    public string NameSuffix =>
        (RandomPercent is > 0 and < 100 ? $"-random{RandomPercent}" : "")
        + (RandomPercent == 0 && StrideBytes is { } stride && stride != BlockBytes ? $"-stride{stride}" : "")
        + (IsMapped ? "-mapped" : "")
        + (IsThrottled ? "-throttled" : "");
}
