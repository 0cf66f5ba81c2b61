namespace SsdBench.Analysis;

/// <summary>A row that counts in no median and no verdict, and why.</summary>
internal sealed record Gap(Measurement Row, string Status, string Why);

/// <summary>The rounds of one workload in one scenario.</summary>
internal sealed class WorkloadResult(MeasuredScenario scenario, string workload)
{
    // Many comparisons share a side, so each figure's series is worked out once.
    private readonly Dictionary<Figure, LogSeries> series = [];
    private WorkloadTraits? traits;

    public MeasuredScenario Scenario { get; } = scenario;
    public string Workload { get; } = workload;

    /// <summary>The rows that count.</summary>
    public List<Measurement> Rows { get; } = [];
    public List<Gap> Gaps { get; } = [];
    public WorkloadTraits Traits => traits ??= WorkloadTraits.Of(Rows.Concat(Gaps.Select(gap => gap.Row)));

    public LogSeries Of(Figure figure) => series.GetOrAdd(figure, _ => new(Rows, figure));

    public double? Median(Figure figure) => Median(figure.Read);

    // Reports ask every result for many figures, and most results have few of them.
    public double? Median(Func<Measurement, double?> read) => Rows.Exists(row => read(row) is not null) ? Statistics.Median(Rows.Select(read)) : null;

    public double? Highest(Func<Measurement, double?> read) => Rows.Select(read).Where(value => double.IsFinite(value ?? double.NaN)).Max();
}
