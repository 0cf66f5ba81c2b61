using System.Text.RegularExpressions;
using SsdBench.Reader.Text;

namespace SsdBench.Reader.Table;

/// <summary>Turns rows of cells into measurements, for files and for objects alike.</summary>
/// <param name="rowWord">What the number of a row counts: "line" or "row".</param>
internal sealed class MeasurementTable(string rowWord, ImportedRows result)
{
    private static readonly Regex Summary = new(
        @"^\s*((grand |sub)?totals?|sum|summe|gesamt|average|avg|mean|median|min|max):?\s*\z", RegexOptions.IgnoreCase | RegexOptions.CultureInvariant);

    private readonly List<Row> rows = [];

    public int Count => rows.Count;

    public static bool IsTotal(string cell) => cell.Length is > 2 and < 20 && Summary.IsMatch(cell);

    /// <summary>The likes of "ms" could be any abbreviation, so they count only under a heading that says so.</summary>
    public static bool IsUnit(string heading, object? cell) => cell is string text && Unit.Parse(text) is { } unit
        && (unit.Base is "MB/s" or "IOPS" || (unit.Base == "s" && TableLayout.IsUnitHeading(heading)));

    /// <summary>Adds a measurement for each test that the row has a figure of. Empty cells are dropped here, since most of an export is empty.</summary>
    public void Add(int number, TableLayout layout, IReadOnlyList<object?> cells, bool isTotal = false)
    {
        int[] filled = [.. Enumerable.Range(0, Math.Min(cells.Count, layout.Columns.Length))
            .Where(at => cells[at] is not (null or DBNull) && !(cells[at] is string text && string.IsNullOrWhiteSpace(text)))];
        int[] units = layout.IsExport ? [] : Array.FindAll(filled, at => layout.Columns[at] is null && IsUnit(layout.Headings[at], cells[at]));
        string[] labels = [.. layout.MappedUnitColumns.Where(filled.Contains).Select(at => $"({cells[at]})"),
            .. layout.MappedTestColumns.Where(filled.Contains).Select(at => $"{cells[at]}")];
        (TableColumn Column, object Value)[] kept =
            [.. filled.Where(at => layout.Columns[at] is not null).Select(at => (WithUnitOfRow(number, layout, at, cells, units, labels), cells[at]!))];
        if (isTotal || (Array.FindAll(kept, cell => cell.Column.Field.Type == typeof(string)) is [{ Value: string label }] && IsTotal(label)))
        {
            result.Warn("Totals and averages are not measurements, and were left out", $"{rowWord} {number}");
            return;
        }

        (string, object?)[] extra =
            [.. filled.Where(at => layout.ExtraNames[at] is not null && !units.Contains(at)).Select(at => (layout.ExtraNames[at]!, cells[at]))];
        string? runId = cells.ElementAtOrDefault(layout.RunIdColumn) as string;
        foreach (string test in layout.Tests)
        {
            var figures = Array.FindAll(kept, cell => cell.Column.Field.IsFigure && cell.Column.Test == test);
            if (layout.Tests is [""] || figures.Any(cell => cell.Value is not string text || !NumberColumns.IsBlank(text)))
            {
                var own = layout.Tests is [""] ? kept : [.. kept.Where(cell => !cell.Column.Field.IsFigure), .. figures, .. figures[0].Column.Labels ?? []];
                rows.Add(new(number, own, runId, layout.IsExport, null, extra));
            }
        }
    }

    public void Add(int number, Measurement ready) => rows.Add(new(number, [], null, false, ready, []));

    /// <param name="labels">Those that a row should have if the others do.</param>
    public void Read(bool? pointIsUsual, IEnumerable<string> labels)
    {
        var (numbers, dates, words) = (new NumberColumns(pointIsUsual, result), new DateColumns(result), new TextColumns());
        foreach (var (row, (column, value)) in rows.SelectMany(row => row.Cells, (row, cell) => (row, cell)))
        {
            if (value is string number && column.Field.IsNumber)
            {
                numbers.Observe(column, number);
            }
            else if (value is string date && column.Field.Type == typeof(DateTime))
            {
                dates.Observe(date, row.RunId);
            }
        }

        (Row Row, Measurement? Read)[] read = [.. rows.Select(row => (row, row.Ready ?? Read(row, numbers, dates, words))).Where(pair => pair.Item2 != null)];
        result.Rows.AddRange(read.Select(pair => pair.Read!));
        foreach (string label in labels)
        {
            Func<Measurement, string?> valueOf = label == nameof(Measurement.Workload) ? row => row.Workload : Factor.Named(label).Read;
            var byHasIt = read.ToLookup(pair => valueOf(pair.Read!) is not null, pair => pair.Row);
            foreach (Row row in byHasIt[false].Where(row => byHasIt.Contains(true) && row is { Ready: null, IsExport: false }))
            {
                result.Warn($"Some rows have no {label}", $"{rowWord} {row.Number}");
            }
        }
    }

    /// <summary>A unit in a cell of its own holds for the figures of its kind before it, and for a row's only figure whatever its kind.</summary>
    private static TableColumn WithUnitOfRow(int number, TableLayout layout, int at, IReadOnlyList<object?> cells, int[] units, string[] labels)
    {
        TableColumn column = layout.Columns[at]!;
        Unit? unit = units.Length > 0 && column.Field.IsFigure ? Unit.Parse((string)cells[units.FirstOrDefault(place => place > at, units[^1])]!) : null;
        return unit is not null && (unit.Base == column.Field.Unit?.Base || (layout.Figures.Length == 1 && column is not { Labels: not null, Unit: null }))
            ? column with { Unit = unit }
            : column.Field.Name == nameof(Measurement.MBps) ? labels.Aggregate(column, (before, label) => ColumnMap.WithUnitOf(before, label, number)) : column;
    }

    /// <summary>Null for a row that says nothing, such as a row of units.</summary>
    private Measurement? Read(Row row, NumberColumns numbers, DateColumns dates, TextColumns words)
    {
        (Measurement? measurement, string place) = (null, $"{rowWord} {row.Number}");
        foreach (var (column, cell) in row.Cells)
        {
            MeasurementField field = column.Field;
            try
            {
                object? value = field.IsNumber ? numbers.Read(column, cell, row.IsExport, place)
                    : field.Type == typeof(DateTime) ? dates.Read(cell, row.RunId)
                    : field.Type == typeof(bool) ? TextColumns.ReadSwitch(cell)
                    : words.Read(field, field.Name == nameof(Measurement.Workload) && measurement?.Workload is { } start ? $"{start} {cell}" : cell);
                if (value is not null)
                {
                    field.Set(measurement ??= new(), value);
                }
            }
            catch (UnreadableInputException fault)
            {
                throw new UnreadableInputException(row.Number, $"{field.Name} {fault.Message}", fault.Remedy);
            }
        }

        if (measurement is not null && row.Extra.Length > 0)
        {
            ExtraColumns.Store(measurement, row.Extra);
        }

        return measurement;
    }

    private sealed record Row(
        int Number, (TableColumn Column, object Value)[] Cells, string? RunId, bool IsExport, Measurement? Ready, (string, object?)[] Extra);
}
