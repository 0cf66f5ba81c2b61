namespace SsdBench.Reports;

/// <summary>What sections are written with. A section leaves out every null among its blocks.</summary>
internal static class Prose
{
    public static Paragraph? Text(TextStyle style, string? text) => string.IsNullOrEmpty(text) ? null : new(style, text);

    public static Paragraph? Body(string? text) => Text(TextStyle.Body, text);

    public static Paragraph? Small(string? text) => Text(TextStyle.Small, text);

    public static IEnumerable<Block?> Bullets(IEnumerable<string?> texts) => texts.Select(text => Text(TextStyle.Bullet, text));

    /// <summary>A heading and an explanation over some blocks; nothing if there are none. A table with no rows is none.</summary>
    public static Block?[] Topic(string heading, string? explanation, IEnumerable<Block?> content) =>
        content.Where(block => block is not (null or Table { Rows: [] })).ToArray() is [_, ..] blocks
            ? [Text(TextStyle.Heading, heading), Small(explanation), .. blocks]
            : [];

    /// <summary>The first charts, and a sentence if there were more.</summary>
    public static Block?[] AtMost(int most, Chart[] charts, string whenCut) => [.. charts.Take(most), charts.Length > most ? Small(whenCut) : null];
}
