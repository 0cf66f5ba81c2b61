using System.Text;
using SsdBench.Store;
using static SsdBench.Tests.Support;

namespace SsdBench.Tests.Store;

public sealed class RecordLogTests : IDisposable
{
    private static readonly string[] Lines = Fixture("Contract/Fixtures/run-v1/measurements.jsonl").ReplaceLineEndings("\n").Split('\n');
    private static readonly Encoding[] Encodings = [new UTF8Encoding(false), Encoding.UTF8, Encoding.Unicode, Encoding.BigEndianUnicode];

    private readonly TempFolder folder = new();

    public void Dispose() => folder.Dispose();

    [Theory]
    [InlineData("one row and no line end", 1, "", "")]
    [InlineData("CRLF and no last line end", 3, "\r\n", "")]
    [InlineData("CR alone", 3, "\r", "\r")]
    [InlineData("a byte order mark on each line", 3, "\n\uFEFF", "")]
    [InlineData("zeros after the last row", 3, "\n", "\0\0\0")]
    [InlineData("a torn last row", 3, "\n", "\n{\"RunId\":\"20")]
    public void No_row_is_lost_on_reading_or_appending_with(string what, int count, string between, string end) => Assert.All(Encodings, encoding =>
    {
        string path = folder.Save(string.Join(between, Lines[..count]) + end, encoding);
        AssertRows(count, path, what);
        RecordLog.Append(path, new Measurement { Sequence = count + 1, Workload = "fill" });
        AssertRows(count + 1, path, what);
    });

    [Fact]
    public void A_crash_at_any_byte_loses_only_the_row_that_was_being_written()
    {
        var (random, whole) = (new Random(3), string.Join('\n', Lines[..3]) + "\n");
        for (int number = 0; number < 30; number++)
        {
            string kept = whole[..random.Next(1, whole.Length)], path = folder.Save(kept);
            int count = kept.Split('\n').Count(line => line.EndsWith('}'));
            RecordLog.Append(path, new Measurement { Sequence = count + 1, Workload = "fill" });
            AssertRows(count + 1, path, $"Cut after {kept.Length} bytes");
        }
    }

    [Fact]
    public void A_series_reads_with_a_byte_order_mark_and_CRLF() => Assert.All(Encodings, encoding =>
        Assert.Equal(5, RecordLog.ReadSeries(folder.Save("[\r\n{\"Seconds\":1,\"MBps\":5}\r\n]", encoding)).Single().MBps));

    [Fact]
    public void A_series_has_limits()
    {
        AssertLike("*limit of 64 MiB.*", Refusal(() => RecordLog.ReadSeries(folder.SaveLong("[]", (64 << 20) + 1))));
        AssertLike("*limit of 1,000,000 samples.*", Refusal(() => RecordLog.ReadSeries(folder.Save($"[{"{},".Repeat(1_000_000)}{{}}]"))));
    }

    private static void AssertRows(int count, string path, string what)
    {
        LogContent log = RecordLog.ReadMeasurements(path, "source");
        Assert.True(log.DamagedLines.Count == 0, what);
        Assert.Equal(Enumerable.Range(1, count), log.Rows.Select(row => row.Sequence ?? 0));
    }
}
