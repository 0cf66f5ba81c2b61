namespace SsdBench.Analysis;

/// <summary>The verdicts on two scenarios that a recommendation may rest on. In each list, the most usual kind of copy comes first.</summary>
internal sealed class Evidence
{
    public Evidence(Judge judge, Factor factor, MeasuredScenario baseline, MeasuredScenario candidate)
    {
        Comparison[] On(Figure figure) =>
        [
            .. judge.Compare(factor, new(baseline, baseline.Levels[factor] ?? ""), new(candidate, candidate.Levels[factor] ?? ""), figure)
                .Where(row => row.Ratio is not null && !row.Traits.IsSustained)
                .OrderBy(row => row.RatioLow is null).ThenBy(row => Preference(candidate.Results[row.Workload]))
                .ThenBy(row => row.Workload, StringComparer.Ordinal),
        ];

        (Baseline, Candidate) = (baseline, candidate);
        Apparent = On(Figure.Speed);
        Durable = On(Figure.DurableSpeed);

        // A read defers nothing, so it has one clock. It tells file systems apart, but is no reason to cache writes.
        Deciding = factor == Factor.FileSystem
            ? [.. Durable.Concat(Apparent.Where(row => row.Traits.IsRead)).DistinctBy(row => row.Workload)]
            : Durable;
        Wins = Array.FindAll(Deciding, row => row.Verdict == "Faster");
        Losses = Array.FindAll(Deciding, row => row.Verdict == "Slower");
    }

    public MeasuredScenario Baseline { get; }
    public MeasuredScenario Candidate { get; }
    public Comparison[] Apparent { get; }
    public Comparison[] Durable { get; }

    /// <summary>Those that count for or against the candidate.</summary>
    public Comparison[] Deciding { get; }
    public Comparison[] Wins { get; }
    public Comparison[] Losses { get; }

    public bool HasInterval => Array.Exists(Deciding, row => row.RatioLow is not null);

    /// <summary>The most usual workload that has a winner. Where workloads disagree, it decides.</summary>
    public Comparison? Decider => Array.Find(Deciding, row => row.Verdict is "Faster" or "Slower");

    public bool IsWon => Decider?.Verdict == "Faster";

    /// <summary>Lowest first: writing large files, the fewer at once and the more data the better; small files; the rest; block requests.</summary>
    private static (int Rank, int? Streams, long? LessData) Preference(WorkloadResult result) => (result.Traits, result.Rows[0]) switch
    {
        ({ Operation: "Write", HasLargeFiles: true }, var row) => (0, row.Threads, row.Threads is null ? null : -row.Bytes),
        ({ Operation: "Write", Pattern: "SmallFiles" }, var row) => (1, row.Threads, -row.Bytes),
        ({ Shape: null }, _) => (2, null, null),
        _ => (3, null, null),
    };
}
