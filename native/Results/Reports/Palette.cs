namespace SsdBench.Reports;

/// <summary>Okabe and Ito's colours, which stay apart under the common kinds of colour blindness.</summary>
public static class Palette
{
    public const string Blue = "0072B2";
    public const string Orange = "E69F00";
    public const string Green = "009E73";
    public const string Vermilion = "D55E00";
    public const string Sky = "56B4E9";
    public const string Grey = "9AA3AC";

    /// <summary>Text and grid lines.</summary>
    public const string Ink = "1F2933", Rule = "D9DEE3";

    /// <summary>The strong end of a table's colour scale. Black text stays readable on it.</summary>
    public const string Shade = "9CCDEE";

    /// <summary>The opacity of a faint line.</summary>
    public const double Faint = 0.3;

    public static IReadOnlyList<string> Lines { get; } = [Blue, Orange, Green, Vermilion, "CC79A7", Sky, "333333"];

    /// <summary>The colour at a share of its strength, over white.</summary>
    public static string Tint(string colour, double share) =>
        Convert.ToHexString([.. Convert.FromHexString(colour).Select(part => (byte)Math.Round(255 - ((255 - part) * share)))]);
}
