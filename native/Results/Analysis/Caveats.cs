using System;
using System.Collections.Generic;
using System.Linq;

namespace SsdBench;

/// <summary>What a reader must know before trusting the figures. No kind of doubt takes more than a few sentences.</summary>
internal static class Caveats
{
    private const int MostOfAKind = 5;

    public static IEnumerable<string> Of(Study study, Comparison[] comparisons) =>
    [
        .. Exclusions(study),
        .. MixedSizes(study),
        .. Conflicts(study),
        .. Unusable(study),
        .. IopsHint(study),
        .. Sentence(study.Arms.Where(arm => arm.Setting.BufferFlush == "Off").Select(arm => arm.Drive.Label),
            drives => $"Some rows of {drives} ran with flushing off. They have no durable speed, and no recommendation rests on them."),
        .. Sentence(Axis.Names.Where(axis => study.Arms.Exists(arm => arm.Setting[axis] == Axis.Unknown)).Select(Terms.LowerFactor),
            axes => $"The {axes} could not be read back for some rows, which are left out when that setting is compared."),
        .. Sentence(comparisons.Where(row => row is { IsPaired: false, RatioLow: not null }).Select(row => row.Factor).Distinct().Select(Terms.LowerFactor),
            factors => $"Comparisons by {factors} are unpaired: the levels were not interleaved, "
                + "so whatever else changed between them is in the ratio."),
        .. Sentence(comparisons.Where(row => row is { Ratio: not null, RatioLow: null }).Select(row => row.Factor).Distinct().Select(Terms.LowerFactor),
            factors => $"Some comparisons by {factors} rest on a single figure on a side. "
                + "They have a ratio but no interval, and are Inconclusive."),
        .. Few(Drifts(study), "drift"),
        .. Outliers(study),
        .. Few(InteractionsOf(comparisons), "interaction"),
    ];

    public static IEnumerable<string> Exclusions(Study study)
    {
        foreach (var status in study.NotOk.GroupBy(row => row.Status.Trim(), StringComparer.OrdinalIgnoreCase).Take(MostOfAKind))
        {
            string why = status.Key == "Cached" ? ", since a cache served much of the data" : "";
            yield return $"Kept out of verdicts: {Words.Count(status.Count(), "row")} with status {status.Key} "
                + $"({Words.List(status.Select(Study.WorkloadOf))}){why}.";
        }

        foreach (var link in study.Breaches.Where(breach => breach.IsKeptOut).GroupBy(breach => breach.Link))
        {
            yield return $"Kept out of verdicts: {AboveBound(link)}. Either a cache served the data, or the link is faster than was recorded.";
        }

        if (study.Repeated > 0)
        {
            yield return $"Counted once: {Words.Count(study.Repeated, "row")} that came in again.";
        }
    }

    public static IEnumerable<string> MixedSizes(Study study) => Sentence(
        study.Cells.Where(HasMixedSizes).Select(cell => cell.Workload),
        workloads => $"Runs of different sizes are pooled in {workloads}, and caches favour the smaller. Take one size at a time.");

    public static IEnumerable<string> IopsHint(Study study) => Sentence(
        study.Cells.Where(cell => cell.Rows.TrueForAll(row => row is { MBps: null, Iops: not null })).Select(cell => cell.Workload),
        workloads => $"There is no speed in MB/s for {workloads}. Compare-SsdResult -Metric Iops compares what there is.");

    private static bool HasMixedSizes(Trials cell) =>
        cell.Rows.Where(row => row.Bytes > 0).GroupBy(row => row.RunId).Select(run => run.Max(row => row.Bytes)).ToArray() is [_, _, ..] sizes
        && Judge.SizesDiffer(cell.Traits, sizes.Max(), sizes.Min());

    private static IEnumerable<string> Conflicts(Study study) => study.Breaches.Where(breach => !breach.IsKeptOut).GroupBy(breach => breach.Link)
        .Select(link => $"The link may be faster than was recorded: {AboveBound(link)}. A flush or the drive's counters bear that out, so it counts.");

    private static string AboveBound(IGrouping<string, Breach> link)
    {
        Breach highest = link.MaxBy(breach => breach.MBps)!;
        return $"{Words.Count(link.Count(), "row")} above the hard bound of {Terms.Level("Link", link.Key)}, "
            + $"{Words.Speed(Links.HardBoundMBps(link.Key)!.Value)} one way ({highest.Workload} at {Words.Speed(highest.MBps)})";
    }

    private static IEnumerable<string> Unusable(Study study) => Sentence(
        study.Cells.Where(cell => cell.Rows.Exists(row => row.MBps is not null && !Metric.IsUsable(row.MBps)))
            .Select(cell => cell.Workload),
        workloads => $"Some speeds of {workloads} are zero or of no valid size. They have no ratio and are left out.");

    private static IEnumerable<string> Drifts(Study study)
    {
        var blocks = study.Cells.GroupBy(cell => new { cell.Arm.Drive, Link = cell.Arm.Key.Label("Link"), cell.Arm.Key.Fill });
        foreach (var block in blocks)
        {
            var workloads = block.ToLookup(cell => cell.Workload, cell => cell.Of(Metric.Apparent));
            double alpha = Judge.Alpha / workloads.Count;
            string[] moved = [.. workloads
                .Select(cells => (cells.Key, Percent: Statistics.Drift(cells.SelectMany(cell => cell.Runs), alpha)))
                .Where(drift => drift.Percent is not null).OrderByDescending(drift => Math.Abs(drift.Percent!.Value))
                .Select(drift => $"{drift.Key} {Words.Drift(drift.Percent!.Value)}")];
            if (moved.Length > 0)
            {
                string link = block.Key.Link is null ? "" : $" on {Terms.Level("Link", block.Key.Link)}";
                yield return $"Drift for {block.Key.Drive.Label}{link}: from the first round to the last, {Words.List(moved)}. "
                    + "Heat, a filling cache or other work on the computer can do that. "
                    + "Paired comparisons allow for it; unpaired ones do not.";
            }
        }
    }

    private static IEnumerable<string> Outliers(Study study)
    {
        string[] workloads = [.. study.Cells
            .SelectMany(cell => cell.Of(Metric.Apparent).Outliers.Select(_ => cell.Workload))];
        return Sentence(workloads, names => $"{Words.Count(workloads.Length, "outlier")} in {names}: far from the rest, but kept in.");
    }

    /// <summary>An interaction shows under both its axes, and often on both clocks. The durable one is told, once.</summary>
    private static IEnumerable<string> InteractionsOf(Comparison[] comparisons) => comparisons
        .Where(row => row.Interactions.Count > 0).OrderBy(row => row.Metric != Metric.Durable.Name)
        .SelectMany(row => row.Interactions.Select(found => (Row: row, found.Axis, found.Text)))
        .DistinctBy(item => (item.Row.Drive, item.Row.Workload, string.Join(' ', new[] { item.Row.Factor, item.Axis }.Order())))
        .Select(item => $"{item.Text[..^1]} ({item.Row.DriveLabel}, {item.Row.Workload}, {Metric.Named(item.Row.Metric).Noun}).");

    private static IEnumerable<string> Sentence(IEnumerable<string> items, Func<string, string> write) =>
        Words.List(items) is { Length: > 0 } list ? [write(list)] : [];

    private static string[] Few(IEnumerable<string> sentences, string kind)
    {
        string[] all = [.. sentences];
        return all.Length <= MostOfAKind
            ? all
            : [.. all.Take(MostOfAKind - 1), $"There are {all.Length - MostOfAKind + 1} more cases of {kind}."];
    }
}
