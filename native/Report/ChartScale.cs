using System;
using System.Collections.Generic;
using System.Linq;

namespace SsdBench.Reports;

/// <summary>The range of an axis, the same in both formats. On a logarithmic axis <paramref name="Step"/> is the base.</summary>
public sealed record ChartScale(double Minimum, double Maximum, double Step, bool IsLogarithmic)
{
    public static ChartScale OfValues(Chart chart)
    {
        double[] values = [.. chart.Series.SelectMany(series => series.Values).OfType<double>()];
        if (chart.Kind != ChartKind.Ratios)
        {
            // Bars need room for the figure at their end.
            return FromZero(values, chart.Kind == ChartKind.Bars ? 1.14 : 1.02);
        }

        // The interval of two rounds can span many powers of ten. It may run off the chart rather than flatten every bar.
        double[] ends = [1, .. values, .. chart.Series.SelectMany(series => (double?[])[.. series.Low ?? [], .. series.High ?? []]).OfType<double>()];
        double low = Math.Max(ends.Min(), Math.Min(1, values.Min()) / 8);
        double high = Math.Min(ends.Max(), Math.Max(1, values.Max()) * 8);
        double step = high / low > 128 ? 10 : 2;
        return new(Math.Pow(step, Math.Floor(Math.Log(low / 1.01, step))), Math.Pow(step, Math.Ceiling(Math.Log(high * 1.01, step))), step, true);
    }

    public static ChartScale OfX(Chart chart) => FromZero([.. chart.Series.SelectMany(series => series.X ?? []).OfType<double>()], 1);

    private static ChartScale FromZero(IReadOnlyCollection<double> values, double headroom)
    {
        double low = Math.Max(values.Append(0).Min(), -1e300);
        double high = Math.Min(values.Append(0).Max(), 1e300) * headroom;
        double rough = high - low > 1e-12 ? (high - low) / 5 : 0.2;
        double power = Math.Pow(10, Math.Floor(Math.Log10(rough)));
        double step = power * (rough / power) switch { <= 1 => 1, <= 2 => 2, <= 2.5 => 2.5, <= 5 => 5, _ => 10 };
        return new(Math.Floor(low / step) * step, Math.Max(1, Math.Ceiling((high / step) - 1e-9)) * step, step, false);
    }
}
