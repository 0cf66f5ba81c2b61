using System.Text.RegularExpressions;
using static SsdBench.Reader.DiskSpd.DiskSpdValue;

namespace SsdBench.Reader.DiskSpd;

/// <summary>The tables under "Results for timespan" in DiskSpd's text, read line by line into one time span.</summary>
internal sealed class DiskSpdTextTables(DiskSpdSpan span)
{
    private static readonly Regex WholeLatency = new("^[0-9]+[.,][0-9]{3}$");

    private string table = "";
    private bool hasLatencyColumn, followsTotal;
    private int rows, lastThread = -1;
    private decimal rowBytes;

    public DiskSpdSpan Span { get; } = span;

    public void ReadLine(string text, string key, DiskSpdValue value)
    {
        switch (key)
        {
            case "" when text is "total io" or "read io" or "write io": table = text; break;
            case "thread count": Span.Threads = value.Count(); break;
            case "request count": Span.PoolDepth = value.Count(); break;
            case "actual test time" or "test time" when Span is { Seconds: null, Bytes: null }: Span.Seconds = value.Number("s"); break;
            case var _ when text.StartsWith("the test was interrupted", StringComparison.Ordinal):
                (Span.Line, Span.Error) = (value.Line, "The test was interrupted before the measurements began.");
                break;
            case "total" when text.Contains('|') && table.EndsWith(" io", StringComparison.Ordinal):
                ReadTotal([.. value.Text.Split('|').Select(value.Part).Where(cell => cell.Text != "")], value.Line);
                break;
            case var _ when text.Contains('|'): ReadRow([.. text.Split('|').Select(value.Part)]); break;
        }

        // With several targets each has a latency table under its path, and the one for all of them comes last.
        followsTotal = key is "total" or "total latency distribution" || (followsTotal && WholeLatency.IsMatch(text));
    }

    /// <summary>Checks that the tables are of one run, and fills in what follows from them.</summary>
    public DiskSpdSpan Finish()
    {
        if (Span.Error is not null)
        {
            return Span;
        }

        // Where the middle of a post was cut away, the total of a later table can end up under 'Total IO'.
        long? parts = Span.ReadBytes + Span.WriteBytes;
        if (Span.Bytes is null || (parts is null ? rows > 0 && rowBytes != Span.Bytes : parts != Span.Bytes))
        {
            throw Problem(Span.Line, Span.Bytes is null ? "the results that begin here have no 'total:' row under 'Total IO'."
                : $"the {(parts is null ? "threads" : "reads and writes")} of this time span do not add up to its total.");
        }

        if (Span.Threads is null && rows > 0 && (rows == lastThread + 1 || rows == (lastThread + 1L) * Span.Targets.Count))
        {
            Span.Threads = lastThread + 1;
        }

        Span.IsPool |= Span.Targets.Count > 1 && rows == (long?)Span.Threads * Span.Targets.Count;
        Span.Targets.ForEach(CorrectRoundedBlock);

        // DiskSpd prints all three tables for any run, and percentiles whenever it timed a request.
        Span.Missing.AddRange(Span.ReadBytes is null ? ["the Read IO table"] : []);
        Span.Missing.AddRange(Span.WriteBytes is null ? ["the Write IO table"] : []);
        Span.Missing.AddRange(Span.LatencyMeanMs is not null && Span.PercentileMs.Count < 3 ? ["the latency percentiles"] : []);
        return Span;
    }

    /// <summary>From 2.1 on, sizes have two decimals: 1.07KiB may be 1100 bytes.</summary>
    private void CorrectRoundedBlock(DiskSpdTarget target)
    {
        if (Span is { Requests: > 0 and long requests, Bytes: long bytes } && target.BlockBytes is long block && bytes % requests == 0
            && block % 1024 != 0 && block > 1024 && Math.Abs((bytes / requests) - block) <= block * 0.005)
        {
            target.StrideBytes = target.StrideBytes == block ? bytes / requests : target.StrideBytes;
            target.BlockBytes = bytes / requests;
        }
    }

    private void ReadRow(DiskSpdValue[] cells)
    {
        switch (table, cells[0].Text)
        {
            case (_, "%-ile"): table = followsTotal ? "latency" : ""; break;
            case ("latency", "50th" or "99th" or "3-nines" or "max"):
                Span.PercentileMs[cells[0].Text switch { "50th" => 50, "99th" => 99, "max" => 100, _ => 99.9 }] = Latency(cells, 3);
                break;
            case ("total io", "thread"): hasLatencyColumn = cells.ElementAtOrDefault(5)?.Text is "avglat" or "avglat(ms)"; break;
            case ("total io", var first) when cells.Length > 4 && int.TryParse(first, out int thread) && thread is >= 0 and < 1_000_000:
                (rows, lastThread, rowBytes) = (rows + 1, thread, rowBytes + cells[1].Whole());
                break;
            case (_, not ['a', 'v', 'g', ..]) when Span.Bytes is null && Array.Find(cells, cell => cell.Text.EndsWith('%'))?.Percent is { } percent:
                Span.CpuPercents.Add(percent);
                break;
        }
    }

    private void ReadTotal(DiskSpdValue[] cells, int line)
    {
        (long bytes, long requests, double mebibytesPerSecond, double iops) = cells.Length >= 4
            ? (cells[0].Whole(), cells[1].Whole(), cells[2].Number(), cells[3].Number())
            : throw Problem(line, "the 'total:' row needs bytes, I/Os, MiB/s and I/O per s.");
        CheckRates(bytes / 1048576.0, mebibytesPerSecond, requests, iops, line);
        switch (table)
        {
            case "total io":
                (Span.Bytes, Span.Requests, Span.PrintedIops) = (bytes, requests, iops);
                Span.LatencyMeanMs = hasLatencyColumn && requests > 0 ? Latency(cells, 4) : null;
                break;
            case "read io" when Span.ReadBytes is null: Span.ReadBytes = bytes; break;
            case "write io" when Span.WriteBytes is null: Span.WriteBytes = bytes; break;
            default: throw Problem(line, "this table belongs to another run, whose 'Total IO' is missing.");
        }

        table = "";
    }

    /// <summary>Each rate also follows from the amount and the time, so a damaged digit shows. Old versions head the MiB/s column MB/s.</summary>
    private void CheckRates(double mebibytes, double mebibytesPerSecond, long requests, double iops, int line)
    {
        const double Rounding = 0.0051;
        if (Span.Error is not null || (Span.Seconds is null && iops <= Rounding))
        {
            return;
        }

        double shortest = Span.Seconds - Rounding ?? requests / (iops + Rounding);
        double longest = Span.Seconds + Rounding ?? requests / (iops - Rounding);
        bool Fits(double amount, double rate) => rate >= (amount / longest) - Rounding && rate <= (amount / shortest) + Rounding;
        if (!Fits(mebibytes, mebibytesPerSecond) || !Fits(requests, iops))
        {
            throw Problem(line, "the rates in this row do not follow from its bytes, its I/Os and the test time.");
        }
    }

    private static double Latency(DiskSpdValue[] cells, int at) =>
        at < cells.Length && WholeLatency.IsMatch(cells[at].Text) ? cells[at].Number() : throw Problem(cells[0].Line, "the latency is cut off or damaged.");
}
