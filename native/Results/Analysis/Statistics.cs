using System;
using System.Collections.Generic;
using System.Linq;
using Distribution = MathNet.Numerics.Distributions.StudentT;

namespace SsdBench;

/// <summary>A mean of logarithms, or a difference of two, with its standard error. Without freedom there is no interval.</summary>
internal readonly record struct Estimate(double Mean, double Error, double Freedom)
{
    public bool HasInterval => Freedom > 0;

    public static Estimate Of(double[] values)
    {
        double mean = values.Average();
        int freedom = values.Length - 1;
        double squares = values.Sum(value => (value - mean) * (value - mean));
        return new(mean, freedom == 0 ? 0 : Math.Sqrt(squares / freedom / values.Length), freedom);
    }

    /// <summary>Welch's difference of independent estimates.</summary>
    public Estimate Minus(Estimate other)
    {
        if (!HasInterval || !other.HasInterval)
        {
            return new(Mean - other.Mean, 0, 0);
        }

        double mine = Error * Error, theirs = other.Error * other.Error, both = mine + theirs;
        double freedom = both > 0 ? both * both / (mine * mine / Freedom + theirs * theirs / other.Freedom) : Freedom + other.Freedom;
        return new(Mean - other.Mean, Math.Sqrt(both), freedom);
    }
}

/// <summary>Intervals and p-values by Student's t. Quantiles are costly, so each is worked out once.</summary>
internal sealed class StudentT
{
    // Differences of logarithms this small are rounding.
    private const double Rounding = 1e-12;
    private readonly Dictionary<double, double> quantiles = [];

    /// <summary>Half the width of the 95% interval.</summary>
    internal double HalfWidth(Estimate estimate)
    {
        if (!quantiles.TryGetValue(estimate.Freedom, out double quantile))
        {
            quantiles[estimate.Freedom] = quantile = Distribution.InvCDF(0, 1, estimate.Freedom, 0.975);
        }

        return quantile * estimate.Error;
    }

    /// <summary>Two-sided, against a true value of zero.</summary>
    internal static double P(Estimate estimate) => Math.Abs(estimate.Mean) < Rounding ? 1
        : estimate.Error < Rounding ? 0
        : 2 * Distribution.CDF(0, 1, estimate.Freedom, -Math.Abs(estimate.Mean) / estimate.Error);
}

internal static class Statistics
{
    public static double Median(IEnumerable<double> values)
    {
        double[] sorted = [.. values];
        Array.Sort(sorted);
        return (sorted[(sorted.Length - 1) / 2] + sorted[sorted.Length / 2]) / 2;
    }

    /// <summary>The median of the values that are known and finite, if any is.</summary>
    public static double? Median(IEnumerable<double?> values)
    {
        List<double> known = [];
        foreach (double? value in values)
        {
            if (value is { } number && double.IsFinite(number))
            {
                known.Add(number);
            }
        }

        return known.Count > 0 ? Median(known) : null;
    }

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
    public static double? Drift(IEnumerable<Figure[]> series, double alpha)
    {
        double xx = 0, xy = 0, yy = 0, span = 0, freedom = -1;
        foreach (Figure[] rounds in series.Where(rounds => rounds.Length >= 3))
        {
            double[] x = Array.ConvertAll(rounds, figure => (double)figure.Round!.Value);
            double middle = x.Average(), level = rounds.Average(figure => figure.Log);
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

        var slope = new Estimate(xy / xx, Math.Sqrt(Math.Max(0, yy - xy * xy / xx) / freedom / xx), freedom);
        double percent = 100 * (Ratio(slope.Mean * span) - 1);
        return Math.Abs(percent) >= 5 && StudentT.P(slope) < alpha ? percent : null;
    }

    /// <summary>Back from a logarithm. Two wild rounds can give an interval too wide for a double, so it is held finite.</summary>
    public static double Ratio(double log) => Math.Exp(Math.Clamp(log, -200, 200));
}
