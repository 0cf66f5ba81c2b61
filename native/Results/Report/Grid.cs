using System;
using System.Collections.Generic;
using System.Linq;

namespace SsdBench.Reports;

/// <summary>Measurements sorted into workloads by setups.</summary>
public sealed class Grid
{
    internal static readonly string[] Factors = ["DriveName", "Link", "LinkLabel", "FileSystem", "RemovalPolicy", "WriteCache", "BufferFlush", "Fill"];

    private readonly Roster roster;
    private readonly Dictionary<string, Setup> setups = [];
    private readonly Dictionary<string, Cell> firstCells;

    public Grid(Measurement[] rows)
    {
        Rows = rows;
        roster = new Roster(rows);
        Drives = [.. roster.All.Select(drive => drive.Label)];
        Workloads = [.. rows.Select(Study.WorkloadOf).Distinct()];
        PlaceRows();
        Dictionary<string, int> order = Drives.Select((name, at) => (name, at)).ToDictionary(drive => drive.name, drive => drive.at);
        IOrderedEnumerable<Setup> sorted = setups.Values.OrderBy(setup => order[setup.Drive]).ThenBy(setup => setup.Asked is not null);
        foreach (int at in Enumerable.Range(1, Factors.Length - 1))
        {
            sorted = sorted.ThenBy(setup => Rank(Factors[at], setup.Levels[at])).ThenBy(setup => setup.Levels[at], StringComparer.Ordinal);
        }

        Setups = [.. sorted];
        int[] telling = Telling(Setups);
        Varying = [.. telling.Select(at => Factors[at])];
        bool needsNames = telling.All(at => at == 0) && Array.Exists(Setups, setup => setup.Asked is not null);
        foreach (Setup setup in Setups)
        {
            string? asked = setup.Cells.Values.SelectMany(cell => cell.Ok).FirstOrDefault()?.Scenario;
            setup.Name ??= needsNames && asked is not null ? Terms.Scenario(asked) : null;
            setup.Label = Wording.Join([Describe(setup, telling), setup.Name]) is { Length: > 0 } label ? label : setup.Drive;
        }

        Dictionary<string, int> position = Workloads.Select((name, at) => (name, at)).ToDictionary(item => item.name, item => item.at);
        Cells = [.. Setups.SelectMany(setup => setup.Cells.Values).OrderBy(cell => position[cell.Workload])];
        firstCells = Cells.DistinctBy(cell => cell.Workload).ToDictionary(cell => cell.Workload);
    }

    public Measurement[] Rows { get; }
    public string[] Workloads { get; }
    public Setup[] Setups { get; }

    /// <summary>The factors that tell the setups apart.</summary>
    public string[] Varying { get; }

    /// <summary>The same as properties of a measurement, where a drive may take more than its name.</summary>
    public string[] TellingProperties => [.. Varying.SelectMany(factor => factor == "DriveName" ? roster.Qualifiers.Prepend(factor) : [factor])];

    /// <summary>By workload, then by setup.</summary>
    public Cell[] Cells { get; }
    public string[] Drives { get; }
    public bool HasSyntheticTrace => Workloads.Any(workload => TraitsOf(workload).IsSynthetic);

    /// <summary>What the plans of the runs say about their workloads.</summary>
    public Dictionary<string, string> Descriptions { get; } = [];

    public string DriveOf(Measurement row) => roster.Of(row).Label;

    public Cell[] CellsOf(string workload) => [.. Setups.Select(setup => setup.Cells.GetValueOrDefault(workload)).OfType<Cell>()];

    public string? Describe(string workload)
    {
        WorkloadTraits traits = TraitsOf(workload);
        string? text = (BlockShape.Parse(workload) is null ? Descriptions.GetValueOrDefault(workload) : null)
            ?? Wording.Workload(traits.Shape?.ToString() ?? workload);
        bool isUnmarked = traits.IsSynthetic && text?.Contains("synthetic", StringComparison.OrdinalIgnoreCase) != true;
        return isUnmarked ? $"Synthetic trace{(text is null ? "" : ": ")}{text}" : text;
    }

