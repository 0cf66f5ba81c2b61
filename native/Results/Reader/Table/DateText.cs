using System.Globalization;
using System.Text.RegularExpressions;
using SsdBench.Reader.Text;

namespace SsdBench.Reader.Table;

internal enum DateOrder { Plain, DayFirst, MonthFirst, YearFirst }

/// <summary>One way to read a written date. The time is UTC, unless the text gave an offset to take off.</summary>
internal readonly record struct DateReading(DateTime Time, DateOrder Order);

/// <summary>Every way to read a written date and time.</summary>
internal sealed class DateText
{
    private const DateTimeStyles Styles =
        DateTimeStyles.AssumeUniversal | DateTimeStyles.AdjustToUniversal | DateTimeStyles.AllowWhiteSpaces;
    private const int Longest = 100;

    private static readonly Regex Numeric = new(
        @"^(?<a>[0-9]{1,4})(?<mark>[-/.]) ?(?<b>[0-9]{1,2})\k<mark> ?(?<c>[0-9]{1,4})\.?"
        + @"((,? +|T)(?<hour>[0-9]{1,2})[:.](?<minute>[0-9]{2})([:.](?<second>[0-9]{2})([.,][0-9]+)?)? *((?<half>[ap])\.? ?m\.?)?"
        + @" *(Z|UTC|GMT)?((?<sign>[-+])(?<hours>[01][0-9])(:?(?<minutes>[0-5][0-9]))?)?)?\z",
        RegexOptions.IgnoreCase | RegexOptions.ExplicitCapture | RegexOptions.CultureInvariant);

    private static readonly Regex Year = new("(?<![0-9])(19|20|21)[0-9]{2}(?![0-9])", RegexOptions.CultureInvariant);

    /// <summary>Each way in which a culture of this computer writes a date and time. Loading them takes a moment.</summary>
    private static readonly Lazy<CultureInfo[]> Cultures = new(() =>
        [.. CultureInfo.GetCultures(CultureTypes.AllCultures).DistinctBy(culture =>
            new DateTime(2021, 3, 4, 5, 6, 7).ToString(culture) + new DateTime(2021, 11, 23, 17, 6, 7).ToString(culture))]);

    private readonly Dictionary<string, CultureInfo[]> culturesByWords = [];

    public static bool IsPlausible(DateTime time) => time.Year is >= 1980 and < 2200;

    public List<DateReading> Read(string text)
    {
        List<DateReading> readings = [];
        if (text.Length > Longest)
        {
            return readings;
        }

        string plain = PlainText.Narrow(text).Trim();
        if (Numeric.Match(plain) is { Success: true, Groups: var parts })
        {
            AddNumeric(readings, parts);
        }
        else if (Year.IsMatch(plain))
        {
            AddNamedMonth(readings, plain);
        }

        if (readings.Count == 0)
        {
            AddLocal(readings, text.Trim());
        }

        return readings;
    }

    private static void AddNumeric(List<DateReading> readings, GroupCollection parts)
    {
        int Part(string name) => parts[name].Success ? int.Parse(parts[name].ValueSpan, CultureInfo.InvariantCulture) : 0;
        int hour = Part("hour"), minute = Part("minute"), second = Part("second");
        if (hour > (parts["half"].Success ? 12 : 23) || minute > 59 || second > 59)
        {
            return;
        }

        hour = parts["half"].Value switch { "" => hour, "a" or "A" => hour % 12, _ => (hour % 12) + 12 };
        int offset = ((Part("hours") * 60) + Part("minutes")) * (parts["sign"].Value == "-" ? -1 : 1);
        void Add(string yearPart, int month, int day, DateOrder order)
        {
            int year = parts[yearPart].Length switch { 2 => 2000 + Part(yearPart), 4 => Part(yearPart), _ => 0 };
            if (year is >= 1980 and < 2200 && month is >= 1 and <= 12 && day >= 1 && day <= DateTime.DaysInMonth(year, month))
            {
                readings.Add(new(new DateTime(year, month, day, hour, minute, second, DateTimeKind.Utc).AddMinutes(-offset), order));
            }
        }

        // Nobody who writes dates with dots puts the month first.
        bool dots = parts["mark"].Value == ".";
        Add("c", Part("b"), Part("a"), dots ? DateOrder.Plain : DateOrder.DayFirst);
        if (!dots)
        {
            Add("c", Part("a"), Part("b"), DateOrder.MonthFirst);
        }

        if (!dots || parts["a"].Length == 4)
        {
            Add("a", Part("b"), Part("c"), parts["a"].Length == 4 ? DateOrder.Plain : DateOrder.YearFirst);
        }
    }

    private static void AddNamedMonth(List<DateReading> readings, string text)
    {
        bool IsInText(string month) => month.Length > 2 && text.Contains(month.TrimEnd('.'), StringComparison.OrdinalIgnoreCase);
        foreach (CultureInfo culture in new[] { CultureInfo.InvariantCulture, CultureInfo.CurrentCulture })
        {
            if (culture.DateTimeFormat.AbbreviatedMonthNames.Any(IsInText)
                && DateTime.TryParse(text, culture, Styles, out DateTime time) && IsPlausible(time))
            {
                readings.Add(new(time, DateOrder.Plain));
                return;
            }
        }
    }

    /// <summary>Other calendars, and other words for the halves of the day.</summary>
    private void AddLocal(List<DateReading> readings, string text)
    {
        static DateTime? Parse(string text, CultureInfo culture) =>
            DateTime.TryParseExact(text, "G", culture, Styles, out DateTime time) && IsPlausible(time) ? time : null;

        string words = string.Concat(text.Where(c => !char.IsDigit(c)));
        if (!culturesByWords.TryGetValue(words, out CultureInfo[]? cultures) || cultures.All(culture => Parse(text, culture) is null))
        {
            culturesByWords[words] = cultures = Array.FindAll(Cultures.Value, culture => Parse(text, culture) is not null);
        }

        foreach (CultureInfo culture in cultures)
        {
            if (Parse(text, culture) is { } time)
            {
                char first = culture.DateTimeFormat.ShortDatePattern.FirstOrDefault(c => c is 'd' or 'M' or 'y');
                readings.Add(new(time, first switch { 'd' => DateOrder.DayFirst, 'M' => DateOrder.MonthFirst, _ => DateOrder.YearFirst }));
            }
        }
    }
}
