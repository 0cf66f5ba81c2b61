using SsdBench.Reader.Text;

namespace SsdBench.Reader.Table;

/// <summary>What a column holds.</summary>
/// <param name="Unit">The unit of its cells, where that is stated.</param>
/// <param name="Labels">For a column that is one test among several in a row: the workload, the drive or the like that it stands for.</param>
internal sealed record TableColumn(MeasurementField Field, Unit? Unit = null, (TableColumn Column, object Value)[]? Labels = null)
{
    /// <summary>The same for columns whose figures belong to one measurement.</summary>
    public string Test { get; } = string.Join('\n', (Labels ?? []).Select(label => $"{label.Column.Field.Name}={label.Value}").Order());
}

/// <summary>What the headings of a table, or the property names of an object, stand for.</summary>
internal sealed class TableLayout
{
    public TableLayout(string[] headings, ColumnMap? map = null)
    {
        Headings = headings;
        Columns = new TableColumn?[headings.Length];
        bool[] isMapped = [.. headings.Select((heading, at) => map?.TryFind(heading, at, out Columns[at]) == true)];
        IsMapped = isMapped.Contains(true);

        // A property's own name wins over another word for it.
        foreach (var find in new[] { MeasurementField.Find, MeasurementField.FindByAlias })
        {
            MeasurementField?[] taken = [.. Columns.Where(column => column?.Labels is null).Select(column => column?.Field).Distinct()];
            for (int at = 0; at < headings.Length; at++)
            {
                Columns[at] ??= !isMapped[at] && find(headings[at]) is { } field && !taken.Contains(field)
                    ? new(field, Unit.Split(headings[at]).Unit)
                    : null;
            }
        }

        var extra = new HashSet<string>(StringComparer.OrdinalIgnoreCase);
        ExtraNames = [.. headings.Select(heading => heading.Trim()).Select((name, at) =>
            Columns[at] is null && !isMapped[at] && ExtraColumns.CanKeep(name) && extra.Count < InputLimits.ExtraColumns && extra.Add(name) ? name : null)];
        Figures = [.. Enumerable.Range(0, headings.Length).Where(at => Columns[at]?.Field.IsFigure == true)];
        (RunIdColumn, DriveColumn) = (IndexOf(nameof(Measurement.RunId)), IndexOf(nameof(Measurement.DriveName)));
        int[] all = IsMapped ? [.. Enumerable.Range(0, headings.Length)] : [];
        MappedUnitColumns = Array.FindAll(all, at => IsUnitHeading(headings[at]));
        MappedTestColumns = Array.FindAll(all, at => Columns[at]?.Field.Name == nameof(Measurement.Workload));
        Tests = [.. Figures.Select(at => Columns[at]!.Test).Distinct().DefaultIfEmpty("")];
        IsExport = Has(nameof(Measurement.Sequence), nameof(Measurement.LatencyP999Ms), nameof(Measurement.DeviceWriteBytes));
    }

    public string[] Headings { get; }

    /// <summary>Null for a column that is not ours.</summary>
    public TableColumn?[] Columns { get; }

    /// <summary>The name under which a column that is not ours is kept, or null.</summary>
    public string?[] ExtraNames { get; }
    public int[] Figures { get; }
    public string[] Tests { get; }

    /// <summary>Where a map makes the drives the columns, it is the row that names the unit: in a Unit column, or in the name of its test.</summary>
    public int[] MappedUnitColumns { get; }
    public int[] MappedTestColumns { get; }
    public int RunIdColumn { get; }
    public int DriveColumn { get; }
    public bool IsMapped { get; }

    /// <summary>It has columns that nobody would type by hand, so Export-Csv or a report wrote it.</summary>
    public bool IsExport { get; }

    public bool HoldsMeasurements => Figures.Length > 0 || Has(nameof(Measurement.Workload), nameof(Measurement.Status));

    /// <summary>It names a figure and a label. DiskSpd's own tables name only figures.</summary>
    public bool IsHeader => HoldsMeasurements && Columns.Any(column => column?.Field.Type == typeof(string) || column?.Labels is not null);

    /// <summary>A map may make a workload's name of several columns.</summary>
    public MeasurementField? Repeated => Columns.OfType<TableColumn>().Where(column => !IsMapped || column.Field.Name != nameof(Measurement.Workload))
        .GroupBy(column => (column.Field, column.Test)).FirstOrDefault(same => same.Count() > 1)?.Key.Field;

    public static bool IsUnitHeading(string heading) => MeasurementField.Key(heading) is "UNIT" or "UNITS";

    public bool IsKept(int at) => Columns[at] is not null || ExtraNames[at] is not null;

    public bool Has(params string[] names) => names.All(name => IndexOf(name) >= 0);

    private int IndexOf(string name) => Array.FindIndex(Columns, column => column?.Field.Name == name);
}
