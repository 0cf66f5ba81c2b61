using System;
using System.Linq;

namespace SsdBench;

/// <summary>Two arms on the workloads that a recommendation may rest on. The usual copy comes first.</summary>
internal sealed class Duel
{
    private static readonly string[] NoBasis = ["precondition", "fill", "degradation", "recovery", "trim-stall", "thermal"];
    private static readonly string[] UsualCopies = ["file-write-1", "file-write-32", "small-files-write"];

    public Duel(Judge judge, string factor, Arm holder, Arm challenger)
    {
        Comparison[] On(Metric metric) =>
        [
            .. judge.Compare(factor, new(holder, holder.Setting[factor] ?? ""), new(challenger, challenger.Setting[factor] ?? ""), metric)
                .Where(row => row.Ratio is not null && IsBasis(row.Workload))
                .OrderBy(row => row.RatioLow is null).ThenBy(row => Preference(row.Workload))
                .ThenBy(row => row.Workload, StringComparer.Ordinal),
        ];

        (Holder, Challenger) = (holder, challenger);
        Apparent = On(Metric.Apparent);
        Durable = On(Metric.Durable);

        // A read defers nothing, so it has one clock. It tells file systems apart, but is no reason to cache writes.
        Evidence = factor == "FileSystem"
            ? [.. Durable.Concat(Apparent.Where(row => Traffic.Of(row.Workload).IsRead)).DistinctBy(row => row.Workload)]
            : Durable;
        Wins = Array.FindAll(Evidence, row => row.Verdict == "Faster");
        Losses = Array.FindAll(Evidence, row => row.Verdict == "Slower");
    }

    public Arm Holder { get; }
    public Arm Challenger { get; }
    public Comparison[] Apparent { get; }
    public Comparison[] Durable { get; }
    public Comparison[] Evidence { get; }
    public Comparison[] Wins { get; }
    public Comparison[] Losses { get; }

    public bool HasInterval => Array.Exists(Evidence, row => row.RatioLow is not null);

    /// <summary>The most usual workload that has a winner. Where workloads disagree, it decides.</summary>
    public Comparison? Decider => Array.Find(Evidence, row => row.Verdict is "Faster" or "Slower");

    public bool IsWon => Decider?.Verdict == "Faster";

    public static bool IsBasis(string workload) => !NoBasis.Contains(workload, StringComparer.OrdinalIgnoreCase);

    private static int Preference(string workload) => Array.IndexOf(UsualCopies, workload) is >= 0 and var index ? index
        : UsualCopies.Length + (BlockShape.Parse(workload) is null ? 0 : 1);
}
