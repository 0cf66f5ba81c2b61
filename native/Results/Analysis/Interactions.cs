using System;
using System.Collections.Generic;
using System.Linq;

namespace SsdBench;

/// <summary>Finds ratios that depend on another axis, as when a policy helps on one file system and hurts on the other.</summary>
internal static class Interactions
{
    public static void Mark(List<Comparison> rows, Judge judge)
    {
        Comparison[] tested = [.. rows.Where(row => row.RatioLow is not null)];
        foreach (string axis in Axis.Names)
        {
            var families = tested.Where(row => row.Factor != axis && row.Held.Label(axis) is not null)
                .GroupBy(row => new { row.Drive, row.Baseline, row.Candidate, row.Metric, Held = row.Held.Without(axis) });
            foreach (var family in families)
            {
                Comparison[][] workloads = [.. family.GroupBy(row => row.Workload)
                    .Select(group => group.ToArray()).Where(group => group.Length > 1)];
                foreach (Comparison[] group in workloads)
                {
                    // The extremes are one of all the pairs that might have been picked.
                    double tests = workloads.Length * (group.Length * (group.Length - 1.0) / 2);
                    Test(group.MinBy(row => row.Ratio)!, group.MaxBy(row => row.Ratio)!, axis, judge, tests);
                }
            }
        }
    }

    private static void Test(Comparison low, Comparison high, string axis, Judge judge, double tests)
    {
        Estimate gap = high.Estimate!.Value.Minus(low.Estimate!.Value);
        bool isReversed = (low.Verdict, high.Verdict) is ("Faster", "Slower") or ("Slower", "Faster");
        bool differs = isReversed || (gap.Mean > 2 * judge.Tolerance && StudentT.P(gap) * tests < Judge.Alpha);
        if (!differs || low.Held.Label(axis) == high.Held.Label(axis))
        {
            return;
        }

        string Side(Comparison row) => $"{Words.Times(row.Ratio!.Value)} ({row.Verdict}) with {row.Held.InWords(axis)}";
        string pair = $"{Terms.Level(high.Factor, high.Candidate)} against {Terms.Level(high.Factor, high.Baseline)}";
        string text = $"Interaction with {Terms.LowerFactor(axis)}: {pair} is {Side(high)} but {Side(low)}.";
        foreach (Comparison row in new[] { low, high })
        {
            row.Interactions.Add((axis, text));
            row.Note = Words.Join(row.Note, text);
        }
    }
}
