using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

namespace SsdBench.Reports;

/// <summary>Workloads and the names in run.json as a reader would say them.</summary>
public static class Wording
{
    public const string BareDevice = "Unbuffered workloads ran on a bare device: a second virtual drive with no file system, and so no removal "
        + "policy. This computer's file system drivers would have answered them from memory. The other workloads need a file system.";

    /// <summary>What a workload does, as far as its name tells.</summary>
    public static string? Workload(string name) => BlockShape.Parse(name) is { } shape
        ? $"{Access(shape)}, {Block(shape.BlockBytes)}, {Load(shape)}{Mode(shape)}"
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

    public static string Block(long bytes) => bytes % (1 << 20) == 0 ? $"{bytes >> 20} MiB" : bytes % 1024 == 0 ? $"{bytes >> 10} KiB" : $"{bytes} B";

    /// <summary>SerialNumber as "serial number". Abbreviations keep their capitals.</summary>
    public static string Spaced(string name) => Regex.Replace(
        Regex.Replace(name, "(?<=[a-z])(?=[A-Z])(?<!Power(?=Shell)|Bit(?=Locker))", " "), @"\b[A-Z](?=[a-z]+\b)", first => first.Value.ToLowerInvariant());

    public static string Join(IEnumerable<string?> parts) => string.Join(", ", parts.Where(part => !string.IsNullOrEmpty(part)));
}
