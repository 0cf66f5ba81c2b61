using System.Text;

namespace SsdBench.Reports;

/// <summary>Measures and wraps text with no font at hand, and makes it fit for XML.</summary>
public static class TextFit
{
    /// <summary>About the width in Arial, in pixels at a size in pixels, erring on the wide side.</summary>
    public static double Width(string text, double size)
    {
        double ems = 0;
        foreach (char c in text)
        {
            ems += Ems(c);
        }

        return ems * size;
    }

    /// <summary>Breaks at spaces, and inside a word only if it is wider than a line.</summary>
    public static List<string> Wrap(string text, double size, double width)
    {
        var lines = new List<string>();
        foreach (string paragraph in text.Split('\n'))
        {
            int start = 0, space = -1;
            double used = 0;
            for (int at = 0; at < paragraph.Length; at++)
            {
                space = paragraph[at] == ' ' ? at : space;
                used += Ems(paragraph[at]) * size;
                if (used > width && at > start && !char.IsLowSurrogate(paragraph[at]))
                {
                    lines.Add(paragraph[start..(space > start ? space : at)]);
                    start = space > start ? space + 1 : at;
                    used = Width(paragraph[start..(at + 1)], size);
                }
            }

            lines.Add(paragraph[start..]);
        }

        return lines;
    }

    /// <summary>XML and HTML have no place for most control characters, so each is shown as its Unicode picture.</summary>
    public static string ForMarkup(string text) => Replace(text, c => c is not ('\t' or '\n' or '\r'));

    /// <summary>A cell keeps control characters, except U+000F, which EPPlus 4 escapes wrongly. It holds 32,767 characters.</summary>
    public static string ForCell(string text) => Replace(text.Length > 32767 ? text[..32766] + "\u2026" : text, c => c == '\u000F');

    private static double Ems(char c) => c switch
    {
        'i' or 'j' or 'l' or '\'' => 0.24,
        ' ' or '.' or ',' or ':' or ';' or 'f' or 't' or 'I' or '/' or '[' or ']' => 0.29,
        'r' or '-' or '(' or ')' => 0.34,
        'm' or 'M' or 'W' or '%' or '@' => 0.9,
        'w' or (>= 'A' and <= 'Z') => 0.72,
        < '\u0080' => 0.56,
        < '\u2000' => 0.66,
        _ => 1,
    };

    private static string Replace(string text, Func<char, bool> isBarred)
    {
        if (!text.AsSpan().ContainsAnyExceptInRange(' ', '\uD7FF'))
        {
            return text;
        }

        var safe = new StringBuilder(text.Length);
        foreach (Rune rune in text.EnumerateRunes())
        {
            safe.Append(rune.Value switch
            {
                < 0x20 when isBarred((char)rune.Value) => new Rune(0x2400 + rune.Value),
                0xFFFE or 0xFFFF => Rune.ReplacementChar,
                _ => rune,
            });
        }

        return safe.ToString();
    }
}
