using System;
using System.Collections.Generic;
using System.Linq;

namespace SsdBench.Reports;

/// <summary>The comparisons of one factor, as a table and as charts.</summary>
public static class Verdicts
{
    private const int MaxBars = 16;

    private static readonly (string Verdict, string Colour)[] Colours =
        [("Faster", Palette.Blue), ("Slower", Palette.Vermilion), ("Same", Palette.Sky), ("Inconclusive", Palette.Grey)];

    /// <summary>On both clocks, and in requests a second for the workloads that have no speed in MB/s.</summary>
    public static Comparison[] Of(Grid grid, Analyst analyst, string factor)
    {
        HashSet<string> workloads = [.. grid.Rows.Where(row => row is { MBps: null, Iops: not null }).Select(Study.WorkloadOf)];
        Comparison[] requests = workloads.Count == 0 ? [] : analyst.Compare(factor, null, ["Iops"], Judge.UsualTolerance);
        return [.. analyst.CompareAsUsual(factor), .. requests.Where(row => workloads.Contains(row.Workload))];
    }

    /// <summary>A note that every row has is said once, above the table.</summary>
    public static IEnumerable<Block> TableOf(Grid grid, Comparison[] comparisons)
    {
        string? shared = comparisons.Length > 1 && comparisons.All(row => row.Note == comparisons[0].Note) ? comparisons[0].Note : null;
        var table = new Table([
            new("Workload"), new("Comparison", CellKind.Detail), new("Where", CellKind.Detail), new("Measure", CellKind.Detail),
            new("Ratio", CellKind.Ratio), new("Verdict"), new("Rounds", CellKind.Whole), new("95% low", CellKind.Ratio),
            new("95% high", CellKind.Ratio), new("Note", CellKind.Remark)]);
        foreach (Comparison row in comparisons)
        {
            string where = Wording.Join([Drive(grid, row), .. Held(grid, row)]);
            string? note = shared is null ? row.Note : null;
            table.Add([
                row.Workload, Pair(row), where, Measure(row), row.Ratio, row.Verdict, row.Samples, row.RatioLow, row.RatioHigh, note]);
        }

        // The tables of all factors share a sheet's columns, so only the last can go.
        while (table.IsEmpty(table.Columns.Count - 1))
        {
            table.Columns.RemoveAt(table.Columns.Count - 1);
        }

        table = table.Trim(keepsEmpty: true);
        return shared is null ? [table] : [new Paragraph(TextStyle.Small, $"For each of these: {shared}"), table];
    }

    /// <summary>A chart for each drive, pair of levels and measure, all on one scale so that they can be compared by eye.</summary>
    public static Chart[] ChartsOf(Grid grid, Comparison[] comparisons, int most)
    {
        Chart[] charts = [.. comparisons.Where(row => row.Ratio is > 0)
            .GroupBy(row => new { Drive = Drive(grid, row), row.Candidate, row.Baseline, row.Metric })
            .SelectMany(group => Parts([.. group]).Select(rows => ChartOf(grid, rows, group.Key.Drive)))
            .Take(most)];
        ChartScale? scale = charts.Length == 0 ? null : ChartScale.OfRatios([.. charts.SelectMany(chart => chart.Series)]);
        Array.ForEach(charts, chart => chart.SharedScale = scale);
        return charts;
    }

    /// <summary>A long chart is split by what was held equal, and then into even parts.</summary>
    private static IEnumerable<Comparison[]> Parts(Comparison[] rows) => rows
        .GroupBy(row => rows.Length > MaxBars ? row.Context : "")
        .SelectMany(part => part.Chunk((part.Count() - 1) / (((part.Count() - 1) / MaxBars) + 1) + 1));

    private static Chart ChartOf(Grid grid, Comparison[] rows, string? drive)
    {
        string[] shared = [.. Held(grid, rows[0]).Where(level => rows.All(row => Held(grid, row).Contains(level)))];
        string where = Wording.Join([drive, .. shared]);
        string title = $"{Measure(rows[0])}: {Pair(rows[0])}" + (where.Length > 0 ? $" ({where})" : "");
        var chart = new Chart(ChartKind.Ratios, title, "Ratio (1\u00D7 is no difference)");
        chart.Categories.AddRange(rows.Select(row => Wording.Join([row.Workload, .. Held(grid, row).Except(shared)])));
        foreach ((string verdict, string colour) in Colours.Where(pair => rows.Any(row => row.Verdict == pair.Verdict)))
        {
            Comparison?[] own = [.. rows.Select(row => row.Verdict == verdict ? row : null)];
            chart.Series.Add(new(verdict, colour, [.. own.Select(row => row?.Ratio)])
            {
                Low = [.. own.Select(row => row?.RatioLow)],
                High = [.. own.Select(row => row?.RatioHigh)],
            });
        }

        return chart;
    }

    private static string? Drive(Grid grid, Comparison row) => row.Factor == "DriveName" || grid.Drives.Length == 1 ? null : row.DriveLabel;

    private static string Measure(Comparison row) => Words.Capital(Metric.Named(row.Metric).Noun);

    private static string Pair(Comparison row) => $"{Terms.Level(row.Factor, row.Candidate)} over {Terms.Level(row.Factor, row.Baseline)}";

    /// <summary>The settings that were held equal, of those that vary in the report.</summary>
    private static IEnumerable<string> Held(Grid grid, Comparison row) => grid.Varying
        .Select(factor => factor switch
        {
            "DriveName" => null,
            "LinkLabel" => row.LinkLabel,
            _ => Terms.Level(factor, row.Held[factor]),
        })
        .Append(row.BaselineState).OfType<string>().Where(level => level.Length > 0);
}
