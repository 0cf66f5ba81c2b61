using System;
using System.Collections.Generic;
using System.Linq;

namespace SsdBench.Reports;

/// <summary>A row that has a series, and its name in a legend. The samples are read only for the rows that are drawn.</summary>
public sealed class Curve(Measurement row, string name)
{
    public Measurement Row { get; } = row;
    public string Name { get; } = name;
    public Sample[] Samples { get; set; } = [];
}

/// <summary>Charts of the series of long workloads.</summary>
public static class Curves
{
    private const int MaxLines = 4;
    private const int Buckets = 250;
    private const double AverageSeconds = 30;
    private const double LongSeconds = 240;

    /// <summary>The rows to draw, in groups that share a chart: the first round of each setup, and more rounds if there is room.</summary>
    /// <param name="sequences">For each run folder, the rows that have a series.</param>
    public static List<Curve[]> Choose(Grid grid, Dictionary<string, HashSet<int>> sequences)
    {
        bool HasSeries(Measurement row) => row.Sequence is { } number && sequences.GetValueOrDefault(row.Source ?? "")?.Contains(number) == true;
        var groups = new List<Curve[]>();
        foreach (var workload in grid.Cells.Where(cell => cell.Ok.Exists(HasSeries)).GroupBy(cell => cell.Workload))
        {
            Cell[] cells = [.. workload];
            string[] names = BarCharts.Labels([.. cells.Select(cell => cell.Setup)]);
            int rounds = Math.Max(1, MaxLines / cells.Length);
            IEnumerable<Curve> curves = cells.SelectMany((cell, at) => cell.Ok.Where(HasSeries).Take(rounds).Select((row, pass) =>
                new Curve(row, Wording.Join([names[at], cell.Ok.Count > 1 ? $"round {row.Round ?? pass + 1}" : null]))));
            groups.AddRange(curves.Chunk(MaxLines));
        }

        // Every workload gets a chart before any gets its second.
        return [.. groups.GroupBy(group => group[0].Row.Workload).SelectMany(same => same.Select((group, at) => (group, at)))
            .OrderBy(item => item.at).Select(item => item.group)];
    }

    /// <summary>Speed, and beside it latency and temperature where the samples have them.</summary>
    public static IEnumerable<Chart> Of(Curve[] curves)
    {
        string workload = Study.WorkloadOf(curves[0].Row);
        bool isFill = WorkloadTraits.Of(curves.Select(curve => curve.Row)).IsFill;
        double longest = curves.SelectMany(curve => curve.Samples).Select(sample => sample.Seconds).Append(0).Max();
        (string What, string Unit, Func<Sample, double?> Read)[] measures =
            [("speed", "MB/s", one => one.MBps), ("latency", "ms", one => one.LatencyMs), ("temperature", "\u00B0C", one => one.TemperatureC)];
        foreach ((string what, string unit, Func<Sample, double?> read) in measures)
        {
            bool isAveraged = what == "speed" && longest >= LongSeconds;
            var chart = new Chart(ChartKind.Curves, $"{workload}: {what}{(isAveraged ? ", with its 30 s moving average" : "")}", unit)
            {
                CategoryTitle = isFill ? "Gigabytes written" : longest > 600 ? "Minutes" : "Seconds",
            };
            for (int at = 0; at < curves.Length; at++)
            {
                // A fill is drawn as the search for its drop sees it: bursts of a millisecond would set the scale.
                Sample[] samples = curves[at].Samples;
                samples = isFill && Sustained.Drop.CanShow(samples) ? [.. Sustained.Drop.Pool(samples)] : samples;
                double[] x = isFill ? Gigabytes(samples) : [.. samples.Select(sample => sample.Seconds / (longest > 600 ? 60 : 1))];
                (string name, string colour) = (curves[at].Name, Palette.Lines[at]);
                AddLine(chart, isAveraged ? name + ", samples" : name, colour, x, samples.Select(read), isAveraged);
                AddLine(chart, name, colour, x, isAveraged ? MovingAverage(samples) : [], false);
            }

            if (chart.Series.Count > 0)
            {
                yield return chart;
            }
        }
    }

    /// <summary>At most about 500 points: both ends, and the lowest and highest of each stretch, so that no dip or spike is lost.</summary>
    public static ChartPoint[] Thin(ChartPoint[] points) => points.Length <= 2 * Buckets ? points :
    [
        .. points.Chunk(((points.Length - 1) / Buckets) + 1)
            .SelectMany(stretch => new[] { stretch.MinBy(point => point.Y)!, stretch.MaxBy(point => point.Y)! }.OrderBy(point => point.X))
            .Prepend(points[0]).Append(points[^1]).Distinct(),
    ];

    private static void AddLine(Chart chart, string name, string colour, double[] x, IEnumerable<double?> y, bool isFaint)
    {
        ChartPoint[] points = Thin([.. x.Zip(y, (at, value) => new ChartPoint(at, value ?? double.NaN))
            .Where(point => double.IsFinite(point.X) && double.IsFinite(point.Y))]);
        if (points.Length > 0)
        {
            chart.Series.Add(new(name, colour, [.. points.Select(point => (double?)point.Y)])
            {
                X = [.. points.Select(point => (double?)point.X)],
                IsFaint = isFaint,
                HasMarkers = points.Length < 12,
            });
        }
    }

    private static double Megabytes(Sample[] samples, int at) => samples[at].MBps * (samples[at].Seconds - Start(samples, at));

    private static double Start(Sample[] samples, int at) => at == 0 ? 0 : samples[at - 1].Seconds;

    private static double[] Gigabytes(Sample[] samples)
    {
        double total = 0;
        return [.. samples.Select((_, at) => (total += Megabytes(samples, at)) / 1000)];
    }

    /// <summary>The data moved in the last 30 seconds, over that time.</summary>
    private static IEnumerable<double?> MovingAverage(Sample[] samples)
    {
        double megabytes = 0;
        for (int first = 0, last = 0; last < samples.Length; last++)
        {
            megabytes += Megabytes(samples, last);
            for (; samples[first].Seconds <= samples[last].Seconds - AverageSeconds && first < last; first++)
            {
                megabytes -= Megabytes(samples, first);
            }

            yield return Math.Max(0, megabytes) / (samples[last].Seconds - Start(samples, first));
        }
    }
}
