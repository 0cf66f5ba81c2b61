using System.Globalization;
using SsdBench.Reader.Text;
using static SsdBench.Input.UnreadableInputException;

namespace SsdBench.Reader.Table;

/// <summary>The numbers of one table. It sees every cell before it reads any, since 1,234 means what the other cells say it means.</summary>
/// <param name="pointIsUsual">Whether 1.234 has a decimal point when nothing else tells. Null where it is likely, but worth a warning.</param>
internal sealed class NumberColumns(bool? pointIsUsual, ImportedRows result)
{
    private static readonly HashSet<string> Blanks = new(
        ["", "-", "--", "\u2013", "\u2014", "?", "n/a", "#n/a", "na", "null"], StringComparer.OrdinalIgnoreCase);

    private readonly HashSet<MeasurementField> ungrouped = [];
    private readonly DecimalMark mark = new();

    public static bool IsBlank(string text) => Blanks.Contains(text.Trim());

    /// <summary>A size such as 4K does not count, since it is as likely a heading.</summary>
    public static bool IsNumber(string text) => Split(text) is (var digits, not { Base: "B" }) && NumberText.Parse(digits).IsNumber;

    public void Observe(TableColumn column, string text)
    {
        (string digits, Unit? unit) = Split(text);
        unit ??= column.Unit ?? column.Field.Unit;

        // A count has no fraction, and a speed has a limit.
        mark.Observe(NumberText.Parse(digits), value => column.Field.IsWhole && unit is not { Factor: > 1 } ? value % 1 == 0
            : unit?.Base != "MB/s" || value * (double)unit.Factor < DecimalMark.FastestMBps);
        if (digits.Length >= 4 && !digits.AsSpan(0, 4).ContainsAnyExceptInRange('0', '9'))
        {
            ungrouped.Add(column.Field);
        }
    }

    /// <param name="exported">The row is as Export-Csv writes it, which never groups digits.</param>
    public object? Read(TableColumn column, object cell, bool exported, string place)
    {
        MeasurementField field = column.Field;
        (string digits, Unit? own) = Split(cell as string ?? "");
        Unit? unit = own ?? column.Unit;
        if (field.Type == typeof(long) && unit is null && long.TryParse(digits, NumberStyles.None, CultureInfo.InvariantCulture, out long exact))
        {
            return exact;
        }

        // People write 4K here, and also "default", which is no reason to refuse their figures.
        if (field.Name == nameof(Measurement.ClusterSize))
        {
            return ClusterSizes.Parse(PlainText.Of(cell) + (own is null ? column.Unit?.Name : ""));
        }

        double? value = cell switch
        {
            string when digits == "" && own is not null && own.Factor != (column.Unit ?? field.Unit)?.Factor =>
                throw new UnreadableInputException(null, $"has {Quote(own.Name)} below its heading.", "Write the unit in the heading."),
            string when IsBlank(digits) => null,
            string text => Parse(field, text, NumberText.Parse(digits), exported, place),
            float single => double.Parse(single.ToString(CultureInfo.InvariantCulture), CultureInfo.InvariantCulture),
            double or decimal or long or ulong or int or uint or short or ushort or byte or sbyte => Convert.ToDouble(cell, CultureInfo.InvariantCulture),
            TimeSpan span when field.Unit?.Name == "s" && unit is not { Factor: not 1 } => span.TotalSeconds,
            _ => throw Refuse(cell, "is not a number"),
        };
        if (value is not null && unit is not null)
        {
            value = unit.Base == field.Unit?.Base ? unit.Convert(value.Value, field.Unit.Factor) : throw Refuse(cell, $"cannot be in {unit.Name}");
            if (unit.IsBits)
            {
                result.Warn(unit.BitsRemark, place);
            }
        }

        return value switch
        {
            null => null,
            _ when !double.IsFinite(value.Value) => throw Refuse(cell, "is not a finite number"),
            < 0 when field.Unit?.Name is not ("%" or "\u00B0C") => throw Refuse(cell, "is negative"),
            _ when !field.IsWhole => value,
            _ when value % 1 != 0 => throw Refuse(cell, "is not a whole number"),
            _ when field.Type == typeof(int) => value <= int.MaxValue ? (object)(int)value : throw Refuse(cell, "is too large"),
            _ => (unit is null ? cell as long? : null) ?? (value < long.MaxValue ? (long)value : throw Refuse(cell, "is too large")),
        };
    }

    private static UnreadableInputException Refuse(object cell, string why) =>
        new(null, $"is {Quote(PlainText.Of(cell))}, which {why}.", "Correct it, or leave it empty if it is unknown.");

    private static (string Digits, Unit? Unit) Split(string text)
    {
        string cell = PlainText.Narrow(text).Trim();
        int end = cell.AsSpan().LastIndexOfAnyInRange('0', '9') + 1;
        return end < cell.Length && Unit.Parse(cell[end..]) is { } unit ? (cell[..end], unit) : (cell, null);
    }

    private double Parse(MeasurementField field, string text, NumberText number, bool exported, string place)
    {
        double? value = number.IsNumber ? mark.Settle(number) : throw Refuse(text, "is not a number");
        bool? isDecimal = !mark.SawComma && text.Contains('.') ? pointIsUsual : false;
        if (value is null && !exported && isDecimal != true)
        {
            result.Warn(isDecimal is null || ungrouped.Contains(field)
                ? "No other figure has a thousands separator, so these were read with three decimals"
                : throw DecimalMark.Doubt(null, $"is {Quote(text)}, which", number), $"{place} {Quote(text)}");
        }

        return value ?? number.Small!.Value;
    }
}
