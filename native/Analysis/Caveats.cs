using System;
using System.Collections.Generic;
using System.Linq;

namespace SsdBench;

/// <summary>What a reader must know before trusting the figures. No kind of doubt takes more than a few sentences.</summary>
internal static class Caveats
{
    private const int MostOfAKind = 5;

    public static IEnumerable<string> Of(Study study, StudentT student, Comparison[] comparisons) =>
    [
        .. Sentence(study.Arms.Where(arm => arm.IsVirtual).Select(arm => arm.Drive),
            drives => $"The figures of a virtual drive ({drives}) describe this computer's own storage, and no real external drive."),
        .. Exclusions(study),
        .. Unusable(study),
        .. IopsHint(study),
        .. Sentence(study.Arms.Where(arm => arm.Setting.BufferFlush == "Off").Select(arm => arm.Drive),
            drives => $"Some rows of {drives} ran with flushing off. They have no durable speed, and no recommendation rests on them."),
        .. Sentence(Axis.Names.Where(axis => study.Arms.Exists(arm => arm.Setting[axis] == Axis.Unknown)),
            axes => $"{axes} could not be read back for some rows, which are left out when that setting is compared."),
        .. Sentence(comparisons.Where(row => row is { IsPaired: false, RatioLow: not null }).Select(row => row.Factor),
            factors => $"Comparisons by {factors} are unpaired: the levels were not interleaved, "
                + "so whatever else changed between them is in the ratio."),
        .. Sentence(comparisons.Where(row => row is { Ratio: not null, RatioLow: null }).Select(row => row.Factor),
            factors => $"Some comparisons by {factors} rest on a single figure on a side. "
                + "They have a ratio but no interval, and are Inconclusive."),
        .. Few(Drifts(study, student), "drift"),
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

        foreach (var link in study.AboveBound.GroupBy(item => study.SettingOf(item.Row).Link))
        {
            var (row, mbps) = link.MaxBy(item => item.MBps);
            yield return $"Kept out of verdicts: {Words.Count(link.Count(), "row")} above the hard bound of {link.Key}, "
                + $"{Words.Speed(Links.HardBoundMBps(link.Key)!.Value)} one way ({Study.WorkloadOf(row)} at {Words.Speed(mbps)}). "
                + "Either a cache served the data, or the link is faster than was recorded.";
        }

        if (study.Repeated > 0)
        {
            yield return $"Counted once: {Words.Count(study.Repeated, "row")} that came in again.";
        }
    }

    public static IEnumerable<string> IopsHint(Study study) => Sentence(
        Cells(study).Where(cell => cell.Rows.TrueForAll(row => row is { MBps: null, Iops: not null })).Select(cell => cell.Workload),
        workloads => $"There is no MBps for {workloads}. Compare-SsdResult -Metric Iops compares what there is.");

    private static IEnumerable<(Arm Arm, string Workload, List<Measurement> Rows)> Cells(Study study) =>
        study.Arms.SelectMany(arm => arm.Rows.Select(cell => (arm, cell.Key, cell.Value)));

    private static IEnumerable<string> Unusable(Study study) => Sentence(
        Cells(study).Where(cell => cell.Rows.Exists(row => row.MBps is not null && !Metric.IsUsable(row.MBps)))
            .Select(cell => cell.Workload),
        workloads => $"Some speeds of {workloads} are zero or of no valid size. They have no ratio and are left out.");

    private static IEnumerable<string> Drifts(Study study, StudentT student)
    {
        var blocks = Cells(study).GroupBy(cell => (cell.Arm.DriveKey, Link: cell.Arm.Setting.Label("Link"), cell.Arm.Setting.Key().Fill));
        foreach (var block in blocks)
        {
            var workloads = block.ToLookup(cell => cell.Workload, cell => new Figures(cell.Rows, Metric.Apparent));
            double alpha = Judge.Alpha / workloads.Count;
            string[] moved = [.. workloads
                .Select(cells => (cells.Key, Percent: Statistics.Drift(cells.SelectMany(cell => cell.Runs()), student, alpha)))
                .Where(drift => drift.Percent is not null).OrderByDescending(drift => Math.Abs(drift.Percent!.Value))
                .Select(drift => $"{drift.Key} {Words.Drift(drift.Percent!.Value)}")];
            if (moved.Length > 0)
            {
                string link = block.Key.Link is null ? "" : $" on {block.Key.Link}";
                yield return $"Drift for {block.First().Arm.Drive}{link}: from the first round to the last, {Words.List(moved)}. "
                    + "Heat, a filling cache or other work on the computer can do that. "
                    + "Paired comparisons allow for it; unpaired ones do not.";
            }
        }
    }

    private static IEnumerable<string> Outliers(Study study)
    {
        string[] workloads = [.. Cells(study)
            .SelectMany(cell => new Figures(cell.Rows, Metric.Apparent).Outliers().Select(_ => cell.Workload))];
        return Sentence(workloads, names => $"{Words.Count(workloads.Length, "outlier")} in {names}: far from the rest, but kept in.");
    }

    /// <summary>An interaction shows under both its axes, and often on both clocks. The durable one is told, once.</summary>
    private static IEnumerable<string> InteractionsOf(Comparison[] comparisons) => comparisons
        .OrderBy(row => row.Metric != Metric.Durable.Name)
        .SelectMany(row => row.Interactions.Select(found => (Row: row, found.Axis, found.Text)))
        .DistinctBy(item => (item.Row.DriveKey, item.Row.Workload, string.Join(' ', new[] { item.Row.Factor, item.Axis }.Order())))
        .Select(item => $"{item.Text[..^1]} ({item.Row.Drive}, {item.Row.Workload}, {item.Row.Metric}).");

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
