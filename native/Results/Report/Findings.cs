using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

namespace SsdBench.Reports;

/// <summary>Tables that only some workloads have. Each is null where no row gives it anything.</summary>
public static class Findings
{
    private static readonly Regex Amount = new("[0-9][0-9.,]*( [kMGT]?B)?");

    public static Table? Latency(Grid grid) => Matrix.List(grid, grid.Cells.Where(cell => !cell.Traits.IsTrace),
    [
        Figure.Median("Mean (ms)", "LatencyMeanMs", CellKind.Fine),
        Figure.Median("Half of requests (ms)", "LatencyP50Ms", CellKind.Fine),
        Figure.Median("99% (ms)", "LatencyP99Ms", CellKind.Fine),
        Figure.Median("99.9% (ms)", "LatencyP999Ms", CellKind.Fine),
    ]);

    public static Table? Sustained(Grid grid) => Matrix.List(grid, grid.Cells,
    [
        Figure.Median("Fast cache (GB)", "SlcCacheBytes", divisor: 1e9),
        new("Drop, perhaps from heat (GB)", CellKind.Figure,
            cell => cell.Median("SlcCacheBytes") is null ? cell.Median("DropAfterBytes") / 1e9 : null),
        Figure.Median("Before the drop (MB/s)", "BeforeDropMBps"),
        Figure.Median("After the drop (MB/s)", "AfterDropMBps"),
        Figure.Median("Second pass (MB/s)", "SecondPassMBps"),
        new("Both passes (s)", CellKind.Figure, cell => cell.Median("SecondPassMBps") is null ? null : cell.Median("Seconds")),
        Figure.Median("Steady speed (MB/s)", "SteadyMBps"),
        Figure.Median("Steady after (s)", "SteadyAfterSeconds"),
        Figure.Median("Consistency (%)", "ConsistencyPercent"),
        Figure.Median("Recovered by idling (%)", "RecoveredPercent"),
        Figure.Median("Recovered by TRIM (%)", "RecoveredAfterTrimPercent"),
        Figure.Median("Stall (s)", "StallSeconds"),
        Figure.Median("Throttles after (s)", "ThrottleAfterSeconds"),
    ]);

    public static Table? Files(Grid grid) => Matrix.List(grid, grid.Cells.Where(IsSmallFiles),
    [
        Figure.Median("Files", "Files", CellKind.Whole),
        Figure.Median("Files a second", "FilesPerSecond"),
        Figure.Median("Data (MB)", "Bytes", divisor: 1e6),
        Figure.Median("Space taken (MB)", "AllocatedBytes", divisor: 1e6),
    ]);

    /// <summary>For block workloads that ran more than once, in rounds or in passes.</summary>
    public static Table? BestPass(Grid grid)
    {
        static bool IsRepeated(Cell cell) => cell.Highest("BestMBps") is not null || (cell.Ok.Count > 1 && cell.Traits.Shape is not null);
        return Matrix.List(grid, grid.Cells.Where(IsRepeated),
        [
            Figure.Median("Median (MB/s)", "MBps"),
            new("Best pass (MB/s)", CellKind.Figure, cell => cell.Highest("BestMBps") ?? cell.Highest("MBps")),
            Figure.Median("Median (requests a second)", "Iops"),
            new("Best pass (requests a second)", CellKind.Figure, cell => cell.Highest("BestIops") ?? cell.Highest("Iops")),
        ]);
    }

    /// <summary>Replayed traces, and their geometric mean for each setup that ran them all. Synthetic and recorded ones are not mixed.</summary>
    public static Table? Traces(Grid grid)
    {
        Figure[] figures = [Figure.Median("Bandwidth (MB/s)", "MBps"), Figure.Median("Mean access time (ms)", "LatencyMeanMs", CellKind.Fine)];
        Cell[] cells = [.. grid.Cells.Where(cell => cell.Ok.Count > 0 && cell.Traits.IsTrace)];
        Table? table = Matrix.List(grid, cells, figures, isTrimmed: false);
        foreach (IGrouping<bool, Cell> kind in cells.GroupBy(cell => cell.Traits.IsSynthetic))
        {
            int count = kind.DistinctBy(cell => cell.Workload).Count();
            foreach (IGrouping<Setup, Cell> setup in kind.GroupBy(cell => cell.Setup).Where(setup => count > 1 && setup.Count() == count))
            {
                IEnumerable<object?> means = figures.Select(figure => (object?)GeometricMean([.. setup.Select(figure.Of)]));
                table?.Add(["Geometric mean", $"Of the {count} {(kind.Key ? "synthetic" : "recorded")} traces", setup.Key.Label, .. means]);
            }
        }

        return table?.Trim();
    }

    /// <summary>What the rows that count say besides their figures. Of the notes that differ in their numbers alone, one is shown.</summary>
    public static Table? Remarks(Grid grid)
    {
        var table = new Table([new("Workload"), new("Note")]);
        var notes = grid.Cells.SelectMany(cell => cell.Ok.Where(row => !string.IsNullOrEmpty(row.Note)).Select(row => (Cell: cell, Text: row.Note!)));
        foreach (var alike in notes.GroupBy(note => Amount.Replace(note.Text, "#")))
        {
            (Cell first, string text) = alike.First();
            string where = grid.Setups.Length > 1 && alike.All(note => note.Cell.Setup == first.Setup) ? $" ({first.Setup.Label})" : "";
            string more = alike.All(note => note.Text == text) ? "" : $" (One of {Words.Number(alike.Count())} such notes; Measurements has each.)";
            table.Add([Words.List(alike.Select(note => note.Cell.Workload)) + where, text + more]);
        }

        return table.Rows.Count == 0 ? null : table;
    }

    private static bool IsSmallFiles(Cell cell) =>
        (cell.Median("FilesPerSecond") ?? cell.Median("AllocatedBytes")) is not null && !cell.Traits.HasLargeFiles;

    private static double? GeometricMean(double?[] values) =>
        Array.TrueForAll(values, value => value > 0) ? Math.Exp(values.Average(value => Math.Log(value!.Value))) : null;
}
