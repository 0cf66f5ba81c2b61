using System;
using System.Collections.Generic;
using System.Linq;

namespace SsdBench;

/// <summary>An arm as one level of a factor.</summary>
internal sealed record Level(Arm Arm, string Name);

/// <summary>Gives the verdicts on two arms. Their workloads in one metric are the family that significance is corrected across.</summary>
internal sealed class Judge(StudentT student, double tolerancePercent)
{
    public const double UsualTolerance = 5;

    /// <summary>At most 5% of studies may hold a false verdict. Testing at 4% leaves room for noise that is not quite normal.</summary>
    public const double Alpha = 0.04;

    private const double DriftAlpha = 0.01;
    private const int MostRounds = 1000;
    private const string NoFlush = "With flushing off, nothing written is known to be safe.";

    public StudentT Student { get; } = student;

    /// <summary>As a logarithm, so that swapping the sides mirrors each verdict.</summary>
    public double Tolerance { get; } = Math.Log(1 + tolerancePercent / 100);

    public static string Settle(int? rounds) => rounds is null
        ? $"Not even {Words.Number(MostRounds)} rounds are likely to settle it at this tolerance."
        : $"About {Words.Count(rounds.Value, "round")} would settle it.";

    /// <summary>A timed workload moves more where it is faster. A set of files should be the same on both sides.</summary>
    public static bool SizesDiffer(WorkloadTraits workload, double? first, double? second) =>
        first > 0 && second > 0 && first / second is > 1.5 or < 1 / 1.5 && workload is { Shape: null, IsOneWay: true, Pattern: not "FlushEachWrite" };

    public List<Comparison> Compare(string factor, Level baseline, Level candidate, Metric metric)
    {
        List<Comparison> family = [.. candidate.Arm.Workloads.Keys.Where(baseline.Arm.Workloads.ContainsKey)
            .Select(workload => Measure(factor, baseline, candidate, workload, metric)).OfType<Comparison>()];
        Comparison[] tested = [.. family.Where(row => row.RatioLow is not null)];
        double[] adjusted = Statistics.Holm(Array.ConvertAll(tested, row => StudentT.P(row.Estimate!.Value)));
        for (int i = 0; i < tested.Length; i++)
        {
            tested[i].AdjustedP = adjusted[i];
            Decide(tested[i], metric, tested.Length);
        }

        return family;
    }

    private Comparison? Measure(string factor, Level baseline, Level candidate, string workload, Metric metric)
    {
        Trials before = baseline.Arm.Workloads[workload], after = candidate.Arm.Workloads[workload];
        Figures first = before.Of(metric), second = after.Of(metric);
        if (first.IsAbsent || second.IsAbsent)
        {
            return null;
        }

        var contrast = new Contrast(first, second, factor);
        double? log = contrast.Estimate?.Mean;
        double? half = contrast.Estimate is { HasInterval: true } estimate ? Student.HalfWidth(estimate) : null;
        double? low = Ratio(log - half), high = Ratio(log + half);
        double? drift = Statistics.Drift(first.Runs.Concat(second.Runs), DriftAlpha);
        string[] outliers = [.. Outliers(first, factor, baseline), .. Outliers(second, factor, candidate)];
        Setting own = candidate.Arm.Setting, held = factor == "RemovalPolicy" ? own with { RemovalPolicy = null } : own.Without(factor);
        return new Comparison(candidate.Arm.Drive, held.Key())
        {
            Workload = workload, Link = held.Link, LinkLabel = held.LinkLabel, FileSystem = held.FileSystem, RemovalPolicy = held.RemovalPolicy,
            WriteCache = held.WriteCache, BufferFlush = held.BufferFlush, Fill = held.Fill,
            BaselineWriteCache = baseline.Arm.Setting.WriteCache, BaselineBufferFlush = baseline.Arm.Setting.BufferFlush,
            Factor = factor, Baseline = baseline.Name, Candidate = candidate.Name, Metric = metric.Name,
            Ratio = Ratio(log), RatioLow = low, RatioHigh = high, Estimate = contrast.Estimate, Traits = after.Traits,
            WithinPercent = half is null ? null : 100 * Math.Max(high!.Value - 1, 1 - low!.Value),
            Samples = contrast.Samples, IsPaired = contrast.IsPaired,
            BaselineValue = contrast.BaselineValue, CandidateValue = contrast.CandidateValue,
            DriftPercent = drift, Outliers = outliers.Length, IsVirtual = baseline.Arm.IsVirtual || candidate.Arm.IsVirtual,
            Note = Words.Join(
                log is null ? NoRatio(factor, first.Items.Length == 0 ? baseline : candidate, metric) : null,
                contrast.Note,
                Unusable(first.Unusable + second.Unusable),
                drift is null ? null : $"Drift: {metric.Noun} {Words.Drift(drift.Value)} from the first round to the last.",
                outliers.Length == 0 ? null : $"{(outliers.Length == 1 ? "Outlier" : "Outliers")}, kept in: {Words.List(outliers)}.",
                Differing("by different tools", before.Rows[0].Engine, after.Rows[0].Engine),
                Differing("on different computers", baseline.Arm.Drive.Computer, candidate.Arm.Drive.Computer),
                contrast.IsPaired ? null : Sizes(after.Traits, before.Rows[0].Bytes, after.Rows[0].Bytes),
                own.BufferFlush == "Off" || baseline.Arm.Setting.BufferFlush == "Off" ? NoFlush : null),
        };
    }

