using System;
using System.Collections.Generic;
using System.Linq;

namespace SsdBench.Reports;

/// <summary>What a report says, in no format. A section is a sheet of the workbook and a part of the page.</summary>
public sealed class Document(string title, string subtitle)
{
    public string Title { get; } = title;
    public string Subtitle { get; } = subtitle;

    /// <summary>Shown at the top of every section that has figures.</summary>
    public string[] Warnings { get; set; } = [];

    /// <summary>The properties of a measurement that tell its scenarios apart.</summary>
    public string[] Factors { get; set; } = [];
    public List<Section> Sections { get; } = [];
}

/// <summary><paramref name="name"/> becomes a sheet's name and an anchor, so it is a word of ours and never a user's text.</summary>
public sealed class Section(string name, IEnumerable<Block> blocks)
{
    public string Name { get; } = name;
    public List<Block> Blocks { get; } = [.. blocks];
}

public abstract class Block;

public enum TextStyle { Title, Heading, Lead, Body, Bullet, Warning, Small, Code }

public sealed class Paragraph(TextStyle style, string text) : Block
{
    public TextStyle Style { get; } = style;
    public string Text { get; } = text;
}

public enum ChartKind
{
    /// <summary>Horizontal bars from zero, one group for each category.</summary>
    Bars,

    /// <summary>Horizontal bars from 1, with whiskers.</summary>
    Ratios,

    /// <summary>Lines with markers over evenly spaced categories.</summary>
    Steps,

    /// <summary>Lines over a numeric axis.</summary>
    Curves,
}

public sealed class Chart(ChartKind kind, string title, string valueTitle) : Block
{
    public ChartKind Kind { get; } = kind;
    public string Title { get; } = title;
    public string ValueTitle { get; } = valueTitle;
    public CellKind ValueKind { get; init; } = CellKind.Figure;
    public ChartScale? SharedScale { get; set; }
    public string? CategoryTitle { get; set; }
    public List<string> Categories { get; } = [];
    public List<ChartSeries> Series { get; } = [];
    public bool IsHorizontal => Kind is ChartKind.Bars or ChartKind.Ratios;
    public bool HasLegend => Series.Count > 1 || (Kind != ChartKind.Bars && Series[0].Name.Length > 0);
}

public sealed class ChartSeries(string name, string colour, double?[] values)
{
    public string Name { get; } = name;

    /// <summary>Six hex digits.</summary>
    public string Colour { get; } = colour;

    /// <summary>One for each category, or for each of <see cref="X"/>.</summary>
    public double?[] Values { get; } = values;
    public double?[]? X { get; init; }
    public double?[]? Low { get; init; }
    public double?[]? High { get; init; }
    public bool HasMarkers { get; init; }

    /// <summary>Drawn as a hairline behind its moving average, and left out of the legend.</summary>
    public bool IsFaint { get; init; }

    /// <summary>The points of a line. A gap has no number.</summary>
    public ChartPoint[] Points => [.. Values.Select((value, at) => new ChartPoint(X?[at] ?? at, value ?? double.NaN))];
}

public sealed record ChartPoint(double X, double Y);

/// <summary>Okabe and Ito's colours, which stay apart under the common kinds of colour blindness.</summary>
public static class Palette
{
    public const string Blue = "0072B2";
    public const string Orange = "E69F00";
    public const string Green = "009E73";
    public const string Vermilion = "D55E00";
    public const string Sky = "56B4E9";
    public const string Grey = "9AA3AC";

    /// <summary>The strong end of a table's colour scale. Black text stays readable on it.</summary>
    public const string Shade = "9CCDEE";

    /// <summary>The opacity of a faint line.</summary>
    public const double Faint = 0.3;

    public static IReadOnlyList<string> Lines { get; } = [Blue, Orange, Green, Vermilion, "CC79A7", Sky, "333333"];

    /// <summary>The colour at a share of its strength, over white.</summary>
    public static string Tint(string colour, double share) =>
        Convert.ToHexString([.. Convert.FromHexString(colour).Select(part => (byte)Math.Round(255 - ((255 - part) * share)))]);
}
