using SsdBench.Analysis;
using static SsdBench.Reports.WorkloadText;

namespace SsdBench.Reports.Sections;

/// <summary>Block workloads that differ in one thing alone, drawn as a line for each scenario.</summary>
internal sealed class Sweeps
{
    private const int MostCharts = 24;
    private readonly ReportData data;

    public Sweeps(ReportData data)
    {
        this.data = data;
        SweepStep[] steps = [.. data.Results.Where(result => result.Rows.Count > 0).Select(result => result.Workload).Distinct()
            .Select(name => data.TraitsOf(name).Shape is { } shape ? new SweepStep(name, shape) : null).OfType<SweepStep>().DistinctBy(step => step.Shape)];
        foreach (var family in steps.GroupBy(step => step.Shape with { QueueDepth = 1, Threads = 1 }))
        {
            AddLoad(family.Key, [.. family]);
        }

        foreach (var family in steps.GroupBy(step => step.Shape with { BlockBytes = 1 }))
        {
            string title = $"{Access(family.Key)}, {Load(family.Key)}{Mode(family.Key)}: by block size";
            Add(title, "Block size", family.OrderBy(step => step.Shape.BlockBytes), shape => BlockSize(shape.BlockBytes));
        }

        // A suite with just a read, a mix and a write is no sweep, so this takes four steps.
        foreach (var family in steps.GroupBy(step => step.Shape with { WritePercent = 0 }).Where(family => family.Count() > 3))
        {
            BlockShape key = family.Key;
            string title = $"{(key.IsRandom ? "Random" : "Sequential")}, {BlockSize(key.BlockBytes)}, {Load(key)}{Mode(key)}";
            Add(title + ": by share of writes", "Writes (%)", family.OrderBy(step => step.Shape.WritePercent), null);
        }
    }

    public List<Chart> Charts { get; } = [];
    public bool IsCut { get; private set; }

    /// <summary>The workloads that are on one of the charts.</summary>
    public HashSet<string> Drawn { get; } = [];

    private void AddLoad(BlockShape key, SweepStep[] family)
    {
        string what = $"{Access(key)}, {BlockSize(key.BlockBytes)}{Mode(key)}";
        foreach (var same in family.GroupBy(step => step.Shape.Threads))
        {
            string title = $"{what}{(same.Key > 1 ? $", {same.Key} threads" : "")}: by queue depth";
            Add(title, "Queue depth", same.OrderBy(step => step.Shape.QueueDepth), shape => $"{shape.QueueDepth}", key.IsRandom);
        }

        // As in published reviews, the load rises from one request on one thread to deep queues on many. Deep queues on one thread are left out.
        SweepStep[] threaded = [.. family.Where(step => step.Shape.Threads > 1)];
        if (family.DistinctBy(step => step.Shape.Threads).Count() > 2)
        {
            int shallowest = threaded.Select(step => step.Shape.QueueDepth).Where(depth => depth > 1).DefaultIfEmpty(1).Min();
            IEnumerable<SweepStep> ladder = family.Where(step => step.Shape.Threads > 1 || step.Shape.QueueDepth == 1 || step.Shape.QueueDepth == shallowest)
                .OrderBy(step => (long)step.Shape.QueueDepth * step.Shape.Threads).ThenBy(step => step.Shape.Threads);
            Add($"{what}: by load", "Queue depth (Q) and threads (T)", ladder, shape => $"Q{shape.QueueDepth}T{shape.Threads}", key.IsRandom);
        }
    }

    /// <param name="label">Null for the share of writes, which has a numeric axis.</param>
    private void Add(string title, string axis, IEnumerable<SweepStep> ordered, Func<BlockShape, string>? label, bool prefersIops = false)
    {
        SweepStep[] steps = [.. ordered];
        if (steps.Length < 3 || Charts.Count >= MostCharts)
        {
            IsCut |= steps.Length >= 3;
            return;
        }

        double?[] Line(MeasuredScenario scenario, Figure of) => [.. steps.Select(step => scenario.Results.GetValueOrDefault(step.Workload)?.Median(of))];
        int Points(Figure figure) => data.Scenarios.Sum(scenario => Line(scenario, figure).Count(value => value is not null));
        Figure figure = Points(Figure.Iops) + (prefersIops ? 1 : 0) > Points(Figure.Speed) ? Figure.Iops : Figure.Speed;
        MeasuredScenario[] scenarios = [.. data.Scenarios.Where(scenario => Line(scenario, figure).Count(value => value is not null) > 1)];
        string[] names = ScenarioText.Labels(scenarios);
        IsCut |= scenarios.Length > 2 * Palette.Lines.Count;
        foreach (int[] part in Enumerable.Range(0, scenarios.Length).Chunk(Palette.Lines.Count).Take(2))
        {
            string which = part.Length < scenarios.Length ? $" (scenarios {part[0] + 1} to {part[^1] + 1} of {scenarios.Length})" : "";
            var chart = new Chart(label is null ? ChartKind.Curves : ChartKind.Steps, title + which, BarCharts.AxisTitle(figure)) { CategoryTitle = axis };
            chart.Categories.AddRange(label is null ? [] : steps.Select(step => label(step.Shape)));
            chart.Series.AddRange(part.Select((at, colour) => new ChartSeries(names[at], Palette.Lines[colour], Line(scenarios[at], figure))
            {
                X = label is null ? [.. steps.Select(step => (double?)step.Shape.WritePercent)] : null,
                HasMarkers = true,
            }));
            Charts.Add(chart);
            Drawn.UnionWith(steps.Select(step => step.Workload));
        }
    }

    private sealed record SweepStep(string Workload, BlockShape Shape);
}
