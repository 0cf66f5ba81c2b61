using System.Globalization;
using SsdBench.Reader.Text;
using static SsdBench.Input.UnreadableInputException;

namespace SsdBench.Reader.Table;

/// <summary>
/// The dates of one table. It sees every cell before it reads any, since 01/02/2026 means what the other cells say it means.
/// </summary>
internal sealed class DateColumns(List<string> warnings)
{
    private const string Remedy = "Write it like 2026-01-31 14:30:00, in UTC, or remove the column.";

    /// <summary>
    /// Swapping day and month moves a date by 27 days or more, so only one reading can lie this close to the run's start.
    /// </summary>
    private const int LongestRunDays = 20;

    private readonly DateText dates = new();
    private readonly HashSet<DateOrder> orders = [];
    private bool warned, sawOther;

    public void Observe(string text, string? runId)
    {
        // One cell that is no date fails the table, so the others need not be tried in every culture.
        if (sawOther || NumberColumns.IsBlank(text.Trim()) || NumberText.Parse(text).IsNumber)
        {
            return;
        }

        List<DateReading> readings = Candidates(text, runId);
        sawOther = readings.Count == 0;
        if (readings is [{ Order: not DateOrder.Plain and var order }, ..] && readings.All(reading => reading.Order == order))
        {
            orders.Add(order);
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
            string text when NumberColumns.IsBlank(text.Trim()) => null,
            string text when NumberText.Parse(text) is { IsNumber: true } number => FromSerial(number.WithPoint ?? number.WithComma ?? 0),
            string text => Parse(text, runId),
            _ => throw NoDate(),
        };
        if (time is null)
        {
            return null;
        }

        // A spreadsheet's fraction of a day can fall just short of the second that it stands for.
        long ticks = DateText.IsPlausible(time.Value) ? time.Value.AddMilliseconds(5).Ticks : throw NoDate();
        return new DateTime(ticks - (ticks % TimeSpan.TicksPerSecond), DateTimeKind.Utc);

        DateTime FromSerial(double days) => days is > 0 and < 1e6 ? DateTime.FromOADate(days).AddMilliseconds(495) : throw NoDate();
        UnreadableInputException NoDate() => NotADate(Convert.ToString(cell, CultureInfo.InvariantCulture) ?? "");
    }

    private static UnreadableInputException NotADate(string text) => new(null, $"is {Quote(text)}, which is not a date.", Remedy);

    private static string Day(DateReading reading) => reading.Time.ToString("d MMMM yyyy", CultureInfo.InvariantCulture);

    private static bool Agree(List<DateReading> readings) =>
        readings.Count > 0 && readings.All(reading => reading.Time == readings[0].Time);

    private DateTime Parse(string text, string? runId)
    {
        List<DateReading> readings = Candidates(text, runId);
        if (readings.Count == 0)
        {
            throw NotADate(text);
        }

        List<DateReading> settled = Agree(readings) ? readings : readings.FindAll(reading => orders.Contains(reading.Order));
        if (Agree(settled))
        {
            return settled[0].Time;
        }

        string choice = string.Join(" or ", readings.Select(Day).Distinct());
        List<DateReading> local = readings.FindAll(reading => text.StartsWith(reading.Time.ToShortDateString(), StringComparison.Ordinal));
        if (orders.Count > 0 || !Agree(local))
        {
            throw new UnreadableInputException(
                null, $"is {Quote(text)}, which can mean {choice}, and the other dates do not settle it.", Remedy);
        }

        if (!warned)
        {
            warned = true;
            warnings.Add($"The date {Quote(text)} can mean {choice}. Dates were read as this computer writes them: {Day(local[0])}.");
        }

        return local[0].Time;
    }

    /// <summary>A run's id begins with the day on which it started.</summary>
    private List<DateReading> Candidates(string text, string? runId)
    {
        List<DateReading> readings = dates.Read(text);
        return readings.Count > 1 && runId is { Length: > 15 }
            && DateTime.TryParseExact(runId[..15], "yyyyMMdd-HHmmss", CultureInfo.InvariantCulture, DateTimeStyles.None, out var start)
            && readings.FindAll(reading => (reading.Time - start).TotalDays is >= -1 and <= LongestRunDays) is { Count: > 0 } near
            ? near
            : readings;
    }
}
