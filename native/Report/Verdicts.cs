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

    /// <summary>Comparisons in requests a second, for the workloads that have no speed in MB/s.</summary>
    public static Comparison[] ByRequests(Grid grid, Analyst analyst, string factor)
    {
        HashSet<string> workloads = [.. grid.Rows.Where(row => row is { MBps: null, Iops: not null }).Select(Study.WorkloadOf)];
        return workloads.Count == 0 ? [] : [.. analyst.Compare(factor, null, ["Iops"], Judge.UsualTolerance).Where(row => workloads.Contains(row.Workload))];
    }

    /// <summary>A note that every row has is said once, above the table.</summary>
    public static IEnumerable<Block> TableOf(Grid grid, Comparison[] comparisons)
    {
        string? shared = comparisons.Length > 1 && comparisons.All(row => row.Note == comparisons[0].Note) ? comparisons[0].Note : null;
        var table = new Table([
            new("Workload"), new("Comparison", CellKind.Detail), new("Where", CellKind.Detail), new("Measure", CellKind.Detail),
            new("Ratio", CellKind.Ratio), new("Verdict"), new("Rounds", CellKind.Whole), new("95% low", CellKind.Ratio),
            new("95% high", CellKind.Ratio), new("Note", CellKind.Remark)]);
        bool hasDrives = grid.Drives.Length > 1;
        foreach (Comparison row in comparisons)
        {
            string where = Wording.Join([hasDrives ? Drive(grid, row) : null, .. Held(grid, row)]);
            string? note = Words.Join(shared is null ? row.Note : null, row.Note?.Contains(row.Interaction ?? "") == true ? null : row.Interaction);
            table.Add((object?[])[
                row.Workload, Pair(row), where, Wording.Metric(row.Metric), row.Ratio, row.Verdict, row.Samples, row.RatioLow, row.RatioHigh, note]);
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
            .GroupBy(row => (Drive: grid.Drives.Length > 1 ? Drive(grid, row) : null, Pair: Pair(row), row.Metric))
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
        string title = $"{Wording.Metric(rows[0].Metric)}: {Pair(rows[0])}" + (where.Length > 0 ? $" ({where})" : "");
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

    private static string? Drive(Grid grid, Comparison row) => row.Factor == "DriveName" ? null : grid.DriveOf(row.DriveId, row.DriveName);

    private static string Pair(Comparison row) => $"{Wording.Level(row.Factor, row.Candidate)} over {Wording.Level(row.Factor, row.Baseline)}";

    /// <summary>The settings that were held equal, of those that vary in the report.</summary>
    private static IEnumerable<string> Held(Grid grid, Comparison row)
    {
        (string Factor, string? Level)[] held =
        [
            ("Link", row.Link), ("LinkLabel", row.LinkLabel), ("FileSystem", row.FileSystem), ("RemovalPolicy", row.RemovalPolicy),
            ("WriteCache", row.WriteCache), ("BufferFlush", row.BufferFlush), ("Fill", row.Fill),
        ];
        int baseline = row.Context.IndexOf("baseline with", StringComparison.Ordinal);
        return held.Where(one => grid.Varying.Contains(one.Factor)).Select(one => Wording.Level(one.Factor, one.Level))
            .Append(baseline < 0 ? "" : row.Context[baseline..]).Where(level => level.Length > 0);
    }
}
