using SsdBench.Analysis;

namespace SsdBench.Reports.Sections;

/// <summary>The rows that count for nothing, with their reasons.</summary>
internal static class GapSection
{
    public static Block?[] Of(ReportData data)
    {
        var table = new Table(
            [new("Drive"), new("Scenario asked for"), new("Workload"), new("Status"), new("Rounds", CellKind.Whole), new("Why", CellKind.Remark)],
            from result in data.Results
            from same in result.Gaps.GroupBy(gap => (gap.Row.Scenario, gap.Status, gap.Why))
            let drive = data.Drives.Count == 1 ? null : result.Scenario.Drive.Label
            let asked = Words.Scenario(same.Key.Scenario ?? result.Scenario.Label)
            select new object?[] { drive, asked, result.Workload, same.Key.Status, same.Count(), same.Key.Why });
        return Prose.Topic("What was not measured, and why", "These rounds count in no median and no verdict. Failed: the workload broke off. "
            + "Unsupported: the drive or the system cannot do it. Cached: the computer's memory answered in place of the drive.", [table.Trim()]);
    }
}
