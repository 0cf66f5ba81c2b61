using System.Text.Json;
using SsdBench.Analysis;
using SsdBench.Store;
using SsdBench.Sustained;
using static SsdBench.Reports.Prose;

namespace SsdBench.Reports.Sections;

/// <summary>Charts of the samples of long workloads, and of sweeps.</summary>
internal static class CurveSection
{
    private const int MostSets = 12, MaxLines = 4, Buckets = 250;
    private const double AverageSeconds = 30, LongSeconds = 240;

    private static readonly (string What, string Unit, Func<Sample, double?> Read)[] Measures =
        [("speed", "MB/s", one => one.MBps), ("latency", "ms", one => one.LatencyMs), ("temperature", "\u00B0C", one => one.TemperatureC)];

    public static Block?[] Of(ReportData data, Sweeps sweeps)
    {
        List<string> problems = [];
        SeriesFile[][] sets = Choose(data);
        Chart[] charts = [.. sets.Take(MostSets).SelectMany(set => ChartsOf(set, [.. set.Select(file => Read(file, problems))]))];
        return
        [
            .. Topic("Long workloads", "How the drive behaves as the work goes on. Pale lines are single samples. "
                + "A long series is thinned for drawing, and keeps the lowest and highest sample of every stretch.",
            [
                .. charts,
                .. problems.Select(Small),
                sets.Length > MostSets ? Small($"The first {MostSets} of {sets.Length} sets of curves are drawn. Export fewer rows to see the others.") : null,
            ]),
            .. Topic("Sweeps", "How speed changes with one thing: the number of requests that wait at once (queue depth), "
                + "the threads that send them, their size, or the share of writes. Higher is faster.", sweeps.Charts),
            sweeps.IsCut ? Small("There are more sweeps or scenarios than are drawn. Export fewer rows to see the others.") : null,
        ];
    }

    /// <summary>At most about 500 points: both ends, and the lowest and highest of each stretch, so that no dip or spike is lost.</summary>
    public static ChartPoint[] Thin(ChartPoint[] points) => points.Length <= 2 * Buckets ? points :
    [
        .. points.Chunk(((points.Length - 1) / Buckets) + 1)
            .SelectMany(stretch => new[] { stretch.MinBy(point => point.Y)!, stretch.MaxBy(point => point.Y)! }.OrderBy(point => point.X))
            .Prepend(points[0]).Append(points[^1]).Distinct(),
    ];

    /// <summary>The rows to draw, in sets that share a chart: the first round of each scenario, and more rounds if there is room.</summary>
    private static SeriesFile[][] Choose(ReportData data)
    {
        // Listing each folder once is cheaper than asking for every row's file.
        var files = data.Runs.Where(run => Directory.Exists(run.SeriesFolder)).ToDictionary(run => run.Path, run =>
            Directory.GetFiles(run.SeriesFolder, "*.json", new EnumerationOptions()).ToLookup(Path.GetFileNameWithoutExtension));
        string? FileOf(Measurement row) => files.GetValueOrDefault(row.Source ?? "")?[$"{row.Sequence}"].FirstOrDefault();
        IEnumerable<SeriesFile[]> SetsOf(WorkloadResult[] results) => results.Zip(ScenarioText.Labels([.. results.Select(result => result.Scenario)]))
            .SelectMany(one => one.First.Rows.Where(row => FileOf(row) is not null).Take(Math.Max(1, MaxLines / results.Length)).Select((row, at) =>
                new SeriesFile(FileOf(row)!, row, Words.Commas([one.Second, one.First.Rows.Count > 1 ? $"round {row.Round ?? at + 1}" : null]))))
            .Chunk(MaxLines);

        // Every workload gets a chart before any gets its second.
        return [.. data.Results.Where(result => result.Rows.Exists(row => FileOf(row) is not null)).GroupBy(result => result.Workload)
            .SelectMany(same => SetsOf([.. same]).Select((set, at) => (set, at))).OrderBy(item => item.at).Select(item => item.set)];
    }

    private static Sample[] Read(SeriesFile file, List<string> problems)
    {
        try
        {
            return RecordLog.ReadSeries(file.Path);
        }
        catch (Exception fault) when (fault is UnreadableInputException or JsonException or IOException or UnauthorizedAccessException)
        {
            problems.Add($"The curve of {file.Row.Workload} ({file.Name}) cannot be read: {fault.Message.Trim()}");
            return [];
        }
    }

    /// <summary>Speed, and beside it latency and temperature where the samples have them.</summary>
    private static IEnumerable<Chart> ChartsOf(SeriesFile[] set, Sample[][] series)
    {
        bool isFill = WorkloadTraits.Of(set.Select(file => file.Row)).IsFill;
        double longest = series.SelectMany(samples => samples).Select(sample => sample.Seconds).Append(0).Max();
        (string timeUnit, int unitSeconds) = longest > 600 ? ("Minutes", 60) : ("Seconds", 1);

        // A fill is pooled as it is in the search for its drop, or bursts of a millisecond would set the scale.
        Curve[] curves = Array.ConvertAll(series, samples => new Curve(isFill && Drop.CanShow(samples) ? Drop.MergeShortSamples(samples) : samples));
        return Measures.Select(measure =>
        {
            bool isAveraged = measure.What == "speed" && longest >= LongSeconds;
            string title = $"{Study.WorkloadOf(set[0].Row)}: {measure.What}{(isAveraged ? ", with its 30 s moving average" : "")}";
            var chart = new Chart(ChartKind.Curves, title, measure.Unit) { CategoryTitle = isFill ? "Gigabytes written" : timeUnit };
            foreach ((Curve curve, SeriesFile file, string colour) in curves.Zip(set, Palette.Lines))
            {
                double[] x = [.. curve.Samples.Select((sample, at) => isFill ? curve.Megabytes(0, at + 1) / 1000 : sample.Seconds / unitSeconds)];
                AddLine(chart, isAveraged ? file.Name + ", samples" : file.Name, colour, x, curve.Samples.Select(measure.Read), isAveraged);
                AddLine(chart, file.Name, colour, x, isAveraged ? MovingAverage(curve) : [], false);
            }

            return chart;
        }).Where(chart => chart.Series.Count > 0);
    }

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

    /// <summary>The data moved in the last 30 seconds, over that time.</summary>
    private static IEnumerable<double?> MovingAverage(Curve curve)
    {
        for (int first = 0, last = 0; last < curve.Count; last++)
        {
            while (first < last && curve.Samples[first].Seconds <= curve.Samples[last].Seconds - AverageSeconds)
            {
                first++;
            }

            yield return curve.MBps(first, last + 1);
        }
    }

    /// <summary>The file that has a row's samples, and its name in a legend.</summary>
    private sealed record SeriesFile(string Path, Measurement Row, string Name);
}
