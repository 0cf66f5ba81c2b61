using System;
using System.Collections.Generic;
using System.Linq;

namespace SsdBench.Reports;

/// <summary>A figure of a cell, with the title and unit under which a reader sees it.</summary>
public sealed record Figure(string Title, CellKind Kind, Func<Cell, double?> Of)
{
    /// <summary>For random workloads, and for any that has no speed. Elsewhere it would only repeat the speed.</summary>
    public static Figure Requests { get; } = new("Requests a second (IOPS)", CellKind.Figure,
        cell => cell.Traits.IsRandom || cell.Median("MBps") is null ? cell.Median("Iops") : null);

    public static Figure Median(string title, string metric, CellKind kind = CellKind.Figure, double divisor = 1) =>
        new(title, kind, cell => cell.Median(metric) / divisor);
}

/// <summary>Tables of medians: workloads by setups, or one line for each cell.</summary>
public static class Matrix
{
    private const int MaxColumns = 12;
    private const int MaxPanels = 8;
    private const int MaxRows = 400;

    /// <summary>False where there are so many setups or workloads that only a list can hold them.</summary>
    public static bool Fits(Grid grid) => Panels(grid.Setups).Count is <= MaxPanels and var panels && panels * grid.Workloads.Length <= MaxRows;

    /// <summary>The table of one figure, in several panels if it is wide, each followed by the reasons for its gaps.</summary>
    /// <param name="withFailures">Also lists the workloads and setups that gave no figure at all.</param>
    public static List<Block> Of(Grid grid, Figure figure, Ranking ranking, bool withFailures)
    {
        Cell[] cells = [.. grid.Cells.Where(cell => figure.Of(cell) is not null || (withFailures && cell.Ok.Count == 0))];
        HashSet<Setup> used = [.. cells.Select(cell => cell.Setup)];
        var blocks = new List<Block>();
        foreach (Setup[] panel in Panels([.. grid.Setups.Where(used.Contains)]))
        {
            var reasons = new List<string>();
            var table = new Table([new("Workload"), new("What it does", CellKind.Detail), .. Columns(grid, panel, figure)]) { Ranking = ranking };
            foreach (string workload in cells.Where(cell => panel.Contains(cell.Setup)).Select(cell => cell.Workload).Distinct())
            {
                object[] figures = [.. panel.Select(setup => Content(setup, panel, workload, figure, reasons))];
                table.Add([workload, grid.Describe(workload), .. figures]);
            }

            blocks.Add(table);
            blocks.AddRange(reasons.Select((reason, at) => new Paragraph(TextStyle.Small, $"[{at + 1}] {reason}")));
        }

        return blocks;
    }

    /// <summary>A line for each cell that has one of the figures, or null if none has. Empty columns are left out.</summary>
    public static Table? List(Grid grid, IEnumerable<Cell> cells, Figure[] figures, bool isTrimmed = true)
    {
        var table = new Table([new("Workload"), new("What it does", CellKind.Detail), new("Scenario"),
            .. figures.Select(one => new Column(one.Title, one.Kind))]);
        var descriptions = new Dictionary<string, string?>();
        foreach (Cell cell in cells)
        {
            object?[] values = Array.ConvertAll(figures, figure => (object?)figure.Of(cell));
            if (Array.Exists(values, value => value is not null))
            {
                string? text = descriptions.TryGetValue(cell.Workload, out string? known) ? known : descriptions[cell.Workload] = grid.Describe(cell.Workload);
                table.Add([cell.Workload, text, cell.Setup.Label, .. values]);
            }
        }

        return table.Rows.Count == 0 ? null : isTrimmed ? table.Trim() : table;
    }

    /// <summary>The rows that count for nothing, with their reasons; null if there are none.</summary>
    public static Table? Gaps(Grid grid)
    {
        var table = new Table([new("Drive"), new("Scenario asked for"), new("Workload"), new("Status"),
            new("Rounds", CellKind.Whole), new("Why", CellKind.Remark)]);
        foreach (var same in grid.Cells.SelectMany(cell => cell.Gaps.Select(gap => (cell, gap))).GroupBy(item => item))
        {
            (Cell cell, Gap gap) = same.Key;
            string? drive = grid.Setups[0].Drive == grid.Setups[^1].Drive ? null : cell.Setup.Drive;
            table.Add([drive, Terms.Scenario(gap.Scenario ?? cell.Setup.Label), cell.Workload, gap.Status, same.Count(), gap.Why]);
        }

        return table.Rows.Count == 0 ? null : table.Trim();
    }

    /// <summary>The settings that all setups share, a bare device aside.</summary>
    public static string Shared(Grid grid)
    {
        Setup[] known = [.. grid.Setups.Where(setup => setup.Asked is null && !setup.IsBare)];
        IEnumerable<int> same = Enumerable.Range(0, Grid.Factors.Length)
            .Where(at => !grid.Varying.Contains(Grid.Factors[at]) && known.All(setup => setup.Levels[at] == known[0].Levels[at]));
        return known.Length == 0 ? "" : Grid.Describe(known[0], same);
    }

    /// <summary>Runs of setups that fit a page, with each drive kept together where it can be.</summary>
    private static List<Setup[]> Panels(Setup[] setups)
    {
        var panels = new List<Setup[]>();
        foreach (Setup[] part in setups.GroupBy(setup => setup.Drive).SelectMany(drive => drive.Chunk(MaxColumns)))
        {
            if (panels.Count > 0 && panels[^1].Length + part.Length <= MaxColumns)
            {
                panels[^1] = [.. panels[^1], .. part];
            }
            else
            {
                panels.Add(part);
            }
        }

        return panels;
    }

    private static IEnumerable<Column> Columns(Grid grid, Setup[] panel, Figure figure)
    {
        int[] telling = Grid.Telling(grid.Setups);
        foreach (Setup setup in panel)
        {
            List<string> path = [.. telling.Select(at => Terms.Level(Grid.Factors[at], setup.Levels[at]))
                .Append(setup.Name ?? "").Where(text => text.Length > 0)];
            yield return new Column(path.Count > 0 ? path[^1] : setup.Drive, figure.Kind) { Groups = [.. path.SkipLast(1)] };
        }
    }

    private static object Content(Setup setup, Setup[] panel, string workload, Figure figure, List<string> reasons)
    {
        string Footnoted(string word, string reason)
        {
            if (!reasons.Contains(reason))
            {
                reasons.Add(reason);
            }

            return $"{word} [{reasons.IndexOf(reason) + 1}]";
        }

        if (!setup.Cells.TryGetValue(workload, out Cell? cell))
        {
            bool isBare = setup.IsBare || panel.Any(other => other.IsBare && other.Drive == setup.Drive && other.Cells.ContainsKey(workload));
            return Footnoted("not run", isBare ? Wording.BareDevice : "The results hold no measurement of this workload in this scenario.");
        }

        if (figure.Of(cell) is { } value)
        {
            return value;
        }

        return cell.Ok.Count > 0
            ? Footnoted("no figure", $"The workload ran, but gave no such figure. {cell.Ok[0].Note}".TrimEnd())
            : Footnoted(cell.Gaps[0].Status, $"{cell.Gaps[0].Status}: {cell.Gaps[0].Why}");
    }
}
