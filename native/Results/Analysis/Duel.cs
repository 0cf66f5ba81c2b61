using System;
using System.Linq;

namespace SsdBench;

/// <summary>Two arms on the workloads that a recommendation may rest on. The usual copy comes first.</summary>
internal sealed class Duel
{
    public Duel(Judge judge, string factor, Arm holder, Arm challenger)
    {
        Comparison[] On(Metric metric) =>
        [
            .. judge.Compare(factor, new(holder, holder.Setting[factor] ?? ""), new(challenger, challenger.Setting[factor] ?? ""), metric)
                .Where(row => row.Ratio is not null && !row.Traits.IsSustained)
                .OrderBy(row => row.RatioLow is null).ThenBy(row => Preference(challenger.Workloads[row.Workload]))
                .ThenBy(row => row.Workload, StringComparer.Ordinal),
        ];

        (Holder, Challenger) = (holder, challenger);
        Apparent = On(Metric.Apparent);
        Durable = On(Metric.Durable);

        // A read defers nothing, so it has one clock. It tells file systems apart, but is no reason to cache writes.
        Evidence = factor == "FileSystem"
            ? [.. Durable.Concat(Apparent.Where(row => row.Traits.IsRead)).DistinctBy(row => row.Workload)]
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

    /// <summary>Lowest first: writing large files, the fewer at once and the more data the better; small files; the rest; block requests.</summary>
    private static (int Rank, int? Streams, long? LessData) Preference(Trials cell) => (cell.Traits, cell.Rows[0]) switch
    {
        ({ Operation: "Write", HasLargeFiles: true }, var row) => (0, row.Threads, row.Threads is null ? null : -row.Bytes),
        ({ Operation: "Write", Pattern: "SmallFiles" }, var row) => (1, row.Threads, -row.Bytes),
        ({ Shape: null }, _) => (2, null, null),
        _ => (3, null, null),
    };
}
