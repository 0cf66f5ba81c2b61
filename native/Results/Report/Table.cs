using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;

namespace SsdBench.Reports;

/// <summary>How a column's cells are shown. The cells themselves are never rounded.</summary>
public enum CellKind
{
    Text,

    /// <summary>Text that explains the first cell of its row, in the columns next to it.</summary>
    Detail,

    /// <summary>Whole sentences, in small type.</summary>
    Remark,

    /// <summary>Three digits that matter, down to 1.</summary>
    Figure,

    /// <summary>Three digits that matter, down to 0.1.</summary>
    Fine,
    Whole,
    Ratio,
    Time,
}

public enum Ranking { None, HighestIsBest, LowestIsBest }

public sealed class Column(string title, CellKind kind = CellKind.Text)
{
    public string Title { get; } = title;
    public CellKind Kind { get; } = kind;

    /// <summary>Headers above the title, from the top down. Neighbours that agree share a cell.</summary>
    public string[] Groups { get; init; } = [];
    public bool IsText => Kind is CellKind.Text or CellKind.Detail or CellKind.Remark;
}

/// <summary>A cell is null, a string, a finite number, a Boolean or a UTC time.</summary>
public sealed class Table(IEnumerable<Column> columns) : Block
{
    public List<Column> Columns { get; } = [.. columns];
    public List<object?[]> Rows { get; } = [];

    /// <summary>If set, the figures of each row are shaded and the best of them is marked.</summary>
    public Ranking Ranking { get; init; }

    /// <summary>The raw rows: alone on their sheet, with the header in row 1.</summary>
    public bool IsData { get; init; }

    /// <summary>Long and flat enough to be worth sorting and filtering.</summary>
    public bool IsList => Ranking == Ranking.None && Columns.Count > 2 && Rows.Count > 15;
    public int HeaderRows => Columns.Max(column => column.Groups.Length) + 1;

    public static Table OfMeasurements(IEnumerable<Measurement> rows)
    {
        PropertyInfo[] properties = typeof(Measurement).GetProperties();
        var table = new Table(properties.Select(property => new Column(property.Name, KindOf(property)))) { IsData = true };
        table.Rows.AddRange(rows.Select(row => Array.ConvertAll(properties, property => Plain(property.GetValue(row)))));
        return table;
    }

    /// <summary>Two columns of text.</summary>
    public static Table OfPairs(string keyTitle, string valueTitle, IDictionary pairs)
    {
        var table = new Table([new(keyTitle), new(valueTitle)]);
        foreach (DictionaryEntry pair in pairs)
        {
            table.Add([pair.Key.ToString(), pair.Value?.ToString()]);
        }

        return table;
    }

    public void Add(object?[] cells) => Rows.Add(Array.ConvertAll(cells, Plain));

    public bool IsEmpty(int column) => Rows.TrueForAll(row => row[column] is null);

    /// <summary>A copy with the first rows only, and without the columns that are empty in those.</summary>
    public Table Trim(int maxRows = int.MaxValue, bool keepsEmpty = false)
    {
        List<object?[]> rows = [.. Rows.Take(maxRows)];
        int[] kept = [.. Enumerable.Range(0, Columns.Count).Where(at => keepsEmpty || rows.Exists(row => row[at] is not null))];
        var table = new Table(kept.Select(at => Columns[at])) { Ranking = Ranking, IsData = IsData };
        table.Rows.AddRange(rows.Select(row => Array.ConvertAll(kept, at => row[at])));
        return table;
    }

    /// <summary>Null unless the row has figures that differ.</summary>
    public double? Best(object?[] row)
    {
        double[] figures = Ranking == Ranking.None ? [] : [.. row.OfType<double>()];
        return figures.Distinct().Count() < 2 ? null : Ranking == Ranking.HighestIsBest ? figures.Max() : figures.Min();
    }

    /// <summary>Where a row's shading has faded out. For speeds it is not the row's worst, which would make much of a small difference.</summary>
    public double Faded(object?[] row) => row.OfType<double>().Max() / (Ranking == Ranking.HighestIsBest ? 2 : 1);

    /// <summary>The cells of the header, each with its place and size.</summary>
    public IEnumerable<HeaderCell> Header()
    {
        for (int level = 0; level < HeaderRows; level++)
        {
            for (int at = 0, span; at < Columns.Count; at += span)
            {
                Column column = Columns[at];
                span = 1;
                if (level < column.Groups.Length)
                {
                    string[] path = column.Groups[..(level + 1)];
                    span = Columns.Skip(at).TakeWhile(next => next.Groups.Take(level + 1).SequenceEqual(path)).Count();
                    yield return new HeaderCell(path[level], level, at, 1, span);
                }
                else if (level == column.Groups.Length)
                {
                    yield return new HeaderCell(column.Title, level, at, HeaderRows - level, 1);
                }
            }
        }
    }

    /// <summary>A cell as the page shows it, and as wide as the workbook does.</summary>
    public static string Show(object? cell, CellKind kind) => cell switch
    {
        null => "",
        string text => text,
        bool flag => flag ? "Yes" : "No",
        DateTime time => time.ToString("yyyy-MM-dd HH:mm:ss", CultureInfo.InvariantCulture),
        _ => Show(Convert.ToDouble(cell, CultureInfo.InvariantCulture), kind),
    };

    private static string Show(double value, CellKind kind) => value.ToString(kind switch
    {
        CellKind.Figure => value >= 100 ? "#,##0" : value >= 10 ? "0.0" : "0.00",
        CellKind.Fine => value >= 10 ? "#,##0.0" : value >= 1 ? "0.00" : "0.000",
        CellKind.Whole => "#,##0",
        CellKind.Ratio => value >= 100 ? "#,##0\u00D7" : value >= 0.1 ? "0.00\u00D7" : "0.000\u00D7",
        _ => "G",
    }, CultureInfo.InvariantCulture);

    private static object? Plain(object? cell) => cell switch
    {
        "" => null,
        double number => double.IsFinite(number) ? cell : null,
        DateTime { Kind: DateTimeKind.Local } time => time.ToUniversalTime(),
        null or string or int or long or bool or DateTime => cell,
        _ => Convert.ToString(cell, CultureInfo.InvariantCulture),
    };

    private static CellKind KindOf(PropertyInfo property) => Type.GetTypeCode(Nullable.GetUnderlyingType(property.PropertyType)) switch
    {
        TypeCode.Double => property.Name.EndsWith("Ms", StringComparison.Ordinal) || property.Name.EndsWith("Seconds", StringComparison.Ordinal)
            ? CellKind.Fine
            : CellKind.Figure,
        TypeCode.Int32 or TypeCode.Int64 => CellKind.Whole,
        TypeCode.DateTime => CellKind.Time,
        _ => CellKind.Text,
    };
}

public sealed record HeaderCell(string Text, int Level, int Column, int RowSpan, int ColumnSpan);
