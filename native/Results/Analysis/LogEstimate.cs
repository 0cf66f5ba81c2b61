using System.Collections.Concurrent;
using MathNet.Numerics.Distributions;

namespace SsdBench.Analysis;

/// <summary>A mean of logarithms, or a difference of two, with its standard error and degrees of freedom. A single value has none of those.</summary>
internal readonly record struct LogEstimate(double Mean, double Error, double Freedom)
{
    // Differences of logarithms this small are rounding.
    private const double Rounding = 1e-12;

    // Quantiles of Student's t are costly. Those for whole degrees of freedom come again and again.
    private static readonly ConcurrentDictionary<double, double> Quantiles = [];

    /// <summary>Half the width of the 95% interval; null for a single value.</summary>
    public double? HalfWidth => Freedom > 0 ? Error * (double.IsInteger(Freedom) ? Quantiles.GetOrAdd(Freedom, Quantile) : Quantile(Freedom)) : null;

    /// <summary>The two-sided p-value against a true value of zero.</summary>
    public double P => Math.Abs(Mean) < Rounding ? 1 : Error < Rounding ? 0 : 2 * StudentT.CDF(0, 1, Freedom, -Math.Abs(Mean) / Error);

    public static LogEstimate Of(double[] values)
    {
        double mean = values.Average(), freedom = values.Length - 1;
        double squares = values.Sum(value => (value - mean) * (value - mean));
        return new(mean, freedom == 0 ? 0 : Math.Sqrt(squares / freedom / values.Length), freedom);
    }

    /// <summary>Welch's difference of independent estimates, each of at least two values.</summary>
    public LogEstimate Minus(LogEstimate other)
    {
        double mine = Error * Error, theirs = other.Error * other.Error, both = mine + theirs;
        double freedom = both > 0 ? both * both / (mine * mine / Freedom + theirs * theirs / other.Freedom) : Freedom + other.Freedom;
        return new(Mean - other.Mean, Math.Sqrt(both), freedom);
    }

    private static double Quantile(double freedom) => StudentT.InvCDF(0, 1, freedom, 0.975);
}
