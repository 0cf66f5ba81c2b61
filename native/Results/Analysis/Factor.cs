using System;
using System.Collections.Generic;
using System.Linq;

namespace SsdBench;

/// <summary>Finds the pairs of arms that differ in one factor alone.</summary>
internal static class Factor
{
    public static readonly string[] Interleaved = ["RemovalPolicy", "WriteCache", "BufferFlush", "FileSystem"];
    public static readonly string[] All = [.. Interleaved, "Link", "Fill", "DriveName"];

    public static string Named(string name) => Array.Find(All, factor => factor.Equals(name, StringComparison.OrdinalIgnoreCase))
        ?? throw new ArgumentException($"'{name}' is no factor. Choose from {string.Join(", ", All)}.");

    /// <summary>The arms whose level is known, in groups that are equal in all else. Each group starts with its usual baseline.</summary>
    public static IEnumerable<Level[]> Groups(Study study, string factor) => study.Arms
        .Where(arm => factor == "DriveName" || arm.Setting.Label(factor) is not null)
        .GroupBy(arm => new { Drive = factor switch { "DriveName" => "", "Link" => arm.Drive.Device, _ => arm.Drive.Label }, Held = arm.Key.Without(factor) })
        .SelectMany(group => factor != "Link" || HasEachLinkOnce(group) ? [group] : ByComputer(group))
        .Select(group => Levels([.. group], factor));

    public static IEnumerable<(Level Baseline, Level Candidate)> Pairs(Study study, string factor, string? baseline) =>
        Groups(study, factor).SelectMany(levels =>
        {
            int first = string.IsNullOrWhiteSpace(baseline) ? 0 : Array.FindIndex(levels, level => Matches(level, factor, baseline));
            return first < 0 ? [] : Against(levels, levels[first], factor);
        });

    public static bool Matches(Level level, string factor, string text)
    {
        string?[] names = factor == "DriveName"
            ? [level.Name, level.Arm.Drive.Id, level.Arm.Drive.Name]
            : [level.Name, level.Arm.Setting[factor], factor == "Link" ? level.Arm.Setting.LinkLabel : null];
        return names.Contains(text.Trim(), StringComparer.OrdinalIgnoreCase)
            || (factor != "DriveName" && Axis.Canonical(factor, text) is { } proper && names.Contains(proper));
    }

    /// <summary>The safe, slow or usual level comes first. Drives and other levels stay in the order in which they came.</summary>
    public static double Rank(Setting setting, string factor) => factor switch
    {
        "DriveName" => 0,
        "Link" => Links.HardBoundMBps(setting.Link) ?? double.MaxValue,
        "WriteCache" => setting.WriteCache == "Off" ? 0 : 1,
        _ => Array.IndexOf(Axis.Values(factor), setting[factor]) is >= 0 and var index ? index : double.MaxValue,
    };

    // A drive may have been carried to another computer for a link that the first one lacks.
    private static bool HasEachLinkOnce(IEnumerable<Arm> arms) => arms.DistinctBy(arm => arm.Key.Label("Link")).Count() == arms.Count();

    private static IEnumerable<IEnumerable<Arm>> ByComputer(IEnumerable<Arm> arms) => arms.GroupBy(arm => arm.Drive);

    private static Level[] Levels(Arm[] arms, string factor)
    {
        var links = arms.ToLookup(arm => arm.Key.Link);
        string Name(Arm arm) => factor switch
        {
            "DriveName" => arm.Drive.Label,
            "Link" when !Setting.IsKnown(arm.Setting.Link) || links[arm.Setting.Link].Skip(1).Any() => arm.Setting.Label(factor)!,
            _ => arm.Setting[factor]!,
        };

        return [.. arms.OrderBy(arm => Rank(arm.Setting, factor)).Select(arm => new Level(arm, Name(arm)))];
    }

    /// <summary>A removal policy may have run with several cache and flush settings. Each gets its own comparison.</summary>
    private static IEnumerable<(Level, Level)> Against(Level[] levels, Level first, string factor)
    {
        var byName = levels.ToLookup(level => level.Name);
        Level[] baselines = [.. byName[first.Name]];
        foreach (Level candidate in levels.Where(level => level.Name != first.Name))
        {
            Level[] twins = byName[candidate.Name].Skip(1).Any()
                ? Array.FindAll(baselines, level => level.Arm.Setting.WriteCache == candidate.Arm.Setting.WriteCache
                    && level.Arm.Setting.BufferFlush == candidate.Arm.Setting.BufferFlush)
                : [];
            foreach (Level baseline in factor == "RemovalPolicy" && twins.Length > 0 ? twins : baselines)
            {
                yield return (baseline, candidate);
            }
        }
    }
}
