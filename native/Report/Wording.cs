using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

namespace SsdBench.Reports;

/// <summary>The names of settings and workloads as a reader would say them. A value that is not one of ours stays as it is.</summary>
public static class Wording
{
    public const string BareDevice = "Unbuffered workloads ran on a bare device: a second virtual drive with no file system, and so no removal "
        + "policy. This computer's file system drivers would have answered them from memory. The other workloads need a file system.";

    public static string Factor(string name) => name switch
    {
        "DriveName" => "Drive",
        "ComputerName" => "Computer",
        "LinkLabel" => "Port or cable",
        "FileSystem" => "File system",
        "RemovalPolicy" => "Removal policy",
        "WriteCache" => "Write cache",
        "BufferFlush" => "Buffer flushing",
        _ => name,
    };

    /// <summary>Empty where the setting does not apply or was not recorded.</summary>
    public static string Level(string factor, string? value) => (factor, value) switch
    {
        ("DriveName" or "ComputerName" or "LinkLabel", _) => value ?? "",
        (_, null or Axis.NotAvailable) => "",
        (_, Axis.Unknown) => $"{Factor(factor)} unknown",
        ("FileSystem", "None") => "Bare device",
        ("RemovalPolicy", "QuickRemoval") => "Quick removal",
        ("RemovalPolicy", "BetterPerformance") => "Better performance",
        ("WriteCache" or "BufferFlush", "On" or "Off") => $"{Factor(factor)} {value.ToLowerInvariant()}",
        ("Link" or "Fill", _) when Axis.Canonical(factor, value) == value => LinkOrFill(value),
        _ => value,
    };

    public static string Scenario(string asked) =>
        Regex.Replace(asked, @"\b(QuickRemoval|BetterPerformance)\b", policy => Level("RemovalPolicy", policy.Value));

    public static string Metric(string? name) => name switch
    {
        "MBps" => "Speed",
        "DurableMBps" => "Durable speed",
        "Iops" => "Requests a second",
        _ => name ?? "",
    };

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

    public static bool IsSynthetic(string workload) => workload.StartsWith("trace-synthetic-", StringComparison.OrdinalIgnoreCase);

    public static string Access(BlockShape shape) => (shape.IsRandom ? "Random " : "Sequential ")
        + shape.WritePercent switch { 0 => "reads", 100 => "writes", var share => $"mix ({share}% writes)" };

    public static string Load(BlockShape shape) => $"queue of {shape.QueueDepth}" + (shape.Threads > 1 ? $", {shape.Threads} threads" : "");

    public static string Mode(BlockShape shape) => shape.IoMode switch { "Buffered" => ", buffered", "WriteThrough" => ", write-through", _ => "" };

    public static string Block(long bytes) => bytes % (1 << 20) == 0 ? $"{bytes >> 20} MiB" : bytes % 1024 == 0 ? $"{bytes >> 10} KiB" : $"{bytes} B";

    /// <summary>SerialNumber as "serial number". Abbreviations keep their capitals.</summary>
    public static string Spaced(string name) => Regex.Replace(
        Regex.Replace(name, "(?<=[a-z])(?=[A-Z])(?<!Power(?=Shell)|Bit(?=Locker))", " "), @"\b[A-Z](?=[a-z]+\b)", first => first.Value.ToLowerInvariant());

    public static string Join(IEnumerable<string?> parts) => string.Join(", ", parts.Where(part => !string.IsNullOrEmpty(part)));

    private static string LinkOrFill(string value) => value switch
    {
        "Usb2" => "USB 2",
        "Empty" => "Empty drive",
        ['U', 's', 'b', 'G', 'e', 'n', .. var generation] => $"USB Gen {generation}",
        ['S', 'a', 't', 'a', .. var speed] => $"SATA {speed}",
        ['P', 'c', 'i', 'e', var generation, .. var lanes] => $"PCIe {generation}.0 {lanes}",
        ['F', 'r', 'e', 'e', .. var size] => Regex.Replace(size, "[MGT]B", " $0 free"),
        ['F', 'u', 'l', 'l', .. var percent] => $"{percent}% full",
        _ => value,
    };
}
