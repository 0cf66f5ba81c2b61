using System.Globalization;

namespace SsdBench;

/// <summary>Sizes and times for people to read. Sizes are decimal, like the speeds.</summary>
public static class Units
{
    private static readonly string[] ByteUnits = ["B", "kB", "MB", "GB", "TB", "PB"];

    public static string Bytes(double bytes)
    {
        int unit = 0;
        for (; Math.Abs(bytes) >= 999.5 && unit < ByteUnits.Length - 1; unit++)
        {
            bytes /= 1000;
        }

        return $"{Number(bytes)} {ByteUnits[unit]}";
    }

    public static string Duration(double seconds) => seconds switch
    {
        < 90 => $"{Number(seconds)} s",
        < 5400 => $"{Number(seconds / 60)} min",
        _ => $"{Number(seconds / 3600)} h",
    };

    /// <summary>Like "1 row" or "no formats".</summary>
    public static string Count(long count, string noun) => count switch
    {
        0 => $"no {noun}s",
        1 => $"1 {noun}",
        _ => FormattableString.Invariant($"{count} {noun}s"),
    };

    /// <summary>Two or three digits that matter.</summary>
    public static string Number(double value) =>
        value.ToString(Math.Abs(value) switch { >= 10 => "0", >= 1 => "0.#", >= 0.01 => "0.##", _ => "0.####" }, CultureInfo.InvariantCulture);
}
