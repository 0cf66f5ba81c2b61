using System.Linq;

namespace SsdBench.Reports;

/// <summary>Facts about a set of measurements as a whole.</summary>
public static class Overview
{
    public static string[] VirtualDrives(Grid grid) => [.. grid.Rows.Where(row => row.IsVirtual == true).Select(grid.DriveOf).Distinct()];
}
