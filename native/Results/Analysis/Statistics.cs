using MathNet.Numerics.Statistics;

namespace SsdBench.Analysis;

internal static class Statistics
{
    public static double Median(IEnumerable<double> values) => Median(values.Select(value => (double?)value)) ?? double.NaN;

    /// <summary>The median of the values that are known and finite, if any is. They are halved first, so that the mean of two huge ones is finite.</summary>
    public static double? Median(IEnumerable<double?> values) =>
        values.Where(value => double.IsFinite(value ?? double.NaN)).Select(value => value!.Value / 2).ToArray() is [_, ..] halves
            ? 2 * ArrayStatistics.MedianInplace(halves)
            : null;

    /// <summary>How far from the median an outlier begins: at Iglewicz and Hoaglin's modified z-score of 3.5.</summary>
    public static double OutlierDistance(IEnumerable<double> fromMedian) => 3.5 * Median(fromMedian.Select(Math.Abs)) / 0.6745;

    /// <summary>Holm's step-down correction, in the order given.</summary>
    public static double[] Holm(double[] p)
    {
        double[] adjusted = new double[p.Length];
        double highest = 0;
        int left = p.Length;
        foreach (int index in Enumerable.Range(0, p.Length).OrderBy(index => p[index]))
        {
            adjusted[index] = highest = Math.Min(1, Math.Max(highest, p[index] * left--));
        }

        return adjusted;
    }

    /// <summary>
    /// The change from the first round to the last in percent, by one least-squares slope through series that each keep
    /// their own level. Null unless it is significant at <paramref name="alpha"/> and at least 5%.
    /// </summary>
    public static double? Drift(IEnumerable<RoundLog[]> series, double alpha)
    {
        double xx = 0, xy = 0, yy = 0, span = 0, freedom = -1;
        foreach (RoundLog[] rounds in series.Where(rounds => rounds.Length >= 3))
        {
            double[] x = Array.ConvertAll(rounds, round => (double)round.Round!.Value);
            double middle = x.Average(), level = rounds.Average(round => round.Log);
            for (int i = 0; i < x.Length; i++)
            {
                double dx = x[i] - middle, dy = rounds[i].Log - level;
                (xx, xy, yy) = (xx + dx * dx, xy + dx * dy, yy + dy * dy);
            }

            span = Math.Max(span, x.Max() - x.Min());
            freedom += x.Length - 1;
        }

        if (freedom < 1)
        {
            return null;
        }

        var slope = new LogEstimate(xy / xx, Math.Sqrt(Math.Max(0, yy - xy * xy / xx) / freedom / xx), freedom);
        double percent = 100 * (Ratio(slope.Mean * span)!.Value - 1);
        return Math.Abs(percent) >= 5 && slope.P < alpha ? percent : null;
    }

    /// <summary>Back from a logarithm. Two wild rounds can give an interval too wide for a double, so it is held finite.</summary>
    public static double? Ratio(double? log) => log is null ? null : Math.Exp(Math.Clamp(log.Value, -200, 200));
}
