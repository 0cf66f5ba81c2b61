using System;
using System.Collections.Generic;
using System.Linq;

namespace SsdBench.Reports;

public static class BarCharts
{
    private const int MaxBars = 16;

    /// <summary>The setups of one workload side by side, with the durable speed beside the apparent where there is one.</summary>
    public static Chart? OfWorkload(Grid grid, string workload)
    {
        Cell[] all = grid.CellsOf(workload);
        string metric = all.Count(cell => cell.Median("Iops") is not null) > all.Count(cell => cell.Median("MBps") is not null) ? "Iops" : "MBps";
        Cell[] measured = [.. all.Where(cell => cell.Median(metric) is not null)];
        if (measured.Length == 0)
        {
            return null;
        }

        Cell[] cells = measured.Length > MaxBars ? [.. measured.OrderByDescending(cell => cell.Median(metric)).Take(MaxBars)] : measured;
        string title = Title(grid, workload) + (cells.Length < measured.Length ? $": the fastest {MaxBars} of {measured.Length}" : "");
        return Bars(title, cells, Labels([.. cells.Select(cell => cell.Setup)]), metric);
    }

    /// <summary>A chart for each workload. Those that ran in one setup alone would each be a single bar, so they share a chart.</summary>
    public static IEnumerable<Chart> OfWorkloads(Grid grid, IEnumerable<string> workloads)
    {
        var alone = new List<Cell>();
        foreach (string workload in workloads)
        {
            if (Array.FindAll(grid.CellsOf(workload), cell => cell.Ok.Count > 0) is [var only] && only.Median("MBps") is not null)
            {
                alone.Add(only);
            }
            else if (OfWorkload(grid, workload) is { } chart)
            {
                yield return chart;
            }
        }

        foreach (Cell[] cells in alone.GroupBy(cell => cell.Setup).SelectMany(same => same.Chunk(MaxBars)))
        {
            yield return Bars(cells[0].Setup.Label, cells, [.. cells.Select(cell => cell.Workload)], "MBps");
        }
    }

    /// <summary>The usual and the worst waits in each setup, for the first few workloads that have them.</summary>
    public static Chart[] OfLatency(Grid grid, int most) =>
    [
        .. grid.Cells.Where(cell => cell.Median("LatencyP99Ms") is not null).Select(cell => cell.Workload).Distinct().Take(most)
            .Select(workload => LatencyOf(grid, workload)),
    ];

    private static Chart Bars(string title, Cell[] cells, string[] labels, string metric)
    {
        var chart = new Chart(ChartKind.Bars, title, metric == "Iops" ? "Requests a second" : "MB/s");
        chart.Categories.AddRange(labels);
        double?[] durable = [.. cells.Select(cell => cell.Median("DurableMBps"))];
        bool hasBoth = metric == "MBps" && durable.Any(speed => speed is not null);
        double?[] speeds = [.. cells.Select(cell => cell.Median(metric))];
        chart.Series.Add(hasBoth ? new("Apparent: until the copy returns", Palette.Orange, speeds) : new(chart.ValueTitle, Palette.Blue, speeds));
        if (hasBoth)
        {
            chart.Series.Add(new("Durable: until the drive has it all", Palette.Blue, durable));
        }

        return chart;
    }

    private static Chart LatencyOf(Grid grid, string workload)
    {
        Cell[] all = [.. grid.CellsOf(workload).Where(cell => cell.Median("LatencyP99Ms") is not null)];
        Cell[] cells = [.. all.Take(MaxBars / 2)];
        string title = Title(grid, workload) + (cells.Length < all.Length ? $": the first {cells.Length} of {all.Length}" : "");
        var chart = new Chart(ChartKind.Bars, title, "Milliseconds") { ValueKind = CellKind.Fine };
        chart.Categories.AddRange(Labels([.. cells.Select(cell => cell.Setup)]));
        (string Metric, string Name, string Colour)[] ranks =
            [("LatencyP50Ms", "Half of requests", Palette.Sky), ("LatencyP99Ms", "99%", Palette.Blue), ("LatencyP999Ms", "99.9%", Palette.Orange)];
        chart.Series.AddRange(ranks.Select(rank => new ChartSeries(rank.Name, rank.Colour, [.. cells.Select(cell => cell.Median(rank.Metric))]))
            .Where(series => series.Values.Any(value => value is not null)));
        return chart;
    }

    /// <summary>The workloads that say most about a drive, first those with both clocks. With one setup, all of them in one chart.</summary>
    public static Chart[] Headlines(Grid grid, int count) => grid.Setups.Length == 1
        ? [.. OfWorkloads(grid, Typical(grid, MaxBars)).TakeLast(1)]
        : [.. Typical(grid, count).Select(workload => OfWorkload(grid, workload)).OfType<Chart>()];

    private static IEnumerable<string> Typical(Grid grid, int count) => grid.Cells
        .Where(cell => (cell.Median("MBps") ?? cell.Median("Iops")) is not null)
        .GroupBy(cell => cell.Workload)
        .OrderByDescending(cells => cells.Any(cell => cell.Median("DurableMBps") is not null))
        .ThenByDescending(cells => IsEveryday(cells.First()))
        .Select(cells => cells.Key)
        .Take(count);

    /// <summary>Writing or reading one large file, or writing small ones.</summary>
    private static bool IsEveryday(Cell cell) => cell.Traits is { Operation: "Write", Pattern: "SmallFiles" }
        || (cell.Traits is { Operation: "Write" or "Read", HasLargeFiles: true } && !cell.Ok.Exists(row => row.Threads > 1));

    /// <summary>Names for setups that leave out what they have in common.</summary>
    internal static string[] Labels(Setup[] setups)
    {
        int[] telling = Grid.Telling(setups);
        return [.. setups.Select(setup => Grid.Describe(setup, telling) is { Length: > 0 } label ? label : setup.Label)];
    }

    internal static string Title(Grid grid, string workload) =>
        (Wording.Workload(workload) ?? grid.Describe(workload)) is { Length: <= 70 } text ? $"{text.TrimEnd('.')} ({workload})"
        : grid.TraitsOf(workload).IsSynthetic ? $"Synthetic trace ({workload})"
        : workload;
}
