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
    public static string? Warning(Grid grid, string[] virtualRuns)
    {
        HashSet<string?> sources = [.. virtualRuns];
        string[] drives = [.. grid.Rows.Where(row => row.IsVirtual == true || sources.Contains(row.Source)).Select(grid.DriveOf).Distinct()];
        return drives.Length == 0 ? null
            : (drives.Length == grid.Drives.Length ? "Virtual drive: these figures" : $"Virtual drive: the figures of {Words.List(drives)}")
                + " describe no real drive. They come from a file on the computer's own disk.";
    }

    /// <summary>The files and folders that the rows came from, each with its first row.</summary>
    public static Measurement[] Sources(Grid grid) => [.. grid.Rows.Where(row => !string.IsNullOrEmpty(row.Source)).DistinctBy(row => row.Source)];

    /// <param name="sizes">The size of the drive of each run folder.</param>
    public static Table Drives(Grid grid, Dictionary<string, long> sizes, int most)
    {
        var table = new Table([new("Drive"), new("Size"), new("Link"), new("Computer"), new("Measurements", CellKind.Whole)]);
        foreach (IGrouping<string, Measurement> drive in grid.Rows.GroupBy(grid.DriveOf).Take(most))
        {
            long size = drive.Max(row => sizes.GetValueOrDefault(row.Source ?? ""));
            string links = Words.List(drive.Select(row => row.Link).Distinct().Select(link => Wording.Level("Link", link)).Where(link => link.Length > 0));
            table.Add((object?[])[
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
            table.Add((object?[])[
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
    public static string Subject(Grid grid, Recommendation advice) =>
        Wording.Join([grid.DriveOf(advice.DriveId, advice.DriveName), Wording.Level("Link", advice.Link), advice.LinkLabel]);

    public static Table Advice(Grid grid, Recommendation[] all)
    {
        var table = new Table([new("Drive and link"), new("Advice")]);
        Array.ForEach(all, advice => table.Add((object?[])[Subject(grid, advice), advice.ToString()]));
        return table;
    }

    private static string? Days(IEnumerable<Measurement> rows)
    {
        static string? Day(DateTime? time) => time?.ToString("yyyy-MM-dd", CultureInfo.InvariantCulture);
        (string? first, string? last) = (Day(rows.Min(row => row.StartTime)), Day(rows.Max(row => row.StartTime)));
        return first == last ? first : $"{first} to {last}";
    }
}
