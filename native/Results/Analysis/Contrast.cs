using System;
using System.Collections.Generic;
using System.Linq;

namespace SsdBench;

/// <summary>The figures of one workload on two sides, reduced to a log ratio.</summary>
internal sealed class Contrast
{
    public Contrast(Figures baseline, Figures candidate, string factor)
    {
        if (baseline.Items.Length == 0 || candidate.Items.Length == 0)
        {
            return;
        }

        bool isOuter = factor is "Link" or "Fill" or "DriveName";
        List<Pair> pairs = isOuter ? [] : Pairs(baseline, candidate);
        IsPaired = pairs.Count >= 2;
        double[] before = IsPaired ? [.. pairs.Select(pair => pair.Baseline.Log)] : baseline.Logs;
        double[] after = IsPaired ? [.. pairs.Select(pair => pair.Candidate.Log)] : candidate.Logs;
        (BaselineValue, CandidateValue) = (Math.Exp(before.Average()), Math.Exp(after.Average()));
        Samples = Math.Min(before.Length, after.Length);
        if (IsPaired)
        {
            Estimate = SsdBench.Estimate.Of([.. after.Zip(before, (x, y) => x - y)]);
            int alone = baseline.Items.Length + candidate.Items.Length - 2 * pairs.Count;
            Note = alone > 0 ? $"Left out: {Words.Count(alone, "figure")} with no partner in the same round." : null;
        }
        else if (IsOneFigure(baseline) || IsOneFigure(candidate))
        {
            (Estimate, Samples) = (new Estimate(after.Average() - before.Average(), 0, 0), 1);
            Note = "A single figure on a side shows no spread, so there is no interval. Measure about 5 rounds of each.";
        }
        else
        {
            Estimate = SsdBench.Estimate.Of(after).Minus(SsdBench.Estimate.Of(before));
            Note = isOuter
                ? "Unpaired: the two were not interleaved, so whatever else changed between them is in the ratio."
                : "Unpaired: the two share too few interleaved rounds of one run, so whatever else changed between them is in the ratio.";
        }
    }

    public Estimate? Estimate { get; }
    public bool IsPaired { get; }
    public int Samples { get; }
    public double? BaselineValue { get; }
    public double? CandidateValue { get; }
    public string? Note { get; }

    // A file that was imported twice gives one figure twice, which is no evidence of a small spread.
    private static bool IsOneFigure(Figures side) =>
        side.Items.Length == 1 || side.Items.All(figure => figure.Round is null && figure.Log == side.Items[0].Log);

    private static List<Pair> Pairs(Figures baseline, Figures candidate) =>
    [
        .. baseline.Items.Where(figure => figure.Trial is not null)
            .Join(candidate.Items, figure => figure.Trial, figure => figure.Trial, (x, y) => new Pair(x, y))
            .GroupBy(pair => pair.Baseline.Run)
            .Where(run => !RanInBlocks([.. run]))
            .SelectMany(run => run),
    ];

    /// <summary>True where the sequence numbers show that one side had done all its rounds before the other began.</summary>
    private static bool RanInBlocks(Pair[] run) => run.Length > 1
        && (run.Max(pair => pair.Baseline.Sequence) < run.Min(pair => pair.Candidate.Sequence)
            || run.Max(pair => pair.Candidate.Sequence) < run.Min(pair => pair.Baseline.Sequence));

    private sealed record Pair(Figure Baseline, Figure Candidate);
}
