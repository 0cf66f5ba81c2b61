using MathNet.Numerics.Statistics;
using SsdBench.Analysis;
using static SsdBench.Reports.Prose;
using static SsdBench.Reports.Sections.FigureColumn;

namespace SsdBench.Reports.Sections;

/// <summary>Tables that only some workloads have.</summary>
internal static class FindingSection
{
    public static Block?[] Of(ReportData data) =>
    [
        .. Topic("Sustained work", "The fast (SLC) cache is how much the drive takes at full speed before its speed drops. Steady speed is where "
            + "random writes settle, and consistency is how even they stay. Recovered is the share of its fresh speed that the drive regained. "
            + "A stall is how long reads waited after a large file was deleted. A drive throttles when it slows down to keep cool.",
            [List(data, data.Results, Figure.All.Where(figure => figure.Table == "Sustained").SelectMany(SustainedColumns)).Trim()]),
        .. Topic("Application traces", "A trace replays a program's reads and writes without its pauses. Synthetic traces are generated, "
            + "not recorded. The geometric mean gives each trace the same weight.", [Traces(data)]),
        .. Topic("Many files", "A file system hands out space in whole clusters, so small files can take far more room than their data.", [Files(data)]),
        .. Topic("Best pass beside the median", "CrystalDiskMark shows the best of its passes. The median is what to expect.", [BestPass(data)]),

        // A figure that names any other table gets that table here, under that name.
        .. Figure.All.Where(figure => figure.Table is not (null or "Sustained" or "Latency")).GroupBy(figure => figure.Table!)
            .SelectMany(table => Topic(table.Key, null, [List(data, data.Results, table.Select(Median)).Trim()])),
    ];

    private static FigureColumn[] SustainedColumns(Figure figure) => (figure.Name, Median(figure)) switch
    {
        // Where the fast cache explains a drop, its own column has the figure.
        (nameof(Measurement.DropAfterBytes), var drop) =>
            [drop with { Of = result => result.Median(row => row.SlcCacheBytes) is null ? drop.Of(result) : null }],
        (nameof(Measurement.SecondPassMBps), var pass) =>
            [pass, new("Both passes (s)", CellKind.Figure, result => pass.Of(result) is null ? null : result.Median(row => row.Seconds))],
        (_, var column) => [column],
    };

    private static Table Files(ReportData data) => List(
        data,
        data.Results.Where(result => !result.Traits.HasLargeFiles && result.Median(row => row.FilesPerSecond ?? row.AllocatedBytes) is not null),
        [Median("Files") with { Kind = CellKind.Whole }, Median("FilesPerSecond"), Median("Bytes"), Median("AllocatedBytes")]).Trim();

    /// <summary>For block workloads that ran more than once, in rounds or in passes.</summary>
    private static Table BestPass(ReportData data) => List(
        data,
        data.Results.Where(result => result.Highest(row => row.BestMBps) is not null || (result.Rows.Count > 1 && result.Traits.Shape is not null)),
        [
            Median(Figure.Speed) with { Title = "Median (MB/s)" },
            new("Best pass (MB/s)", CellKind.Figure, result => result.Highest(row => row.BestMBps) ?? result.Highest(row => row.MBps)),
            Median(Figure.Iops) with { Title = "Median (requests a second)" },
            new("Best pass (requests a second)", CellKind.Figure, result => result.Highest(row => row.BestIops) ?? result.Highest(row => row.Iops)),
        ]).Trim();

    /// <summary>Replayed traces, and their geometric mean for each scenario that ran them all. Synthetic and recorded ones are not mixed.</summary>
    private static Table Traces(ReportData data)
    {
        FigureColumn[] columns = [Median(Figure.Speed) with { Title = "Bandwidth (MB/s)" }, Median("LatencyMeanMs") with { Title = "Mean access time (ms)" }];
        WorkloadResult[] results = Array.FindAll(data.Results, result => result.Rows.Count > 0 && result.Traits.IsTrace);
        Table table = List(data, results, columns);
        foreach (var kind in results.GroupBy(result => result.Traits.IsSynthetic).Where(_ => table.Rows.Count > 0))
        {
            int count = kind.DistinctBy(result => result.Workload).Count();
            foreach (var scenario in kind.GroupBy(result => result.Scenario).Where(scenario => count > 1 && scenario.Count() == count))
            {
                IEnumerable<object?> means = columns.Select(column => (object?)GeometricMean([.. scenario.Select(result => column.Of(result) ?? 0)]));
                table.Add(["Geometric mean", $"Of the {count} {(kind.Key ? "synthetic" : "recorded")} traces", scenario.Key.Label, .. means]);
            }
        }

        return table.Trim();
    }

    private static double? GeometricMean(double[] values) => values.Min() > 0 ? ArrayStatistics.GeometricMean(values) : null;
}
