using System.Reflection;

namespace SsdBench;

/// <summary>Which way a figure moves when a drive is faster. One with no direction gets no verdicts.</summary>
public enum Direction { None, HigherIsFaster, LowerIsFaster }

/// <summary>Enters a number of <see cref="Measurement"/> in the table of figures. <see cref="Figure"/> explains each value.</summary>
[AttributeUsage(AttributeTargets.Property)]
public sealed class FigureAttribute(string title, string? unit = null, Direction direction = Direction.None) : Attribute
{
    public string Title { get; } = title;
    public string? Unit { get; } = unit;
    public Direction Direction { get; } = direction;
    public string? Table { get; set; }
    public string? Heading { get; set; }
}

/// <summary>A number that a measurement can hold. The readers, the comparisons and the reports all go by this table.</summary>
/// <param name="Name">The property of a measurement, and the value of -Metric.</param>
/// <param name="Title">Its name in a sentence.</param>
/// <param name="Table">The table of a report that has a column of its medians.</param>
/// <param name="Heading">That column's heading, where the title will not do.</param>
public sealed record Figure(string Name, string Title, string? Unit, Direction Direction, string? Table, string? Heading, Func<Measurement, double?> Read)
{
    public static Figure[] All { get; } = [.. typeof(Measurement).GetProperties().Select(Of).OfType<Figure>()];

    public static Figure Speed { get; } = Named(nameof(Measurement.MBps));
    public static Figure DurableSpeed { get; } = Named(nameof(Measurement.DurableMBps));
    public static Figure Iops { get; } = Named(nameof(Measurement.Iops));

    /// <summary>The apparent and the durable speed, which are compared unless others are asked for.</summary>
    public static Figure[] Clocks { get; } = [Speed, DurableSpeed];
    public static Figure[] Compared { get; } = [.. Clocks.Union(All.Where(figure => figure.Direction != Direction.None).OrderBy(figure => figure.Direction))];

    public static Figure? Find(string name) => Array.Find(All, figure => figure.Name.Equals(name, StringComparison.OrdinalIgnoreCase));

    public static Figure Named(string name) => Find(name) ?? throw new ArgumentException($"'{name}' is no figure.", nameof(name));

    public override int GetHashCode() => Name.GetHashCode(StringComparison.Ordinal);

    private static Figure? Of(PropertyInfo property) => property.GetCustomAttribute<FigureAttribute>() is { } entry
        ? new(property.Name, entry.Title, entry.Unit, entry.Direction, entry.Table, entry.Heading, ReaderOf(property))
        : null;

    private static Func<Measurement, double?> ReaderOf(PropertyInfo property)
    {
        if (property.PropertyType == typeof(long?))
        {
            Func<Measurement, long?> whole = property.GetMethod!.CreateDelegate<Func<Measurement, long?>>();
            return row => whole(row);
        }

        // With flushing off a finished flush proves nothing, whatever an imported row claims.
        return property.Name == nameof(Measurement.DurableMBps)
            ? row => "Off".Equals(row.BufferFlush, StringComparison.OrdinalIgnoreCase) ? null : row.DurableMBps
            : property.GetMethod!.CreateDelegate<Func<Measurement, double?>>();
    }
}
