using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

namespace SsdBench;

/// <summary>The six axes of a scenario, and how their values are spelled.</summary>
public static class Axis
{
    public const string Unknown = "Unknown";
    public const string NotAvailable = "NotAvailable";

    public static IReadOnlyList<string> Names { get; } = ["Link", "FileSystem", "RemovalPolicy", "WriteCache", "BufferFlush", "Fill"];

    /// <summary>The axes that make up a cache policy.</summary>
    public static IReadOnlyList<string> Settings { get; } = ["RemovalPolicy", "WriteCache", "BufferFlush"];

    /// <summary>The usual values. Link and Fill also take others of the same shape.</summary>
    public static string[] Values(string axis) => axis switch
    {
        "Link" => ["Usb2", "UsbGen1", "UsbGen2", "UsbGen2x2", "Thunderbolt", "Sata150", "Sata300", "Sata600", "Pcie3x4", "Pcie4x4", "Pcie5x4"],
        "FileSystem" => ["NTFS", "exFAT", "FAT32"],
        "RemovalPolicy" => ["QuickRemoval", "BetterPerformance"],
        "WriteCache" or "BufferFlush" => ["On", "Off"],
        "Fill" => ["Empty", "Free100GB", "Full90"],
        _ => throw new ArgumentException($"'{axis}' is not an axis.", nameof(axis)),
    };

    /// <summary>The proper spelling of a value that can be asked for, whatever its case and spacing; else null.</summary>
    public static string? Canonical(string axis, string text)
    {
        string key = string.Concat(text.Where(c => !char.IsWhiteSpace(c) && c != '-' && c != '_')).ToUpperInvariant();
        return Array.Find(Values(axis), value => value.Equals(key, StringComparison.OrdinalIgnoreCase)) ?? axis switch
        {
            "Link" when key == "USB4" => "Thunderbolt",
            "Link" when Regex.IsMatch(key, "^PCIE[1-7]X(1|2|4|8|16)$") => $"Pcie{key[4]}x{key[6..]}",
            "Fill" when Regex.IsMatch(key, "^FREE[1-9][0-9]{0,5}[MGT]B$") => "Free" + key[4..],
            "Fill" when Regex.IsMatch(key, "^FULL[1-9][0-9]?$") => "Full" + key[4..],
            _ => null,
        };
    }

    public static string? Of(Measurement row, string axis) => axis switch
    {
        "Link" => row.Link,
        "FileSystem" => row.FileSystem,
        "RemovalPolicy" => row.RemovalPolicy,
        "WriteCache" => row.WriteCache,
        "BufferFlush" => row.BufferFlush,
        "Fill" => row.Fill,
        _ => throw new ArgumentException($"'{axis}' is not an axis.", nameof(axis)),
    };
}
