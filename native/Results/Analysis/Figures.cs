using System;
using System.Collections.Generic;
using System.Linq;

namespace SsdBench;

/// <summary>The logarithm of one round's figure. Rows without a round are one each.</summary>
internal sealed record Figure(string Run, int? Round, double Log, int? Sequence)
{
    /// <summary>Equal for the figures of one round of one run.</summary>
    public object? Trial { get; } = Round is { } round ? $"{round} {Run}" : null;
}

/// <summary>One metric of one workload in one setting, round by round.</summary>
internal sealed class Figures
{
    private const double OutlierScore = 3.5;
    private const double NormalMad = 0.6745;
    private static readonly double LeastOutlier = Math.Log(1.3);

    public Figures(List<Measurement> rows, Metric metric)
    {
        List<Figure> usable = [];
        foreach (Measurement row in rows)
        {
            double? figure = metric.Read(row);
            if (Metric.IsUsable(figure))
            {
                usable.Add(new Figure(RunOf(row), row.Round, Math.Log(figure!.Value), row.Sequence));
            }
            else if (figure is not null)
            {
                Unusable++;
            }
        }

        // Rows that share a round share its conditions, so together they are one piece of evidence.
        Items = [.. usable.GroupBy(figure => figure.Trial ?? new object()).Select(Merge)];
        Logs = Array.ConvertAll(Items, figure => figure.Log);
        Runs = [.. Items.Where(figure => figure.Round is not null).GroupBy(figure => figure.Run).Select(run => run.ToArray())];
        Outliers = Items.Length < 4 ? [] : FindOutliers();
    }

    public Figure[] Items { get; }
    public double[] Logs { get; }

    /// <summary>The rounds of each run, since round numbers mean nothing across runs.</summary>
    public Figure[][] Runs { get; }
    public Figure[] Outliers { get; }

    /// <summary>Rows whose figure is zero, negative or no finite number.</summary>
    public int Unusable { get; }

    public bool IsAbsent => Items.Length == 0 && Unusable == 0;

    private static Figure Merge(IEnumerable<Figure> round) =>
        round.Count() == 1 ? round.First() : round.First() with { Log = round.Average(figure => figure.Log) };

    private static string RunOf(Measurement row) => row.RunId ?? row.ComputerName + row.Source;

    /// <summary>By the modified z-score, and at least 30% off the median: in a few rounds the score alone fires too often.</summary>
    private Figure[] FindOutliers()
    {
        double median = Statistics.Median(Logs);
        double deviation = Statistics.Median(Array.ConvertAll(Logs, log => Math.Abs(log - median)));
        double limit = Math.Max(LeastOutlier, OutlierScore * deviation / NormalMad);
        return Array.FindAll(Items, figure => Math.Abs(figure.Log - median) > limit);
    }
}
