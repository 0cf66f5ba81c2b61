using System.Globalization;
using System.Text;
using System.Text.RegularExpressions;

namespace SsdBench.Reader.Text;

/// <summary>Takes off what terminals, mail, forums and keyboards add to text. Lines keep their numbers.</summary>
public static class PlainText
{
    private static readonly Regex Colour = new(@"\u001B\[[0-9;?]{0,40}[A-Za-z]", RegexOptions.CultureInvariant);
    private static readonly Regex Quoting = new(@"^(?:[ \t]{0,40}>){1,20} ?", RegexOptions.Multiline | RegexOptions.CultureInvariant);
    private static readonly Regex ForumTag = new(
        @"\[/?(?:code|quote|spoiler|font|size|b|i)(?:=[^\]\n]{0,80})?\]", RegexOptions.IgnoreCase | RegexOptions.CultureInvariant);

    /// <summary>A tool's output as the tool wrote it, with line feeds for line ends.</summary>
    public static string Unwrap(string text)
    {
        // A Windows program's line ends, converted once more, become CR CR LF.
        string lines = text.Replace("\0", "", StringComparison.Ordinal).Replace("\r\r\n", "\n", StringComparison.Ordinal)
            .Replace("\r\n", "\n", StringComparison.Ordinal).Replace('\r', '\n');
        return Unquote(ForumTag.Replace(Tidy(lines), ""));
    }

    /// <summary>Without the "> " of a reply at the start of each line.</summary>
    public static string Unquote(string text) => Quoting.Replace(text, "");

    /// <summary>Without colour codes and invisible marks, and with one kind of space.</summary>
    public static string Tidy(string text) => Map(text, narrow: false);

    /// <summary>Tidy, and with ASCII for full-width letters and for the digits of other scripts.</summary>
    public static string Narrow(string text) => Map(text, narrow: true);

    public static ReadOnlySpan<char> Narrow(ReadOnlySpan<char> text) => IsPlain(text) ? text : Narrow(text.ToString());

    private static bool IsPlain(ReadOnlySpan<char> text) => Ascii.IsValid(text) && !text.ContainsAny('\0', '\u001B');

    private static string Map(string text, bool narrow)
    {
        if (IsPlain(text))
        {
            return text;
        }

        var result = new StringBuilder(text.Length);
        foreach (char c in Colour.Replace(text, ""))
        {
            _ = c switch
            {
                '\0' or '\uFEFF' or '\u200B' or '\u200E' or '\u200F' or '\u061C' => result,
                < '\u0080' => result.Append(c),
                >= '\uFF01' and <= '\uFF5E' when narrow => result.Append((char)(c - '\uFF01' + '!')),
                _ when narrow && char.IsDigit(c) => result.Append((char)('0' + CharUnicodeInfo.GetDecimalDigitValue(c))),
                _ => result.Append(char.GetUnicodeCategory(c) == UnicodeCategory.SpaceSeparator ? ' ' : c),
            };
        }

        return result.ToString();
    }
}
