using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace SsdBench.Reports;

/// <summary>Facts about a set of measurements as a whole.</summary>
public static class Overview
{
    public static string Title(Grid grid) => "Storage report: " + (grid.Drives is [var only] ? only : Words.Count(grid.Drives.Length, "drive"));

    public static string Subtitle(Grid grid)
    {
        int? rounds = grid.Rows.Max(row => row.Round);
        string counts = $"{Words.Count(grid.Rows.Length, "measurement")} of {Words.Count(grid.Workloads.Length, "workload")} "
            + $"in {Words.Count(grid.Setups.Length, "scenario")}";
        return Wording.Join([counts, rounds > 1 ? Words.Count(rounds.Value, "round") : null, Days(grid.Rows)]);
    }

    /// <param name="virtualRuns">Run folders whose drive was virtual, whatever their rows say.</param>
    public static string? VirtualWarning(Grid grid, string[] virtualRuns)
    {
        HashSet<string?> sources = [.. virtualRuns];
        string[] drives = [.. grid.Rows.Where(row => row.IsVirtual == true || sources.Contains(row.Source)).Select(grid.DriveOf).Distinct()];
        return drives.Length == 0 ? null
            : (drives.Length == grid.Drives.Length ? "Virtual drive: these figures" : $"Virtual drive: the figures of {Words.List(drives)}")
                + " describe no real drive. They come from a file on the computer's own disk.";
    }

    /// <summary>A caveat, if a real drive has write speeds and no workload that would have shown the end of its fast cache.</summary>
    public static string? Burst(Grid grid)
    {
        HashSet<string> filled = [.. grid.Cells.Where(cell => cell.Traits.IsFill && cell.Ok.Count > 0).Select(cell => cell.Setup.Drive)];
        Measurement[] rows = [.. grid.Cells.Where(cell => cell.Traits.IsWrite && !filled.Contains(cell.Setup.Drive))
            .SelectMany(cell => cell.Ok).Where(row => row.IsVirtual != true)];
        string size = rows.Max(row => row.Bytes) is > 0 and long most ? $" of up to {Units.Bytes(most)}" : "";
        return rows.Length == 0 ? null : $"Write speeds are those of bursts{size}, which may fit in the drive's fast cache. "
            + "A longer copy can be much slower: the workload fill measures that.";
    }

    /// <summary>The rows of each file or folder that they came from.</summary>
    public static Measurement[][] Sources(Grid grid) =>
        [.. grid.Rows.Where(row => !string.IsNullOrEmpty(row.Source)).GroupBy(row => row.Source).Select(rows => rows.ToArray())];

    /// <param name="sizes">The size of the drive of each run folder.</param>
    public static Table Drives(Grid grid, Dictionary<string, long> sizes, int most)
    {
        var table = new Table([new("Drive"), new("Size"), new("Link"), new("Computer"), new("Measurements", CellKind.Whole)]);
        foreach (IGrouping<string, Measurement> drive in grid.Rows.GroupBy(grid.DriveOf).Take(most))
        {
            long size = drive.Max(row => sizes.GetValueOrDefault(row.Source ?? ""));
            string links = Words.List(drive.Select(row => row.Link).Distinct().Select(link => Terms.Level("Link", link)).Where(link => link.Length > 0));
            table.Add([
                drive.Key,
                size > 0 ? Units.Bytes(size) : null,
                links.Length == 0 && drive.Any(row => row.IsVirtual == true) ? "None (virtual)" : links,
                Words.List(drive.Select(row => row.ComputerName).OfType<string>()),
                drive.Count()]);
        }

        return table.Trim();
    }

    /// <summary>A line for each run or imported file.</summary>
    public static Table Runs(Grid grid)
    {
        var table = new Table([new("Run or file"), new("Drive"), new("Computer"), new("Date"), new("Measured with"), new("Measurements", CellKind.Whole)]);
        foreach (IGrouping<string?, Measurement> run in grid.Rows.GroupBy(row => row.RunId ?? row.Source))
        {
            table.Add([
                run.First().RunId ?? run.Key?.Split('/', '\\')[^1] ?? "Piped in",
                Words.List(run.Select(grid.DriveOf), 6),
                Words.List(run.Select(row => row.ComputerName).OfType<string>()),
                Days(run),
                Words.List(run.Select(row => row.Engine).OfType<string>()),
                run.Count()]);
        }

        return table.Trim();
    }

    /// <summary>The names of the drive and link that a recommendation is for.</summary>
    public static string Subject(Recommendation advice) =>
        Wording.Join([advice.DriveLabel, Terms.Level("Link", advice.Link), advice.LinkLabel]);

    public static Table Advice(Recommendation[] all)
    {
        var table = new Table([new("Drive and link"), new("Advice")]);
        Array.ForEach(all, advice => table.Add([Subject(advice), advice.ToString()]));
        return table;
    }

    private static string? Days(IEnumerable<Measurement> rows)
    {
        static string? Day(DateTime? time) => time?.ToString("yyyy-MM-dd", CultureInfo.InvariantCulture);
        (string? first, string? last) = (Day(rows.Min(row => row.StartTime)), Day(rows.Max(row => row.StartTime)));
        return first == last ? first : $"{first} to {last}";
    }
}
