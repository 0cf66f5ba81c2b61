using System.Collections.Generic;
using System.Linq;

namespace SsdBench.Reports;

/// <summary>How many of a plan's measurements have a row, whatever its status.</summary>
public sealed class RunProgress
{
    public RunProgress(Plan plan, IEnumerable<Measurement> rows)
    {
        // The scenarios that leave their unbuffered workloads to the bare device share one pass over them.
        int moved = plan.Scenarios.Count(scenario => plan.UserSpaceScenarios.Contains(scenario.Name));
        int shared = moved == 0 ? 0 : (moved - 1) * plan.Workloads.Count(workload => workload.IsUnbuffered);
        Planned = plan.Rounds * ((plan.Scenarios.Length * plan.Workloads.Length) - shared);

        HashSet<string?> workloads = [.. plan.Workloads.Select(workload => workload.Name)];
        Done = rows.Where(row => row.Round <= plan.Rounds && workloads.Contains(row.Workload))
            .Select(row => $"{row.Round}\n{row.Workload}\n{row.Scenario}").Distinct().Count();
    }

    public int Planned { get; }
    public int Done { get; }
    public bool IsComplete => Done >= Planned;
}
