using SsdBench.Analysis;
using static SsdBench.Reports.Prose;

namespace SsdBench.Reports.Sections;

/// <summary>How long requests wait. Traces have a table of their own under Findings.</summary>
internal static class LatencySection
{
    private const int MostCharts = 8, MostScenarios = 8;

    private static readonly (Figure Figure, string Colour)[] Drawn =
        [(Figure.Named("LatencyP50Ms"), Palette.Sky), (Figure.Named("LatencyP99Ms"), Palette.Blue), (Figure.Named("LatencyP999Ms"), Palette.Orange)];

    public static Block?[] Of(ReportData data)
    {
        var columns = Figure.All.Where(figure => figure.Table == "Latency").Select(FigureColumn.Median);
        Chart[] charts = [.. data.Results.Where(result => result.Median(row => row.LatencyP99Ms) is not null)
            .GroupBy(result => result.Workload).Take(MostCharts + 1).Select(same => ChartOf(data, [.. same]))];
        return Topic("How long a request waits", "In milliseconds (ms), as medians of the rounds; shorter is better. Half of the requests, "
            + "99% and 99.9% of them were answered within the time shown. The last two are the pauses that a user notices.",
        [
            FigureColumn.List(data, data.Results.Where(result => !result.Traits.IsTrace), columns).Trim(),
            .. AtMost(MostCharts, charts, $"The first {MostCharts} workloads are drawn."),
        ]);
    }

    private static Chart ChartOf(ReportData data, WorkloadResult[] all)
    {
        WorkloadResult[] results = [.. all.Take(MostScenarios)];
        string title = BarCharts.Title(data, all[0].Workload) + (results.Length < all.Length ? $": the first {results.Length} of {all.Length}" : "");
        return new(ChartKind.Bars, title, "Milliseconds")
        {
            ValueKind = CellKind.Fine,
            Categories = [.. ScenarioText.Labels([.. results.Select(result => result.Scenario)])],
            Series = [.. Drawn.Select(one => new ChartSeries(one.Figure.Heading!, one.Colour, [.. results.Select(result => result.Median(one.Figure))]))
                .Where(series => series.Values.Any(value => value is not null))],
        };
    }
}
