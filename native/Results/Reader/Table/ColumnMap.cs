using System.Collections;
using System.Text.RegularExpressions;
using SsdBench.Reader.Text;
using static SsdBench.Input.UnreadableInputException;

namespace SsdBench.Reader.Table;

/// <summary>-ColumnMap: for a heading, the property that its column holds, or the test whose figures it holds.</summary>
public sealed class ColumnMap
{
    private const string Remedy = "Write it like @{ 'Model' = 'DriveName'; 'Read' = 'seq-read (MB/s)'; 'T5' = @{ DriveName = 'T5' } }.";

    private static readonly Regex WithUnit = new(@"^(.*?) *\(([^()]+)\)\z");

    private readonly Dictionary<string, TableColumn?> columns = new(StringComparer.OrdinalIgnoreCase);

    public ColumnMap(IDictionary entries)
    {
        InputLimits.Check(entries.Count, InputLimits.MappedColumns, "entries", "Import the columns in parts.");
        foreach (DictionaryEntry entry in entries)
        {
            columns[PlainText.Words(entry.Key)] = entry.Value switch
            {
                null or "" => null,
                IDictionary labels => OfTest([.. labels.Keys.Cast<object>().Select(key => ($"{key}", PlainText.Words(labels[key])))]),
                ICollection => throw new UnreadableInputException(null, $"the entry for {Quote($"{entry.Key}")} is a list.", Remedy),
                var meaning => Parse(PlainText.Words(meaning)),
            };
        }
    }

    /// <summary>The entries that fit no column of a table.</summary>
    internal IEnumerable<string> Missing(string[] headings) =>
        columns.Keys.Except(headings.SelectMany((heading, at) => new[] { heading, Position(at) }), StringComparer.OrdinalIgnoreCase);

    /// <summary>Stands for a column that has no heading of its own.</summary>
    internal static string Position(int at) => $"Column {at + 1}";

    /// <param name="column">Null for one that is to be left out.</param>
    internal bool TryFind(string heading, int at, out TableColumn? column)
    {
        bool found = columns.TryGetValue(heading, out column) || (!NumberColumns.IsNumber(heading) && columns.TryGetValue(Position(at), out column));
        column = column is null ? null : WithUnitOf(column, heading, null);
        return found;
    }

    /// <summary>A column whose unit is not yet stated takes that of a label: its heading, or the name of a row's test.</summary>
    internal static TableColumn WithUnitOf(TableColumn column, string label, int? line)
    {
        if (column is not { Unit: null, Field.IsNumber: true })
        {
            return column;
        }

        Unit? unit = Unit.Split(label).Unit;
        return (column.Field.Unit?.Base == "MB/s" || unit is not null) && Unit.IsUnknownRate(label) ? throw UnknownUnit(label, line)
            : unit is null || (unit.Base == "B" && column.Field.IsFigure && column.Field.Unit?.Base != "B") ? column
            : column.Labels is null ? column with { Unit = unit } : new(FieldOf(unit), unit, column.Labels);
    }

    private static UnreadableInputException UnknownUnit(string label, int? line) =>
        new(line, $"the unit of {Quote(label)} is not known.", "Convert the figures to MB/s, IOPS or s and give that unit in the map, or leave them out.");

    private static TableColumn Parse(string meaning)
    {
        (string name, string unit) = WithUnit.Match(meaning) is { Success: true, Groups: var parts } && Unit.Parse(parts[2].Value) is not null
            ? (parts[1].Value, parts[2].Value)
            : (meaning, "");
        return (MeasurementField.Find(name) ?? MeasurementField.FindByAlias(name)) is { } field
            ? new(field, Unit.Parse(unit))
            : unit == "" && Unit.IsUnknownRate(meaning) ? throw UnknownUnit(meaning, null)
            : OfTest([(nameof(Measurement.Workload), name), .. unit == "" ? [] : new[] { (nameof(Unit), unit) }]);
    }

    private static TableColumn OfTest((string Name, string Value)[] entries)
    {
        var byIsUnit = entries.ToLookup(entry => entry.Name.Equals(nameof(Unit), StringComparison.OrdinalIgnoreCase));
        Unit? unit = byIsUnit[true].Select(entry => Unit.Parse(entry.Value) ?? throw new UnreadableInputException(
            null, $"{Quote(entry.Value)} is no unit such as MB/s, IOPS or ms.", Remedy)).FirstOrDefault();
        return new(FieldOf(unit), unit, [.. byIsUnit[false].Select(entry => MeasurementField.Find(entry.Name) is { IsFigure: false } field
            ? (new TableColumn(field), (object)entry.Value)
            : throw new UnreadableInputException(null, $"{Quote(entry.Name)} is no label of a measurement.", Remedy))]);
    }

    internal static MeasurementField FieldOf(Unit? unit) => MeasurementField.Find(unit switch
    {
        { Base: "IOPS" } => nameof(Measurement.Iops),
        { Base: "s" } => unit.Factor < 1 ? nameof(Measurement.LatencyMeanMs) : nameof(Measurement.Seconds),
        _ => nameof(Measurement.MBps),
    })!;
}
