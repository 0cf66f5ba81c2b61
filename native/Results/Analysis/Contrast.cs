namespace SsdBench.Analysis;

/// <summary>The figures of one workload on two sides, reduced to a log ratio.</summary>
internal sealed class Contrast
{
    public Contrast(LogSeries baseline, LogSeries candidate, Factor factor)
    {
        if (baseline.Rounds.Length == 0 || candidate.Rounds.Length == 0)
        {
            return;
        }

        List<RoundPair> pairs = factor.IsInterleaved ? Pairs(baseline, candidate) : [];
        IsPaired = pairs.Count >= 2;
        double[] before = IsPaired ? [.. pairs.Select(pair => pair.Baseline.Log)] : baseline.Logs;
        double[] after = IsPaired ? [.. pairs.Select(pair => pair.Candidate.Log)] : candidate.Logs;
        (BaselineValue, CandidateValue) = (Math.Exp(before.Average()), Math.Exp(after.Average()));
        Samples = Math.Min(before.Length, after.Length);
        if (IsPaired)
        {
            Estimate = LogEstimate.Of([.. after.Zip(before, (x, y) => x - y)]);
            int alone = baseline.Rounds.Length + candidate.Rounds.Length - 2 * pairs.Count;
            Note = alone > 0 ? $"Left out: {Words.Count(alone, "figure")} with no partner in the same round." : null;
        }
        else if (IsOneFigure(baseline) || IsOneFigure(candidate))
        {
            (Estimate, Samples) = (new LogEstimate(after.Average() - before.Average(), 0, 0), 1);
            Note = "A single figure on a side shows no spread, so there is no interval. Measure about 5 rounds of each.";
        }
        else
        {
            Estimate = LogEstimate.Of(after).Minus(LogEstimate.Of(before));
            Note = !factor.IsInterleaved
                ? "Unpaired: the two were not interleaved, so whatever else changed between them is in the ratio."
                : "Unpaired: the two share too few interleaved rounds of one run, so whatever else changed between them is in the ratio.";
        }
    }

    public LogEstimate? Estimate { get; }
    public bool IsPaired { get; }
    public int Samples { get; }
    public double? BaselineValue { get; }
    public double? CandidateValue { get; }
    public string? Note { get; }

    // A file that was imported twice gives one figure twice, which is no evidence of a small spread.
    private static bool IsOneFigure(LogSeries side) =>
        side.Rounds.Length == 1 || side.Rounds.All(round => round.Round is null && round.Log == side.Rounds[0].Log);

    private static List<RoundPair> Pairs(LogSeries baseline, LogSeries candidate) =>
    [
        .. baseline.Rounds.Where(round => round.RoundKey is not null)
            .Join(candidate.Rounds, round => round.RoundKey, round => round.RoundKey, (x, y) => new RoundPair(x, y))
            .GroupBy(pair => pair.Baseline.Run)
            .Where(run => !RanInBlocks([.. run]))
            .SelectMany(run => run),
    ];

    /// <summary>True where the sequence numbers show that one side had done all its rounds before the other began.</summary>
    private static bool RanInBlocks(RoundPair[] run) => run.Length > 1
        && (run.Max(pair => pair.Baseline.Sequence) < run.Min(pair => pair.Candidate.Sequence)
            || run.Max(pair => pair.Candidate.Sequence) < run.Min(pair => pair.Baseline.Sequence));

    private sealed record RoundPair(RoundLog Baseline, RoundLog Candidate);
}
