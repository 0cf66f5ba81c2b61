using System.Globalization;
using System.Text.RegularExpressions;

namespace SsdBench.Reader.Text;

/// <summary>A written number, read with a decimal point and with a decimal comma. Only the likes of 1,234 have two values.</summary>
public readonly record struct NumberText(double? WithPoint, double? WithComma)
{
    private const int Longest = 400;

    private static readonly Regex PointRule = Rule('.', ',');
    private static readonly Regex CommaRule = Rule(',', '.');

    public bool IsNumber => (WithPoint ?? WithComma) is not null;
    public bool IsAmbiguous => WithPoint is not null && WithComma is not null && WithPoint != WithComma;

    public static NumberText Parse(string text)
    {
        if (text.Length > Longest)
        {
            return default;
        }

        if (!text.AsSpan().ContainsAnyExceptInRange('0', '9'))
        {
            double? whole = ToDouble(text);
            return new(whole, whole);
        }

        // Arabic script has separators of its own, which leave no doubt.
        string plain = PlainText.Narrow(text).Trim().Replace('\u2212', '-').Replace('\u066C', ' ');
        return plain.Contains('\u066B', StringComparison.Ordinal) && Read(plain.Replace('\u066B', '.'), PointRule, '.') is var value
            ? new(value, value)
            : new(Read(plain, PointRule, '.'), Read(plain, CommaRule, ','));
    }

    /// <summary>Digits come in groups of three, or in India of two before the last three.</summary>
    private static Regex Rule(char mark, char group) => new(
        $@"^[-+]?([0-9]*|[1-9][0-9]{{0,2}}([{group} '\u2019][0-9]{{3}})+|[1-9][0-9]?([{group}][0-9]{{2}})+[{group}][0-9]{{3}})"
        + $@"([{mark}][0-9]*)?([eE][-+]?[0-9]{{1,3}})?\z",
        RegexOptions.ExplicitCapture | RegexOptions.CultureInvariant);

    private static double? Read(string text, Regex rule, char mark)
    {
        // A number with an exponent has no groups: 1,234E+03.
        if (!rule.IsMatch(text)
            || (text.AsSpan().ContainsAny('e', 'E') && text.Contains(mark == '.' ? ',' : '.', StringComparison.Ordinal)))
        {
            return null;
        }

        Span<char> digits = stackalloc char[text.Length];
        int length = 0;
        foreach (char c in text)
        {
            if (c == mark || char.IsAsciiLetterOrDigit(c) || c is '-' or '+')
            {
                digits[length++] = c == mark ? '.' : c;
            }
        }

        return ToDouble(digits[..length]);
    }

    private static double? ToDouble(ReadOnlySpan<char> text) =>
        double.TryParse(text, NumberStyles.Float, CultureInfo.InvariantCulture, out double value) && double.IsFinite(value) ? value : null;
}
