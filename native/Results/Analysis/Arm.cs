using System;
using System.Collections.Generic;

namespace SsdBench;

/// <summary>The rows of one drive in one setting, by workload.</summary>
internal sealed class Arm(Specimen drive, Setting setting)
{
    public Specimen Drive { get; } = drive;
    public Setting Setting { get; } = setting;
    public Setting Key { get; } = setting.Key();
    public bool IsVirtual { get; set; }
    public Dictionary<string, Trials> Workloads { get; } = new(StringComparer.OrdinalIgnoreCase);
}

/// <summary>The rows of one workload in one arm. Many comparisons share their figures, so each metric's are worked out once.</summary>
internal sealed class Trials(Arm arm, string workload)
{
    private readonly Dictionary<Metric, Figures> figures = [];
    private WorkloadTraits? traits;

    public Arm Arm { get; } = arm;
    public string Workload { get; } = workload;
    public List<Measurement> Rows { get; } = [];
    public WorkloadTraits Traits => traits ??= WorkloadTraits.Of(Rows);

    public Figures Of(Metric metric) => figures.TryGetValue(metric, out Figures? known) ? known : figures[metric] = new Figures(Rows, metric);
}
