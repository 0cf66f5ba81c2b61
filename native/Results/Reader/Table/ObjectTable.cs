using System.Collections;
using System.Globalization;
using System.Management.Automation;
using SsdBench.Reader.Text;
using static SsdBench.Input.UnreadableInputException;

namespace SsdBench.Reader.Table;

/// <summary>Measurements from any objects that have their property names. In errors, the line is the object's position.</summary>
public static class ObjectTable
{
    /// <param name="wanted">A property to keep that the user may have added to real measurements.</param>
    public static ImportedRows Read(object?[] items, string? wanted = null)
    {
        var result = new ImportedRows();
        var table = new MeasurementTable("row", result);
        Dictionary<string, TableLayout> layouts = [];
        wanted = string.IsNullOrEmpty(wanted) || ExtraColumns.Clash(wanted) is not null ? null : wanted;
        foreach ((object? item, int number) in items.Select((item, at) => (item, at + 1)))
        {
            switch (Unwrap(item))
            {
                case Measurement ready when Array.Find(Figure.All, figure => !double.IsFinite(Stored(figure, ready) ?? 0)) is { } figure:
                    throw new UnreadableInputException(number, $"{figure.Name} is not a finite number.", "Set it to $null if it is unknown.");
                case Measurement ready:
                    table.Add(number, ExtraColumns.ReadProperties(ready, wanted));
                    break;
                case { } other:
                    PSPropertyInfo[] members = other is IDictionary entries
                        ? [.. entries.Keys.Cast<object>().Where(key => $"{key}" != "").Select(key => new PSNoteProperty($"{key}", entries[key]))]
                        : [.. PSObject.AsPSObject(item).Properties];
                    string[] names = Array.ConvertAll(members, member => member.Name);
                    string key = string.Join('\n', names);
                    TableLayout layout = layouts.GetValueOrDefault(key) ?? (layouts[key] = Check(number, other, new(names)));
                    table.Add(number, layout, [.. members.Select((member, at) => layout.IsKept(at) ? Unwrap(member.Value) : null)]);
                    break;
            }
        }

        table.Read(CultureInfo.CurrentCulture.NumberFormat.NumberDecimalSeparator != ",", [nameof(Measurement.Workload), nameof(Measurement.DriveName)]);
        return result;
    }

    internal static object? Unwrap(object? item) => item is PSObject wrapped ? wrapped.BaseObject : item;

    private static double? Stored(Figure figure, Measurement row) => ReferenceEquals(figure, Figure.DurableSpeed) ? row.DurableMBps : figure.Read(row);

    private static TableLayout Check(int number, object item, TableLayout layout)
    {
        string what = item is string or ValueType or FileSystemInfo ? $"it is the {item.GetType().Name} {Quote(PlainText.Of(item))}"
            : $"it has no figure such as MBps or Iops, only {Quote(string.Join(", ", layout.Headings))}";
        UnreadableInputException? fault = item is Recommendation or Comparison
            ? new(number, $"it is a {item.GetType().Name}, not a measurement.", "Pipe in the measurements; reports work out their own verdicts.")
            : layout.Repeated is { } field ? new(number, $"two of its properties stand for {field.Name}.", "Leave one out with Select-Object.")
            : layout.HoldsMeasurements ? null
            : new(number, $"it is not a measurement: {what}.", "Read files and run folders with Import-SsdResult, and pass on its output.");
        return fault is null ? layout : throw fault;
    }
}
