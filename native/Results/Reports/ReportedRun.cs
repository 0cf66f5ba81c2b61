using System.Collections;

namespace SsdBench.Reports;

/// <summary>What a run folder says about itself. A report shows what there is, so any part of its run.json may be missing or of another type.</summary>
/// <param name="row">Any row that came from the folder.</param>
public sealed class ReportedRun(Measurement row, IDictionary info, string seriesFolder)
{
    public string Path { get; } = row.Source!;
    public RunProgress? Progress { get; set; }

    /// <summary>Why run.json could not be read.</summary>
    public string? Problem { get; set; }

    /// <summary>The folder that has a file for each row with a curve, named after the row's sequence number.</summary>
    public string SeriesFolder { get; } = seriesFolder;

    public IDictionary Info { get; } = info;
    public IDictionary Drive => Part("Drive");
    internal string Id { get; set; } = $"{info["RunId"] ?? row.RunId}";
    internal bool IsVirtual => Drive["IsVirtual"] is true;

    /// <summary>The rows of each file or folder that they came from.</summary>
    public static Measurement[][] BySource(Measurement[] rows) =>
        [.. rows.Where(row => !string.IsNullOrEmpty(row.Source)).GroupBy(row => row.Source, (_, own) => own.ToArray())];

    public IDictionary Part(string name) => Info[name] as IDictionary ?? new Hashtable();

    /// <summary>The items of a list in the plan.</summary>
    public IEnumerable<object?> Planned(string name) => Part("Plan")[name] is IList list ? list.Cast<object?>() : [Part("Plan")[name]];
}
