using System.Globalization;
using System.Text.RegularExpressions;
using SsdBench.Reader.Text;
using static SsdBench.Input.UnreadableInputException;

namespace SsdBench.Reader.Table;

/// <summary>The dates of one table. It sees every cell before it reads any, since 01/02/2026 means what the other cells say it means.</summary>
internal sealed class DateColumns(ImportedRows result)
{
    private const string Remedy = "Write it like 2026-01-31 14:30:00, in UTC, or remove the column.";
    private const DateTimeStyles Styles = DateTimeStyles.AssumeUniversal | DateTimeStyles.AdjustToUniversal | DateTimeStyles.AllowWhiteSpaces;

    private static readonly CultureInfo DayFirst = InOrder("d/M/yyyy"), MonthFirst = InOrder("M/d/yyyy"), YearFirst = InOrder("yyyy/M/d");
    private static readonly Regex Numeric = new(@"(?<![0-9])([0-9]{1,4})([-/.]) ?[0-9]{1,2}\2 ?([0-9]{1,4})"), Year = new(@"\b(19|20|21)[0-9]{2}\b");

    private readonly HashSet<char> orders = [];
    private CultureInfo[] writers = [];
    private bool warned, sawOther;

    public void Observe(string text, string? runId)
    {
        // One cell that is no date fails the table, so the others need not be tried in every culture.
        if (!sawOther && !NumberColumns.IsBlank(text) && !NumberText.Parse(text).IsNumber)
        {
            char[] found = [.. Readings(text, runId).Select(reading => reading.Order).Distinct()];
            sawOther = found.Length == 0;
            orders.UnionWith(found is [not ' '] ? found : []);
        }
    }

    /// <summary>UTC, in whole seconds. A time with no zone is taken to be UTC, as ours are.</summary>
    public DateTime? Read(object cell, string? runId)
    {
        DateTime? time = cell switch
        {
            DateTime { Kind: DateTimeKind.Local } local => local.ToUniversalTime(),
            DateTime given => given,
            DateTimeOffset given => given.UtcDateTime,
            double or decimal or int or long => FromSerial(Convert.ToDouble(cell, CultureInfo.InvariantCulture)),
            string text when NumberColumns.IsBlank(text) => null,
            string text when NumberText.Parse(text) is { IsNumber: true } number => FromSerial(number.WithPoint ?? number.WithComma ?? 0),
            string text when Readings(text, runId) is [_, ..] readings => Choose(text, readings),
            _ => throw NoDate(),
        };

        // A spreadsheet's fraction of a day can fall just short of the second that it stands for.
        return time is null ? null : !IsPlausible(time.Value) ? throw NoDate()
            : new DateTime(time.Value.AddMilliseconds(5).Ticks / TimeSpan.TicksPerSecond * TimeSpan.TicksPerSecond, DateTimeKind.Utc);

        DateTime FromSerial(double days) => days is > 0 and < 1e6 ? DateTime.FromOADate(days).AddMilliseconds(495) : throw NoDate();
        UnreadableInputException NoDate() => new(null, $"is {Quote(PlainText.Of(cell))}, which is not a date.", Remedy);
    }

    private static bool IsPlausible(DateTime time) => time.Year is >= 1980 and < 2200;

    private static CultureInfo InOrder(string pattern) => new("") { DateTimeFormat = { ShortDatePattern = pattern } };

    private static char OrderOf(CultureInfo culture) => culture.DateTimeFormat.ShortDatePattern.FirstOrDefault(c => c is 'd' or 'M' or 'y');

    /// <summary>.NET cannot read a word for PM that begins with the word for AM, as in Akan.</summary>
    private static DateTime? AsWritten(string text, CultureInfo culture) =>
        culture.DateTimeFormat is { AMDesignator: [_, ..] am, PMDesignator: var pm } && pm.Length > am.Length && pm[..am.Length] == am && text.Contains(pm)
            ? AsWritten(text.Replace(pm, am), culture)?.AddHours(12)
            : DateTime.TryParseExact(text, ["G", "g"], culture, Styles, out DateTime time) && IsPlausible(time) ? time : null;

    private DateTime Choose(string text, (DateTime Time, char Order)[] readings)
    {
        DateTime[] all = [.. readings.Select(reading => reading.Time).Distinct()];
        if ((all.Length == 1 ? all : [.. readings.Where(reading => orders.Contains(reading.Order)).Select(reading => reading.Time).Distinct()]) is [var only])
        {
            return only;
        }

        static string Day(DateTime time) => time.ToString("d MMMM yyyy", CultureInfo.InvariantCulture);
        string choice = string.Join(" or ", all.Select(Day).Distinct());
        if (orders.Count > 0 || Array.FindAll(all, time => text.StartsWith(time.ToShortDateString(), StringComparison.Ordinal)) is not [var local])
        {
            throw new UnreadableInputException(null, $"is {Quote(text)}, which can mean {choice}, and the other dates do not settle it.", Remedy);
        }

        if (!warned)
        {
            warned = true;
            result.Warn($"The date {Quote(text)} can mean {choice}. Dates were read as this computer writes them: {Day(local)}.");
        }

        return local;
    }

    /// <summary>Each reading, with the first letter of its order, or a space where the text allows only one order.</summary>
    private (DateTime Time, char Order)[] Readings(string text, string? runId)
    {
        // Nobody who writes dates with dots puts the month first.
        string plain = text.Length > 100 ? "" : PlainText.Narrow(text).Replace("UTC", "GMT", StringComparison.OrdinalIgnoreCase);
        CultureInfo[] cultures = Numeric.Match(plain) is not { Success: true, Groups: var parts }
            ? Year.IsMatch(plain) && plain.Any(char.IsLetter) ? [CultureInfo.InvariantCulture, CultureInfo.CurrentCulture] : []
            : parts[1].Length == 4 ? [YearFirst] : parts[2].Value == "." ? [DayFirst]
            : parts[3].Length == 4 ? [DayFirst, MonthFirst] : [DayFirst, MonthFirst, YearFirst];
        (DateTime Time, char Order)[] readings = [.. cultures.Select(culture => (DateTime.TryParse(plain, culture, Styles, out DateTime time) ? time : default,
            cultures.Contains(MonthFirst) ? OrderOf(culture) : ' ')).Where(reading => IsPlausible(reading.Item1))];
        if (readings.Length == 0 && plain != "")
        {
            // Export-Csv also writes other calendars, and other words for the halves of the day.
            writers = writers.Any(culture => AsWritten(text, culture) is not null) ? writers
                : Array.FindAll(CultureInfo.GetCultures(CultureTypes.AllCultures), culture => AsWritten(text, culture) is not null);
            readings = [.. writers.Select(culture => (AsWritten(text, culture) ?? default, OrderOf(culture))).Where(reading => IsPlausible(reading.Item1))];
        }

        // A run's id begins with its first day. Swapping day and month moves a date by 27 days or more, so only one reading can lie this near.
        return readings.Length > 1 && runId is { Length: > 15 }
            && DateTime.TryParseExact(runId[..15], "yyyyMMdd-HHmmss", CultureInfo.InvariantCulture, DateTimeStyles.None, out var start)
            && Array.FindAll(readings, reading => (reading.Time - start).TotalDays is >= -1 and <= 20) is [_, ..] near ? near : readings;
    }
}
