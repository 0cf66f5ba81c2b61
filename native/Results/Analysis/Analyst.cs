using System;
using System.Collections.Generic;
using System.Linq;

namespace SsdBench;

/// <summary>The questions that can be put to a set of measurements.</summary>
public sealed class Analyst(Measurement[] rows)
{
    private readonly StudentT student = new();
    private readonly Study study = new(rows);
    private readonly Dictionary<string, Comparison[]> usual = [];

    /// <summary>Empty where nothing can be compared. No metrics means the two clocks; no baseline, the usual one.</summary>
    public Comparison[] Compare(string by, string? baseline, string[]? metrics, double tolerancePercent)
    {
        string factor = Factor.Named(by);
        Metric[] chosen = Chosen(metrics);
        var judge = new Judge(student, tolerancePercent);
        List<Comparison> found = [];
        foreach (var (first, second) in Factor.Pairs(study, factor, baseline))
        {
            // The metrics of one workload stay together.
            found.AddRange(chosen.SelectMany(metric => judge.Compare(factor, first, second, metric))
                .GroupBy(row => row.Workload).SelectMany(workload => workload));
        }

        Interactions.Mark(found, judge);
        LabelContexts(found, factor);
        return [.. found];
    }

    /// <summary>Compare with its defaults. Caveats and reports both ask, so the answer is kept.</summary>
    public Comparison[] CompareAsUsual(string by) =>
        usual.TryGetValue(by, out Comparison[]? known) ? known : usual[by] = Compare(by, null, null, Judge.UsualTolerance);

    /// <summary>The factors for which Compare finds something with its defaults.</summary>
    public string[] VaryingFactors() => Array.FindAll(Factor.All, factor => SharedMetrics(factor, null, Metric.Defaults).Any());

    /// <summary>The known levels of a factor among the rows that count.</summary>
    public string[] Levels(string by) =>
        [.. Factor.Groups(study, Factor.Named(by)).SelectMany(group => group).Select(level => level.Name).Distinct()];

    public bool HasLevel(string by, string level) =>
        Factor.Groups(study, Factor.Named(by)).SelectMany(group => group).Any(known => Factor.Matches(known, Factor.Named(by), level));

    /// <summary>The metrics in which this factor can be compared.</summary>
    public string[] Metrics(string by, string? baseline) =>
        [.. SharedMetrics(Factor.Named(by), baseline, Metric.All).Select(metric => metric.Name)];

    /// <summary>The other axes, DriveName and ComputerName, where they vary among the rows in which this factor is known.</summary>
    public string[] Confounders(string by)
    {
        string factor = Factor.Named(by);
        Arm[] arms = [.. Factor.Groups(study, factor).SelectMany(group => group).Select(level => level.Arm)];
        string? Value(Arm arm, string other) => other switch
        {
            "DriveName" => arm.Drive.Device,
            "ComputerName" => factor == "DriveName" ? null : arm.Drive.Computer,
            _ => arm.Key.Without(factor).Label(other),
        };

        return [.. Factor.All.Append("ComputerName").Where(other => other != factor && arms.DistinctBy(arm => Value(arm, other)).Skip(1).Any())];
    }

    public bool HasUsableRows => study.Cells.Any(cell => Metric.All.Any(metric => !cell.Of(metric).IsAbsent));

    /// <summary>Sentences on the rows that count in no verdict.</summary>
    public string[] Exclusions() => [.. SsdBench.Caveats.Exclusions(study)];

    /// <summary>A sentence, if runs of different sizes are pooled.</summary>
    public string[] MixedSizes() => [.. SsdBench.Caveats.MixedSizes(study)];

    /// <summary>A sentence, if the default metrics pass over workloads that have nothing but Iops.</summary>
    public string[] IopsHint() => [.. SsdBench.Caveats.IopsHint(study)];

    public string[] Caveats() => [.. SsdBench.Caveats.Of(study, [.. Factor.All.SelectMany(CompareAsUsual)])];

    public Recommendation[] Recommend(double tolerancePercent = Judge.UsualTolerance)
    {
        var adviser = new Adviser(new Judge(student, tolerancePercent));
        return [.. study.Connections().Select(arms => adviser.Advise(arms, BottleneckFinder.Find(study, arms)))];
    }

    /// <summary>The widest 95% half-width in percent: of the interleaved comparisons, or else of each workload's mean.</summary>
    public double? IntervalWidth()
    {
        Estimate?[] estimates = [.. Factor.Interleaved.SelectMany(CompareAsUsual)
            .Where(row => row.Traits.Operation != "Precondition").Select(row => row.Estimate)];
        if (estimates.Length == 0)
        {
            estimates = [.. study.Cells.Where(cell => cell.Traits.Operation != "Precondition")
                .SelectMany(cell => Metric.Defaults.Select(metric => cell.Of(metric).Logs))
                .Where(logs => logs.Length > 0).Select(logs => (Estimate?)Estimate.Of(logs))];
        }

        return estimates.OfType<Estimate>().Where(estimate => estimate.HasInterval)
            .Max(estimate => (double?)(100 * (Statistics.Ratio(student.HalfWidth(estimate)) - 1)));
    }

    private static Metric[] Chosen(string[]? names) =>
        names is { Length: > 0 } ? [.. names.Select(Metric.Named).Distinct()] : Metric.Defaults;

    private IEnumerable<Metric> SharedMetrics(string factor, string? baseline, Metric[] metrics)
    {
        static bool Has(Arm arm, string workload, Metric metric) =>
            arm.Workloads.TryGetValue(workload, out Trials? cell) && !cell.Of(metric).IsAbsent;

        (Level Baseline, Level Candidate)[] pairs = [.. Factor.Pairs(study, factor, baseline)];
        return metrics.Where(metric => pairs.Any(pair => pair.Candidate.Arm.Workloads.Keys
            .Any(workload => Has(pair.Baseline.Arm, workload, metric) && Has(pair.Candidate.Arm, workload, metric))));
    }

    private static void LabelContexts(List<Comparison> found, string factor)
    {
        foreach (var drive in found.GroupBy(row => factor == "DriveName" ? "" : row.Drive.Device))
        {
            Setting[] settings = [.. drive.Select(row => row.Held).Distinct()];
            string[] varying = [.. Axis.Names.Where(axis => settings.Select(held => held.Label(axis)).Distinct().Skip(1).Any())];
            bool hasSeveralBaselines = factor == "RemovalPolicy" && drive.DistinctBy(BaselineState).Skip(1).Any();
            foreach (Comparison row in drive)
            {
                row.BaselineState = hasSeveralBaselines ? $"baseline with {BaselineState(row)}" : null;
                row.Context = string.Join(", ", varying.Select(row.Held.Label).Append(row.BaselineState).OfType<string>());
            }
        }
    }

    private static string BaselineState(Comparison row)
    {
        Setting state = row.Held with { WriteCache = row.BaselineWriteCache, BufferFlush = row.BaselineBufferFlush };
        return Words.List(new[] { state.InWords("WriteCache"), state.InWords("BufferFlush") }.Where(text => text.Length > 0)).ToLowerInvariant()
            is { Length: > 0 } known ? known : "unknown cache settings";
    }
}
