namespace SsdBench.Reports;

/// <summary>Workloads as a reader would say them.</summary>
internal static class WorkloadText
{
    /// <summary>What a workload does, as far as its name tells.</summary>
    public static string? Of(string name) => BlockShape.Parse(name) is { } shape
        ? $"{Access(shape)}, {BlockSize(shape.BlockBytes)}, {Load(shape)}{Mode(shape)}"
        : name switch
        {
            "file-write-1" => "Writing one large file",
            "file-read-1" => "Reading one large file",
            "file-write-32" => "Writing 32 large files at once",
            "file-read-32" => "Reading 32 large files at once",
            "file-mixed-seq" => "Reading one file while writing another",
            "file-mixed-random" => "Reading and writing files at random places",
            "small-files-write" => "Writing many small files",
            "small-files-read" => "Reading many small files",
            _ => null,
        };

    public static string Access(BlockShape shape) => (shape.IsRandom ? "Random " : "Sequential ")
        + shape.WritePercent switch { 0 => "reads", 100 => "writes", var share => $"mix ({share}% writes)" };

    public static string Load(BlockShape shape) => $"queue of {shape.QueueDepth}" + (shape.Threads > 1 ? $", {shape.Threads} threads" : "");

    public static string Mode(BlockShape shape) => shape.IoMode switch { "Buffered" => ", buffered", "WriteThrough" => ", write-through", _ => "" };

    public static string BlockSize(long bytes) => bytes % (1 << 20) == 0 ? $"{bytes >> 20} MiB" : bytes % 1024 == 0 ? $"{bytes >> 10} KiB" : $"{bytes} B";
}
