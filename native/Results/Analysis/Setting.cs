using System;
using System.Linq;

namespace SsdBench;

/// <summary>A value on each axis, and the user's name for the port.</summary>
internal sealed record Setting(
    string? Link, string? LinkLabel, string? FileSystem, string? RemovalPolicy, string? WriteCache, string? BufferFlush, string? Fill)
{
    public string? this[string axis] => axis switch
    {
        "Link" => Link,
        "FileSystem" => FileSystem,
        "RemovalPolicy" => RemovalPolicy,
        "WriteCache" => WriteCache,
        "BufferFlush" => BufferFlush,
        "Fill" => Fill,
        _ => throw new ArgumentException($"'{axis}' is not an axis.", nameof(axis)),
    };

    public static Setting Of(Measurement row) =>
        new(row.Link, row.LinkLabel, row.FileSystem, row.RemovalPolicy, row.WriteCache, row.BufferFlush, row.Fill);

    public static bool IsKnown(string? value) => value is not (null or Axis.Unknown or Axis.NotAvailable or "None");

    /// <summary>What must be equal on both sides when this factor is compared.</summary>
    public Setting Without(string factor) => factor switch
    {
        "Link" => this with { Link = null, LinkLabel = null },
        "FileSystem" => this with { FileSystem = null },
        "RemovalPolicy" => this with { RemovalPolicy = null, WriteCache = null, BufferFlush = null },
        "WriteCache" => this with { WriteCache = null },
        "BufferFlush" => this with { BufferFlush = null },
        "Fill" => this with { Fill = null },
        _ => this with { LinkLabel = null },
    };

    /// <summary>With one spelling for all that is not known.</summary>
    public Setting Key() =>
        new(Told(Link), LinkLabel, Told(FileSystem), Told(RemovalPolicy), Told(WriteCache), Told(BufferFlush), Told(Fill));

    /// <summary>One axis for a short label; null where it is not known.</summary>
    public string? Label(string axis) => axis switch
    {
        "Link" when LinkLabel is not null => IsKnown(Link) ? $"{Link} ({LinkLabel})" : LinkLabel,
        _ when !IsKnown(this[axis]) => null,
        "WriteCache" => $"cache {WriteCache}",
        "BufferFlush" => $"flush {BufferFlush}",
        _ => this[axis],
    };

    /// <summary>One axis for a sentence; empty where it is not known.</summary>
    public string InWords(string axis) => Label(axis) is { } label ? Terms.Level(axis, axis == "Link" ? label : this[axis]) : "";

    private static string? Told(string? value) => value is Axis.Unknown or Axis.NotAvailable ? null : value;
}