    internal WorkloadTraits TraitsOf(string workload) => firstCells.GetValueOrDefault(workload)?.Traits ?? new(null, null);

    /// <summary>The places in <see cref="Factors"/> of those that a reader needs in order to tell these setups apart.</summary>
    internal static int[] Telling(IEnumerable<Setup> among)
    {
        Setup[] all = [.. among];
        Setup[] known = [.. all.Where(setup => setup.Asked is null)];
        var telling = new List<int>();
        int Kinds(IEnumerable<int> factors) => known.Select(setup => Key(factors.Select(at => setup.Levels[at]))).Distinct().Count();
        for (int at = 0; at < Factors.Length; at++)
        {
            // A bare device has no policy and no fill level, which is no reason to name those of the others.
            IEnumerable<Setup> relevant = Factors[at] switch { "DriveName" => all, "FileSystem" => known, _ => known.Where(setup => !setup.IsBare) };
            bool varies = relevant.Select(setup => setup.Levels[at]).Distinct().Skip(1).Any();
            bool isImplied = Factors[at] == "WriteCache" || (Factors[at] == "BufferFlush" && known.All(setup => setup.Levels[at] != "Off"));
            if (varies && (!isImplied || Kinds([.. telling, at]) > Kinds(telling)))
            {
                telling.Add(at);
            }
        }

        return [.. telling];
    }

    internal static string Describe(Setup setup, IEnumerable<int> factors) => Wording.Join(factors.Select(at => Terms.Level(Factors[at], setup.Levels[at])));

    private static string Key(IEnumerable<string?> parts) => string.Join('\0', parts);

    private static int Rank(string factor, string? level) =>
        Axis.Names.Contains(factor) && Array.IndexOf(Axis.Values(factor), level) is >= 0 and var at ? at : int.MaxValue;

    /// <summary>
    /// A row that failed or was refused may never have reached its settings, so its axes cannot place it. It joins the rows
    /// that were asked for the same scenario, or else gets a column named after that.
    /// </summary>
    private void PlaceRows()
    {
        static bool IsPlacedByAxes(Measurement row) => Study.IsOk(row) || row.Status == "Cached" || string.IsNullOrEmpty(row.Scenario);
        var ceilings = new LinkCeiling();
        var reached = new Dictionary<string, List<Setup>>();
        Measurement[] once = SameTrial.Once(Rows);
        foreach (Measurement row in once.Where(IsPlacedByAxes).Concat(once.Where(row => !IsPlacedByAxes(row))))
        {
            string?[] levels = [DriveOf(row), row.Link, row.LinkLabel, row.FileSystem, row.RemovalPolicy, row.WriteCache, row.BufferFlush, row.Fill];
            string workload = Study.WorkloadOf(row);
            string scenario = Key([DriveOf(row), row.Scenario]);
            List<Setup> peers = reached.TryGetValue(scenario, out List<Setup>? found) ? found : reached[scenario] = [];
            Setup setup = IsPlacedByAxes(row)
                ? SetupOf(levels, null)
                : peers.Find(peer => peer.Levels.SequenceEqual(levels)) ?? peers.Find(peer => peer.Cells.ContainsKey(workload))
                    ?? peers.Find(peer => !peer.IsBare) ?? SetupOf([levels[0], .. new string?[levels.Length - 1]], Terms.Scenario(row.Scenario!));
            if (!peers.Contains(setup) && !string.IsNullOrEmpty(row.Scenario))
            {
                peers.Add(setup);
            }

            Cell cell = setup.Cells.TryGetValue(workload, out Cell? known) ? known : setup.Cells[workload] = new Cell(setup, workload);
            cell.Add(row, Study.IsOk(row) ? ceilings.Excess(row) : null);
        }
    }

    private Setup SetupOf(string?[] levels, string? asked)
    {
        string key = Key([.. levels, asked]);
        return setups.TryGetValue(key, out Setup? setup) ? setup : setups[key] = new Setup(levels[0]!, levels, asked);
    }
}
