using System;
using System.Collections.Generic;
using System.Linq;

namespace SsdBench.Reports;

/// <summary>Block workloads that differ in one thing alone, drawn as a line for each setup.</summary>
public sealed class Sweeps
{
    private readonly Grid grid;
    private readonly int most;

    public Sweeps(Grid grid, int most)
    {
        (this.grid, this.most) = (grid, most);
        Step[] steps = [.. grid.Cells.Where(cell => cell.Ok.Count > 0).Select(cell => cell.Workload).Distinct()
            .Select(name => grid.TraitsOf(name).Shape is { } shape ? new Step(name, shape) : null).OfType<Step>().DistinctBy(step => step.Shape)];
        foreach (var family in steps.GroupBy(step => step.Shape with { QueueDepth = 1, Threads = 1 }))
        {
            AddLoad(family.Key, [.. family]);
        }

        foreach (var family in steps.GroupBy(step => step.Shape with { BlockBytes = 1 }))
        {
            string title = $"{Wording.Access(family.Key)}, {Wording.Load(family.Key)}{Wording.Mode(family.Key)}: by block size";
            Add(title, "Block size", family.OrderBy(step => step.Shape.BlockBytes), shape => Wording.Block(shape.BlockBytes));
        }

        // Read, mixed and write alone are three workloads, and not yet a curve.
        foreach (var family in steps.GroupBy(step => step.Shape with { WritePercent = 0 }).Where(family => family.Count() > 3))
        {
            BlockShape key = family.Key;
            string title = $"{(key.IsRandom ? "Random" : "Sequential")}, {Wording.Block(key.BlockBytes)}, {Wording.Load(key)}{Wording.Mode(key)}";
            Add(title + ": by share of writes", "Writes (%)", family.OrderBy(step => step.Shape.WritePercent), null);
        }
    }

    public List<Chart> Charts { get; } = [];
    public bool IsCut { get; private set; }

    /// <summary>The workloads that are on one of the charts.</summary>
    public HashSet<string> Drawn { get; } = [];
    public List<string> Others => [.. grid.Workloads.Where(workload => !Drawn.Contains(workload))];

    private void AddLoad(BlockShape key, Step[] family)
    {
        string what = $"{Wording.Access(key)}, {Wording.Block(key.BlockBytes)}{Wording.Mode(key)}";
        foreach (var same in family.GroupBy(step => step.Shape.Threads))
        {
            string title = $"{what}{(same.Key > 1 ? $", {same.Key} threads" : "")}: by queue depth";
            Add(title, "Queue depth", same.OrderBy(step => step.Shape.QueueDepth), shape => $"{shape.QueueDepth}", key.IsRandom);
        }

        // Reviews climb from one request on one thread to deep queues on many. Deep queues on one thread are not on that ladder.
        Step[] threaded = [.. family.Where(step => step.Shape.Threads > 1)];
        if (family.DistinctBy(step => step.Shape.Threads).Count() > 2)
        {
            int shallowest = threaded.Select(step => step.Shape.QueueDepth).Where(depth => depth > 1).DefaultIfEmpty(1).Min();
            IEnumerable<Step> ladder = family.Where(step => step.Shape.Threads > 1 || step.Shape.QueueDepth == 1 || step.Shape.QueueDepth == shallowest)
                .OrderBy(step => (long)step.Shape.QueueDepth * step.Shape.Threads).ThenBy(step => step.Shape.Threads);
            Add($"{what}: by load", "Queue depth (Q) and threads (T)", ladder, shape => $"Q{shape.QueueDepth}T{shape.Threads}", key.IsRandom);
        }
    }

    /// <param name="label">Null for the share of writes, which has a numeric axis.</param>
    private void Add(string title, string axis, IEnumerable<Step> ordered, Func<BlockShape, string>? label, bool prefersIops = false)
    {
        Step[] steps = [.. ordered];
        if (steps.Length < 3 || Charts.Count >= most)
        {
            IsCut |= steps.Length >= 3;
            return;
        }

        double?[] Line(Setup setup, string metric) => [.. steps.Select(step => setup.Cells.GetValueOrDefault(step.Workload)?.Median(metric))];
        int Points(string metric) => grid.Setups.Sum(setup => Line(setup, metric).Count(value => value is not null));
        string metric = Points("Iops") + (prefersIops ? 1 : 0) > Points("MBps") ? "Iops" : "MBps";
        Setup[] setups = [.. grid.Setups.Where(setup => Line(setup, metric).Count(value => value is not null) > 1)];
        string[] names = BarCharts.Labels(setups);
        IsCut |= setups.Length > 2 * Palette.Lines.Count;
        foreach (int[] part in Enumerable.Range(0, setups.Length).Chunk(Palette.Lines.Count).Take(2))
        {
            string unit = metric == "Iops" ? "Requests a second" : "MB/s";
            string which = part.Length < setups.Length ? $" (scenarios {part[0] + 1} to {part[^1] + 1} of {setups.Length})" : "";
            var chart = new Chart(label is null ? ChartKind.Curves : ChartKind.Steps, title + which, unit) { CategoryTitle = axis };
            chart.Categories.AddRange(label is null ? [] : steps.Select(step => label(step.Shape)));
            chart.Series.AddRange(part.Select((at, colour) => new ChartSeries(names[at], Palette.Lines[colour], Line(setups[at], metric))
            {
                X = label is null ? [.. steps.Select(step => (double?)step.Shape.WritePercent)] : null,
                HasMarkers = true,
            }));
            Charts.Add(chart);
            Drawn.UnionWith(steps.Select(step => step.Workload));
        }
    }

    private sealed record Step(string Workload, BlockShape Shape);
}