    private void Decide(Comparison row, Metric metric, int family)
    {
        Estimate estimate = row.Estimate!.Value;
        double size = Math.Abs(estimate.Mean);
        if (row.AdjustedP < Alpha && size > Tolerance)
        {
            row.Verdict = estimate.Mean > 0 != metric.LowerIsFaster ? "Faster" : "Slower";
            return;
        }

        if (size + Student.HalfWidth(estimate) <= Tolerance)
        {
            row.Verdict = "Same";
            return;
        }

        string why = size <= Tolerance ? $"The ratio is inside the tolerance of {Words.Percent(tolerancePercent)}, but its interval is not"
            : StudentT.P(estimate) < Alpha ? $"Among {family} workloads, one may differ this much by chance"
            : "The rounds vary too much to tell this from chance";
        row.RoundsNeeded = size > Tolerance
            ? RoundsUntil(estimate, row.Samples, Alpha / family)
            : RoundsUntil(estimate with { Mean = Tolerance - size }, row.Samples, 0.05);
        string within = Words.Percent(Math.Ceiling(row.WithinPercent!.Value));
        row.Note = Words.Join(
            row.WithinPercent <= 100 ? $"{why}; any difference is within {within}." : $"{why}; the difference may be more than twofold.",
            Settle(row.RoundsNeeded),
            row.Note);
    }

    /// <summary>The fewest rounds at which a distance of this size and spread is significant.</summary>
    private static int? RoundsUntil(Estimate distance, int rounds, double alpha)
    {
        bool Suffice(int more) => alpha > StudentT.P(distance with
        {
            Error = distance.Error * Math.Sqrt((double)rounds / more),
            Freedom = distance.Freedom * (more - 1) / (rounds - 1),
        });

        int tooFew = rounds, enough = Math.Max(MostRounds, 2 * rounds);
        if (!Suffice(enough))
        {
            return null;
        }

        while (enough - tooFew > 1)
        {
            int middle = (tooFew + enough) / 2;
            (tooFew, enough) = Suffice(middle) ? (tooFew, middle) : (middle, enough);
        }

        return enough;
    }

    private static double? Ratio(double? log) => log is null ? null : Statistics.Ratio(log.Value);

    private static IEnumerable<string> Outliers(Figures side, string factor, Level level) => side.Outliers.Select(figure =>
        $"{Terms.Level(factor, level.Name)} {(figure.Round is { } round ? $"in round {Words.Number(round)} " : "")}at {Words.Number(Math.Exp(figure.Log))}");

    private static string NoRatio(string factor, Level level, Metric metric) =>
        $"No ratio: {Terms.Level(factor, level.Name)} has no {metric.Noun} above zero.";

    private static string? Unusable(int count) => count == 0 ? null : $"Left out: {Words.Count(count, "figure")} of zero or no valid size.";

    private static string? Sizes(WorkloadTraits workload, double? first, double? second) =>
        SizesDiffer(workload, first, second)
            ? $"The sizes differ, {Units.Bytes(first!.Value)} and {Units.Bytes(second!.Value)}, and caches favour the smaller."
            : null;

    private static string? Differing(string how, string? first, string? second) =>
        first is null || second is null || first.Equals(second, StringComparison.OrdinalIgnoreCase) ? null : $"Measured {how}: {first} and {second}.";
}
