using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace SsdBench.Reports;

/// <summary>One drive under one set of settings: a column of the matrix.</summary>
public sealed class Setup(string drive, string?[] levels, string? asked)
{
    public string Drive { get; } = drive;

    /// <summary>One for each of <see cref="Grid.Factors"/>.</summary>
    public string?[] Levels { get; } = levels;

    /// <summary>Set where a scenario gave no figure at all, so that only what was asked for can name it.</summary>
    public string? Asked { get; } = asked;

    /// <summary>The scenario that was asked for, where the levels cannot name the setup.</summary>
    public string? Name { get; internal set; } = asked;

    /// <summary>What tells it from the other setups of the report.</summary>
    public string Label { get; internal set; } = "";
    public Dictionary<string, Cell> Cells { get; } = [];
    public bool IsBare => Levels[Array.IndexOf(Grid.Factors, "FileSystem")] == "None";
}

/// <summary>A row that gives no figure, and why.</summary>
public sealed record Gap(string? Scenario, string Status, string Why);

/// <summary>The rounds of one workload in one setup.</summary>
public sealed class Cell(Setup setup, string workload)
{
    private static readonly Dictionary<string, Func<Measurement, double?>> Readers = typeof(Measurement).GetProperties()
        .Where(one => one.PropertyType == typeof(double?) || one.PropertyType == typeof(long?)).ToDictionary(one => one.Name, ReaderOf);

    private readonly List<Measurement> rows = [];
    private WorkloadTraits? traits;

    public Setup Setup { get; } = setup;
    public string Workload { get; } = workload;
    public List<Measurement> Ok { get; } = [];
    public List<Gap> Gaps { get; } = [];
    internal WorkloadTraits Traits => traits ??= WorkloadTraits.Of(rows);

    public double? Median(string metric) => Figures(metric) is { Count: > 0 } sorted
        ? (sorted[(sorted.Count - 1) / 2] / 2) + (sorted[sorted.Count / 2] / 2)
        : null;

    public double? Highest(string metric) => Figures(metric) is [.., var last] ? last : null;

    /// <param name="excess">The row's speed, if its link cannot carry that.</param>
    internal void Add(Measurement row, double? excess)
    {
        rows.Add(row);
        if (excess is { } speed)
        {
            string why = $"{Words.Speed(speed)} is more than {Terms.Level("Link", row.Link)} can carry. "
                + "Either a cache served the data, or the link is faster than was recorded.";
            Gaps.Add(new(row.Scenario, "Too fast", why));
        }
        else if (Study.IsOk(row))
        {
            Ok.Add(row);
        }
        else
        {
            Gaps.Add(new(row.Scenario, row.Status, string.IsNullOrEmpty(row.Note) ? "No reason was recorded." : row.Note));
        }
    }

    private static Func<Measurement, double?> ReaderOf(PropertyInfo property)
    {
        if (property.PropertyType == typeof(double?))
        {
            return property.Name == Metric.Durable.Name ? Metric.Durable.Read : property.GetMethod!.CreateDelegate<Func<Measurement, double?>>();
        }

        Func<Measurement, long?> whole = property.GetMethod!.CreateDelegate<Func<Measurement, long?>>();
        return row => whole(row);
    }

    private List<double>? Figures(string metric)
    {
        Func<Measurement, double?> read = Readers[metric];
        List<double>? figures = null;
        foreach (Measurement row in Ok)
        {
            if (read(row) is { } figure && double.IsFinite(figure))
            {
                (figures ??= []).Add(figure);
            }
        }

        figures?.Sort();
        return figures;
    }
}
