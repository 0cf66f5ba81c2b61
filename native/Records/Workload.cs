using System.Text.Json.Serialization;

namespace SsdBench;

/// <summary>One thing to measure, in terms that name no engine. docs/workloads.md explains each key.</summary>
public sealed class Workload
{
    public string Name { get; set; } = "";
    public string? Description { get; set; }

    /// <summary>Block or File.</summary>
    public string Kind { get; set; } = "Block";

    /// <summary>For a file workload: Write, Read, MixedSequential, MixedRandom or CopyIn.</summary>
    public string? Operation { get; set; }

    /// <summary>The region of a block workload, or all files of a set together.</summary>
    public long SizeBytes { get; set; }

    /// <summary>How long a block workload runs; where a file workload is cut short.</summary>
    public int DurationSeconds { get; set; }
    public int WarmupSeconds { get; set; }

    /// <summary>The size of each file; 0 for one file a stream.</summary>
    public long FileBytes { get; set; }
    public int Streams { get; set; } = 1;
    public int BlockBytes { get; set; } = 1 << 20;
    public bool FlushEachWrite { get; set; }

    [JsonIgnore]
    public BlockShape? Shape => Kind == "Block" ? BlockShape.Parse(Name) : null;

    /// <summary>The number of files in the set.</summary>
    [JsonIgnore]
    public long Files => Kind == "Block" ? 1 : FileBytes > 0 ? SizeBytes / FileBytes : Streams;

    public Workload Copy() => (Workload)MemberwiseClone();

    public override string ToString() => Name;
}
