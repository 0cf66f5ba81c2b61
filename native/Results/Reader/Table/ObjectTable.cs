using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;
using static SsdBench.UnreadableInputException;

namespace SsdBench;

/// <summary>Measurements from any objects that have their property names. In errors, the line is the object's position.</summary>
public sealed class ObjectTable
{
    private static readonly (string Name, Func<Measurement, double?> Get)[] Reals =
        [.. MeasurementField.All.Where(field => field.RealGetter() is not null).Select(field => (field.Name, field.RealGetter()!))];

    private readonly Type wrapper;
    private readonly MethodInvoker wrap, getBase, getProperties, getName, getValue;
    private readonly Dictionary<string, TableLayout> layouts = [];
    private readonly MeasurementTable table = new("row");
    private TableLayout layout = new([]);

    private ObjectTable(Type wrapper, Type property)
    {
        static MethodInvoker Getter(Type type, string name) => MethodInvoker.Create(type.GetProperty(name)!.GetMethod!);
        this.wrapper = wrapper;
        wrap = MethodInvoker.Create(wrapper.GetMethod("AsPSObject", [typeof(object)])!);
        (getBase, getProperties) = (Getter(wrapper, "BaseObject"), Getter(wrapper, "Properties"));
        (getName, getValue) = (Getter(property, "Name"), Getter(property, "Value"));
    }

    /// <summary>
    /// The types are PowerShell's PSObject and PSPropertyInfo. This assembly cannot name them, and a loop in script is too slow.
    /// </summary>
    public static ImportedRows Read(object?[] items, Type wrapper, Type property)
    {
        var reader = new ObjectTable(wrapper, property);
        for (int i = 0; i < items.Length; i++)
        {
            reader.Add(i + 1, items[i]);
        }

        var result = new ImportedRows();
        reader.table.ReadInto(result, pointIsUsual: CultureInfo.CurrentCulture.NumberFormat.NumberDecimalSeparator != ",");
        return result;
    }

    private static void AssertFinite(int number, Measurement row)
    {
        foreach (var (name, get) in Reals)
        {
            if (get(row) is { } value && !double.IsFinite(value))
            {
                string reason = FormattableString.Invariant($"{name} is '{value}', which is not a finite number.");
                throw new UnreadableInputException(number, reason, "Set it to $null if it is unknown.");
            }
        }
    }

    private object? Unwrap(object? item) => item?.GetType() == wrapper ? getBase.Invoke(item) : item;

    private void Add(int number, object? item)
    {
        switch (Unwrap(item))
        {
            case null:
                break;
            case Measurement ready:
                AssertFinite(number, ready);
                table.Add(number, ready);
                break;
            case (Recommendation or Comparison) and var verdict:
                throw new UnreadableInputException(
                    number, $"it is a {verdict.GetType().Name}, not a measurement.", "Pipe in the measurements; reports work out their own verdicts.");
            case IDictionary entries:
                object[] keys = [.. entries.Keys.Cast<object>()];
                Add(number, entries, Array.ConvertAll(keys, key => key.ToString() ?? ""), index => entries[keys[index]]);
                break;
            case var other:
                object[] members = [.. ((IEnumerable)getProperties.Invoke(wrap.Invoke(null, item))!).Cast<object>()];
                string[] names = Array.ConvertAll(members, member => (string)getName.Invoke(member)!);
                Add(number, other, names, index => getValue.Invoke(members[index]));
                break;
        }
    }

    private void Add(int number, object item, string[] names, Func<int, object?> valueAt)
    {
        if (!names.AsSpan().SequenceEqual(layout.Headings) || !layout.HoldsMeasurements)
        {
            string key = string.Join('\n', names);
            layout = layouts.GetValueOrDefault(key) ?? (layouts[key] = Check(number, item, new TableLayout(names)));
        }

        var cells = new object?[names.Length];
        for (int i = 0; i < cells.Length; i++)
        {
            cells[i] = layout.Fields[i] is null ? null : Unwrap(valueAt(i));
        }

        table.Add(number, layout, cells);
    }

    private static TableLayout Check(int number, object item, TableLayout layout)
    {
        if (layout.Repeated is { } field)
        {
            throw new UnreadableInputException(
                number, $"two of its properties stand for {field.Name}.", "Leave one out with Select-Object.");
        }

        string what = item is string or ValueType or System.IO.FileSystemInfo
            ? $"it is the {item.GetType().Name} {Quote(Convert.ToString(item, CultureInfo.InvariantCulture) ?? "")}"
            : $"it has no figure such as MBps or Iops, only {Quote(string.Join(", ", layout.Headings))}";
        return layout.HoldsMeasurements
            ? layout
            : throw new UnreadableInputException(
                number, $"it is not a measurement: {what}.", "Read files and run folders with Import-SsdResult, and pass on its output.");
    }
}
