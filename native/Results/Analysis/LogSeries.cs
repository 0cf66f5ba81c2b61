namespace SsdBench.Analysis;

/// <summary>The logarithm of one round's figure. Each row that has no round number is a round of its own.</summary>
internal sealed record RoundLog(string Run, int? Round, double Log, int? Sequence)
{
    /// <summary>Equal for the figures of one round of one run; null without a round number.</summary>
    public object? RoundKey { get; } = Round is { } round ? $"{round} {Run}" : null;
}

/// <summary>One figure of one workload in one scenario, round by round, as logarithms.</summary>
internal sealed class LogSeries
{
    private static readonly double LeastOutlier = Math.Log(1.3);

    public LogSeries(List<Measurement> rows, Figure figure)
    {
        RoundLog[] usable = [.. rows.Where(row => HasLogarithm(figure.Read(row)))
            .Select(row => new RoundLog(row.RunId ?? row.ComputerName + row.Source, row.Round, Math.Log(figure.Read(row)!.Value), row.Sequence))];
        Unusable = rows.Count(row => figure.Read(row) is not null) - usable.Length;

        // Rows that share a round share its conditions, so together they are one piece of evidence.
        Rounds = [.. usable.GroupBy(round => round.RoundKey ?? new object()).Select(Merge)];
        Logs = Array.ConvertAll(Rounds, round => round.Log);
        Runs = [.. Rounds.Where(round => round.Round is not null).GroupBy(round => round.Run).Select(run => run.ToArray())];
        Outliers = Rounds.Length < 4 ? [] : FindOutliers();
    }

    public RoundLog[] Rounds { get; }
    public double[] Logs { get; }

    /// <summary>The rounds of each run, since round numbers mean nothing across runs.</summary>
    public RoundLog[][] Runs { get; }
    public RoundLog[] Outliers { get; }

    /// <summary>Rows whose figure is zero, negative or no finite number.</summary>
    public int Unusable { get; }

    public bool IsAbsent => Rounds.Length == 0 && Unusable == 0;

    /// <summary>The limits also keep the ratio of any two such values finite.</summary>
    public static bool HasLogarithm(double? value) => value is > 1e-30 and < 1e30;

    private static RoundLog Merge(IEnumerable<RoundLog> same) => same.Count() == 1 ? same.First() : same.First() with { Log = same.Average(one => one.Log) };

    /// <summary>An outlier is also at least 30% off the median, since among a few rounds the score alone finds too many.</summary>
    private RoundLog[] FindOutliers()
    {
        double median = Statistics.Median(Logs), limit = Math.Max(LeastOutlier, Statistics.OutlierDistance(Logs.Select(log => log - median)));
        return Array.FindAll(Rounds, round => Math.Abs(round.Log - median) > limit);
    }
}
