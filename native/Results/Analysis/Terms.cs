using System;
using System.Linq;
using System.Text.RegularExpressions;

namespace SsdBench;

/// <summary>The names of settings as a reader would say them. A value that is not one of ours stays as it is.</summary>
public static class Terms
{
    public static string Factor(string name) => name switch
    {
        "DriveName" => "Drive",
        "LinkLabel" => "Port or cable",
        "FileSystem" => "File system",
        "RemovalPolicy" => "Removal policy",
        "WriteCache" => "Write cache",
        "BufferFlush" => "Buffer flushing",
        "Fill" => "Fill level",
        _ => name,
    };

    /// <summary>Empty where the setting does not apply or was not recorded.</summary>
    public static string Level(string factor, string? value) => (factor, value) switch
    {
        ("DriveName" or "LinkLabel", _) => value ?? "",
        (_, null or Axis.NotAvailable) => "",
        (_, Axis.Unknown) => $"{Factor(factor)} unknown",
        ("FileSystem", "None") => "Bare device",
        ("RemovalPolicy", "QuickRemoval") => "Quick removal",
        ("RemovalPolicy", "BetterPerformance") => "Better performance",
        ("WriteCache" or "BufferFlush", "On" or "Off") => $"{Factor(factor)} {value.ToLowerInvariant()}",
        ("Link", _) when value.Split(" (", 2) is [var link, var port] => $"{Level(factor, link)} ({port}",
        ("Link" or "Fill", _) when Axis.Canonical(factor, value) == value => LinkOrFill(value),
        _ => value,
    };

    /// <summary>A scenario's name in words, unless it is a name that the user gave.</summary>
    public static string Scenario(string name)
    {
        string?[] words = Array.ConvertAll(name.Split([' ', ','], StringSplitOptions.RemoveEmptyEntries), word => word switch
        {
            "CacheOn" or "CacheOff" => Level("WriteCache", word[5..]),
            "FlushOn" or "FlushOff" => Level("BufferFlush", word[5..]),
            "On" or "Off" => null,
            _ => Axis.Names.FirstOrDefault(axis => Axis.Canonical(axis, word) == word) is { } axis ? Level(axis, word) : null,
        });
        return words.Contains(null) ? name : string.Join(", ", words);
    }

    /// <summary>For the middle of a sentence.</summary>
    internal static string LowerFactor(string name) => Factor(name).ToLowerInvariant();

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
