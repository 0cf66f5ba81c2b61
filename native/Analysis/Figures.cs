using System;
using System.Collections.Generic;
using System.Linq;

namespace SsdBench;

/// <summary>The logarithm of one round's figure. Rows without a round are one each.</summary>
internal readonly record struct Figure(string Run, int? Round, double Log, int? Sequence);

/// <summary>One metric of one workload in one setting, round by round.</summary>
internal sealed class Figures
{
    private const double OutlierScore = 3.5;
    private const double NormalMad = 0.6745;
    private static readonly double LeastOutlier = Math.Log(1.3);

    public Figures(List<Measurement> rows, Metric metric)
    {
        Unusable = rows.Count(row => metric.Read(row) is { } figure && !Metric.IsUsable(figure));

        // Rows that share a round share its conditions, so together they are one piece of evidence.
        Items =
        [
            .. rows.Where(row => Metric.IsUsable(metric.Read(row)))
                .Select(row => new Figure(RunOf(row), row.Round, Math.Log(metric.Read(row)!.Value), row.Sequence))
                .Select((figure, index) => (figure, Own: figure.Round is null ? index : -1))
                .GroupBy(item => (item.figure.Run, item.figure.Round, item.Own), item => item.figure)
                .Select(round => round.First() with { Log = round.Average(figure => figure.Log) }),
        ];
    }

    public Figure[] Items { get; }

    /// <summary>Rows whose figure is zero, negative or no finite number.</summary>
    public int Unusable { get; }

    public bool IsAbsent => Items.Length == 0 && Unusable == 0;

    public double[] Logs() => Array.ConvertAll(Items, figure => figure.Log);

    /// <summary>The rounds of each run, since round numbers mean nothing across runs.</summary>
    public IEnumerable<Figure[]> Runs() =>
        Items.Where(figure => figure.Round is not null).GroupBy(figure => figure.Run).Select(run => run.ToArray());

    /// <summary>By the modified z-score, and at least 30% off the median: in a few rounds the score alone fires too often.</summary>
    public Figure[] Outliers()
    {
        if (Items.Length < 4)
        {
            return [];
        }

        double median = Statistics.Median(Logs());
        double deviation = Statistics.Median(Items.Select(figure => Math.Abs(figure.Log - median)));
        double limit = Math.Max(LeastOutlier, OutlierScore * deviation / NormalMad);
        return Array.FindAll(Items, figure => Math.Abs(figure.Log - median) > limit);
    }

    private static string RunOf(Measurement row) => row.RunId ?? row.ComputerName + row.Source;
}
