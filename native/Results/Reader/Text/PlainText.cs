using System.Globalization;
using System.Net;
using System.Text;
using System.Text.RegularExpressions;

namespace SsdBench.Reader.Text;

/// <summary>Takes off what terminals, mail, forums and keyboards add to text. Lines keep their numbers.</summary>
public static class PlainText
{
    private const RegexOptions AnyCase = RegexOptions.IgnoreCase | RegexOptions.CultureInvariant;

    private static readonly Regex Invisible = new(@"\u001B\[[0-9;?]{0,40}[A-Za-z]|[\0\uFEFF\uFFFE\u200B\u200E\u200F\u061C]");
    private static readonly Regex OddSpace = new(@"[\p{Zs}-[ ]]"), Wide = new(@"[\uFF01-\uFF5E\d-[0-9]]"), LineEnd = new(@"\r\r\n|\r\n?");
    private static readonly Regex Quoting = new(@"^(?:[ \t]{0,40}>){1,20}", RegexOptions.Multiline);
    private static readonly Regex ForumTag = new(@"\[/?(?:code|quote|spoiler|font|size|b|i)(?:=[^\]\n]{0,80})?\]", AnyCase);
    private static readonly Regex Markdown = new(@"\\(?=[\[\]<>()*_|#=-])|\*\*|`");
    private static readonly Regex HtmlTag = new(@"</?(?:br|p|pre|code|b|i|em|strong|span|div|font|table|t[hdr]|li)(?: [^<>\n]{0,200})?/?>", AnyCase);

    /// <summary>A cell of any type as text, the same in every culture.</summary>
    public static string Of(object? cell) => Convert.ToString(cell, CultureInfo.InvariantCulture) ?? "";

    /// <summary>The same, tidy, on one line and with single spaces.</summary>
    public static string Words(object? cell) => string.Join(' ', Tidy(Of(cell)).Split((char[]?)null, StringSplitOptions.RemoveEmptyEntries));

    /// <summary>A tool's output as the tool wrote it, with line feeds for line ends.</summary>
    public static string Unwrap(string text) => Unquote(ForumTag.Replace(LineEnd.Replace(Tidy(text), "\n"), ""));

    /// <summary>With spaces in place of the "> " of a reply, so that nothing moves.</summary>
    public static string Unquote(string text) => Quoting.Replace(text, marks => new(' ', marks.Length));

    /// <summary>Without the marks of Markdown and HTML. Not for JSON or XML, where the same marks mean something.</summary>
    public static string Unmark(string text) => Tidy(WebUtility.HtmlDecode(HtmlTag.Replace(Markdown.Replace(text, ""), " ")));

    /// <summary>Without colour codes and invisible marks, and with one kind of space.</summary>
    public static string Tidy(string text) => IsPlain(text) ? text : OddSpace.Replace(Invisible.Replace(text, ""), " ");

    /// <summary>Tidy, and with ASCII for full-width letters and for the digits of other scripts.</summary>
    public static string Narrow(string text) => IsPlain(text) ? text : Wide.Replace(Tidy(text), found =>
        $"{(char)(char.IsDigit(found.Value[0]) ? '0' + char.GetNumericValue(found.Value[0]) : found.Value[0] - '\uFF01' + '!')}");

    private static bool IsPlain(string text) => Ascii.IsValid(text) && !text.AsSpan().ContainsAny('\0', '\u001B');
}
