using System;
using System.Collections.Generic;
using System.Linq;

namespace SsdBench.Reports;

/// <summary>Tables that only some workloads have. Each is null where no row gives it anything.</summary>
public static class Findings
{
    public static Table? Latency(Grid grid) => Matrix.List(grid, grid.Cells.Where(cell => !IsTrace(cell)),
    [
        Figure.Median("Mean (ms)", "LatencyMeanMs", CellKind.Fine),
        Figure.Median("Half of requests (ms)", "LatencyP50Ms", CellKind.Fine),
        Figure.Median("99% (ms)", "LatencyP99Ms", CellKind.Fine),
        Figure.Median("99.9% (ms)", "LatencyP999Ms", CellKind.Fine),
    ]);

    public static Table? Sustained(Grid grid) => Matrix.List(grid, grid.Cells,
    [
        Figure.Median("Fast cache (GB)", "SlcCacheBytes", divisor: 1e9),
        Figure.Median("Before the drop (MB/s)", "BeforeDropMBps"),
        Figure.Median("After the drop (MB/s)", "AfterDropMBps"),
        Figure.Median("Steady speed (MB/s)", "SteadyMBps"),
        Figure.Median("Steady after (s)", "SteadyAfterSeconds"),
        Figure.Median("Consistency (%)", "ConsistencyPercent"),
        Figure.Median("Recovered (%)", "RecoveredPercent"),
        Figure.Median("Stall (s)", "StallSeconds"),
        Figure.Median("Throttles after (s)", "ThrottleAfterSeconds"),
    ]);

    public static Table? Files(Grid grid) => Matrix.List(grid, grid.Cells.Where(cell => IsSmallFiles(cell) || cell.Median("AllocatedBytes") is not null),
    [
        Figure.Median("Files", "Files", CellKind.Whole),
        Figure.Median("Files a second", "FilesPerSecond"),
        Figure.Median("Data (MB)", "Bytes", divisor: 1e6),
        Figure.Median("Space taken (MB)", "AllocatedBytes", divisor: 1e6),
    ]);

    /// <summary>For block workloads that ran more than once.</summary>
    public static Table? BestPass(Grid grid)
    {
        HashSet<string> workloads = [.. grid.Workloads.Where(name => BlockShape.Parse(name) is not null)];
        return Matrix.List(grid, grid.Cells.Where(cell => cell.Ok.Count > 1 && workloads.Contains(cell.Workload)),
        [
            Figure.Median("Median (MB/s)", "MBps"),
            Figure.Highest("Best pass (MB/s)", "MBps"),
            Figure.Median("Median (requests a second)", "Iops"),
            Figure.Highest("Best pass (requests a second)", "Iops"),
        ]);
    }

    /// <summary>Replayed traces, and their geometric mean for each setup that ran them all. Synthetic and recorded ones are not mixed.</summary>
    public static Table? Traces(Grid grid)
    {
        Figure[] figures = [Figure.Median("Bandwidth (MB/s)", "MBps"), Figure.Median("Mean access time (ms)", "LatencyMeanMs", CellKind.Fine)];
        Cell[] cells = [.. grid.Cells.Where(cell => cell.Ok.Count > 0 && IsTrace(cell))];
        Table? table = Matrix.List(grid, cells, figures, isTrimmed: false);
        foreach (IGrouping<bool, Cell> kind in cells.GroupBy(cell => Wording.IsSynthetic(cell.Workload)))
        {
            int count = kind.DistinctBy(cell => cell.Workload).Count();
            foreach (IGrouping<Setup, Cell> setup in kind.GroupBy(cell => cell.Setup).Where(setup => count > 1 && setup.Count() == count))
            {
                IEnumerable<object?> means = figures.Select(figure => (object?)GeometricMean([.. setup.Select(figure.Of)]));
                table?.Add((object?[])["Geometric mean", $"Of the {count} {(kind.Key ? "synthetic" : "recorded")} traces", setup.Key.Label, .. means]);
            }
        }

        return table?.Trim();
    }

    /// <summary>What the rows that count have to say besides their figures, such as that a fill saw no drop.</summary>
    public static Table? Remarks(Grid grid)
    {
        var table = new Table([new("Workload"), new("Note")]);
        var notes = grid.Cells.SelectMany(cell => cell.Ok.Where(row => !string.IsNullOrEmpty(row.Note)).Select(row => (cell, row.Note)));
        foreach (var note in notes.GroupBy(item => item.Note, item => item.cell).Take(200))
        {
            string? where = grid.Setups.Length > 1 && note.All(cell => cell.Setup == note.First().Setup) ? note.First().Setup.Label : null;
            table.Add((object?[])[Words.List(note.Select(cell => cell.Workload)) + (where is null ? "" : $" ({where})"), note.Key]);
        }

        return table.Rows.Count == 0 ? null : table;
    }

    private static bool IsTrace(Cell cell) => cell.Workload.StartsWith("trace-", StringComparison.OrdinalIgnoreCase);

    private static bool IsSmallFiles(Cell cell) => cell.Median("FilesPerSecond") is not null && !cell.Workload.StartsWith("file-", StringComparison.Ordinal);

    private static double? GeometricMean(double?[] values) =>
        Array.TrueForAll(values, value => value > 0) ? Math.Exp(values.Average(value => Math.Log(value!.Value))) : null;
}
