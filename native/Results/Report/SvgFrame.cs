using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Security.Cryptography;
using System.Text;
using System.Text.RegularExpressions;
using System.Xml.Linq;

namespace SsdBench.Reports;

/// <summary>A bar in the units of its axes. Categories lie at 0, 1, 2 and so on.</summary>
public sealed record SvgBar(double From, double To, double Middle, double Half, string Colour, string? Label);

/// <summary>
/// The sizes with which OxyPlot draws a chart, and the labels of its bars. Those are users' text, of which OxyPlot can measure
/// only Latin letters, and in which it would read _{ and ^{ as markup.
/// </summary>
public sealed class SvgFrame
{
    public const double Width = 480;
    public const double FontPixels = 13;
    public const double Top = 10;
    public const double Bottom = 48;
    private const double LinePixels = 14;
    private const double LabelPixels = 200;
    private const int MaxLines = 3;

    private readonly Chart chart;
    private readonly List<string>[] lines;

    public SvgFrame(Chart chart)
    {
        this.chart = chart;
        Scale = ChartScale.OfValues(chart);
        lines = chart.IsHorizontal ? [.. chart.Categories.Select(Lines)] : [];
        if (chart.IsHorizontal)
        {
            double bars = chart.Kind == ChartKind.Bars ? (chart.Series.Count * 17) + 12 : 24;
            Left = 12 + lines.SelectMany(label => label).Max(line => TextFit.Width(line, FontPixels));
            Height = Top + Bottom + (lines.Length * Math.Max(bars, (lines.Max(label => label.Count) * LinePixels) + 8));
        }
        else
        {
            Left = 44 + TextFit.Width((Scale.Maximum + Scale.Step).ToString("#,##0.#####", CultureInfo.InvariantCulture), FontPixels);
            Height = 290;
        }
    }

    public ChartScale Scale { get; }
    public double Left { get; }
    public double Height { get; }

    public IEnumerable<SvgBar> Bars()
    {
        bool isRatio = chart.Kind == ChartKind.Ratios;
        double thickness = isRatio || chart.Series.Count == 1 ? 0.62 : 0.76 / chart.Series.Count;
        return chart.Series.SelectMany((series, place) => series.Values.Select((value, at) => value is not { } end ? null : new SvgBar(
            isRatio ? 1 : 0,
            end,
            at + (isRatio ? 0 : (place - ((chart.Series.Count - 1) / 2.0)) * thickness),
            thickness / 2,
            series.Colour,
            isRatio ? null : Table.Show(end, chart.ValueKind)))).OfType<SvgBar>();
    }

    /// <summary>All whiskers and their caps, as one line with gaps.</summary>
    public ChartPoint[] Whiskers()
    {
        static ChartPoint[] Stroke(double x0, double y0, double x1, double y1) => [new(x0, y0), new(x1, y1), new(double.NaN, double.NaN)];
        return [.. chart.Series.SelectMany(series => (series.Low ?? []).SelectMany((low, at) => (low, series.High![at]) is (double from, double to)
            ? [.. Stroke(from, at, to, at), .. Stroke(from, at - 0.17, from, at + 0.17), .. Stroke(to, at - 0.17, to, at + 0.17)]
            : Array.Empty<ChartPoint>()))];
    }

    /// <summary>OxyPlot's SVG made to scale with the page, and to share it with others: its clip paths get names of their own.</summary>
    public string Inline(string svg)
    {
        XElement root = XElement.Parse(svg);
        string prefix = "c" + Convert.ToHexString(SHA256.HashData(Encoding.UTF8.GetBytes(chart.Title + svg)), 0, 4);
        foreach (XElement element in root.DescendantsAndSelf())
        {
            element.Name = element.Name.LocalName;
            foreach (XAttribute attribute in element.Attributes().Where(one => one.Name.LocalName is "id" or "clip-path" or "points"))
            {
                attribute.Value = Regex.Replace(attribute.Value.Replace("clipPath", prefix), @"(?<=\.\d)\d+", "");
            }
        }

        root.ReplaceAttributes(
            new XAttribute("viewBox", FormattableString.Invariant($"0 0 {Width} {Height}")),
            new XAttribute("role", "img"),
            new XAttribute("aria-label", TextFit.ForMarkup(chart.Title)));
        root.Add(lines.SelectMany(Label));
        return root.ToString(SaveOptions.DisableFormatting);
    }

    private IEnumerable<XElement> Label(List<string> label, int at) => label.Select((line, place) => new XElement(
        "text",
        new XAttribute("x", Math.Round(Left - 6)),
        new XAttribute("y", Math.Round(Top + ((at + 0.5) * (Height - Top - Bottom) / lines.Length) + ((place - ((label.Count - 1) / 2.0)) * LinePixels) + 4)),
        new XAttribute("text-anchor", "end"),
        new XAttribute("font-size", FontPixels),
        new XAttribute("fill", "currentColor"),
        line));

    /// <summary>A label too long for three lines ends in an ellipsis. The table beside the chart has it whole.</summary>
    private static List<string> Lines(string label)
    {
        string text = TextFit.ForMarkup(label).ReplaceLineEndings(" ");
        List<string> wrapped = TextFit.Wrap(text, FontPixels, LabelPixels);

        // A break between two settings reads better than one inside a name, if it costs no line.
        int comma = wrapped[0].LastIndexOf(", ", StringComparison.Ordinal);
        List<string> atComma = comma < 0 ? wrapped : [text[..(comma + 1)], .. TextFit.Wrap(text[(comma + 2)..], FontPixels, LabelPixels)];
        wrapped = atComma.Count <= wrapped.Count && !wrapped[0].EndsWith(',') ? atComma : wrapped;
        return wrapped.Count <= MaxLines ? wrapped : [.. wrapped.Take(MaxLines - 1), wrapped[MaxLines - 1] + "\u2026"];
    }
}
