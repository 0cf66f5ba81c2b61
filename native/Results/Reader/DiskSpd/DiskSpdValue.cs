using System.Globalization;
using System.Text.RegularExpressions;
using SsdBench.Reader.Text;

namespace SsdBench.Reader.DiskSpd;

/// <summary>A value in either kind of DiskSpd report, with the line to name if it is damaged.</summary>
internal sealed class DiskSpdValue(string text, int line)
{
    public string Text { get; } = text.Trim();
    public int Line => line;

    /// <summary>Null where it is unreadable, since the load of a processor only describes the run.</summary>
    public double? Percent => TryNumber(Text.Trim(' ', '%')) is <= 101 and var load ? load : null;

    public DateTime? Time => DateTime.TryParseExact(Text.ToUpperInvariant(), ["yyyy/MM/dd HH:mm:ss 'UTC'", "yyyy/MM/dd HH:mm:ss 'GMT'"],
        CultureInfo.InvariantCulture, DateTimeStyles.AssumeUniversal | DateTimeStyles.AdjustToUniversal, out DateTime time) ? time : null;

    public static UnreadableInputException Problem(int line, string reason) => new(line, reason, "Use the whole, unchanged output of a run that finished.");

    /// <summary>A message of DiskSpd's or .NET's, as part of ours.</summary>
    public static string OneLine(string message) => Regex.Replace(message[..Math.Min(200, message.Length)], @"[\s\p{Cc}]+", " ");

    public UnreadableInputException Refuse(string why) => Problem(line, $"{UnreadableInputException.Quote(Text)} {why}.");

    /// <summary>Other text of the same line.</summary>
    public DiskSpdValue Part(string part) => new(part, line);

    public long Whole() => long.TryParse(Text, NumberStyles.None, CultureInfo.InvariantCulture, out long value) && value < 1L << 60
        ? value : throw Refuse("is not a whole number");

    public int Count(int most = 1_000_000) => Whole() is var value && value <= most ? (int)value : throw Refuse($"is above the limit of {most}");

    /// <param name="unit">What may follow it.</param>
    public double Number(string unit = "") =>
        TryNumber(Text.ToLowerInvariant().TrimEnd([' ', .. unit])) is < 1e15 and var value ? value : throw Refuse("is not a number");

    /// <summary>Every unit is a power of 1024, with or without its i.</summary>
    public long Size() => Text.AsSpan().LastIndexOfAnyInRange('0', '9') + 1 is var end && end == Text.Length ? Whole()
        : Unit.Parse(Text[end..]) is { Base: "B" } unit && unit.Convert(Part(Text[..end]).Number()) is < 1e18 and var size ? (long)Math.Round(size)
        : throw Refuse("is not a size");

    /// <summary>DiskSpd never groups digits, so a comma can only be a decimal comma.</summary>
    private static double? TryNumber(string text) =>
        double.TryParse(text.Replace(',', '.'), NumberStyles.AllowDecimalPoint, CultureInfo.InvariantCulture, out double value) && value >= 0 ? value : null;
}
