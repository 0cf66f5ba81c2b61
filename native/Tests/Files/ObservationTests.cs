using static SsdBench.Tests.Support;

namespace SsdBench.Tests.Files;

public sealed class ObservationTests
{
    [Fact]
    public void The_time_in_which_an_engine_closed_its_file_counts_on_the_durable_clock()
    {
        var row = new Measurement { Seconds = 1000, FlushSeconds = 3000 };
        Observe([], flushes: true).Judge(row, 0, 4_000_000_000);
        Assert.Equal(1, row.DurableMBps!.Value, precision: 2);
    }

    [Fact]
    public void A_block_that_was_written_over_in_memory_counts_once_on_the_durable_clock()
    {
        var row = new Measurement { Seconds = 1000 };
        Observe([new(0, 0), new(0, 0), new(0, 9_000_000_000)], flushes: true).Judge(row, 0, 10_000_000_000, 9_000_000_000);
        Assert.Equal(9, row.DurableMBps!.Value, precision: 0);
    }

    [Theory]
    [InlineData(800, "Ok")]
    [InlineData(799, "Cached")]
    public void A_read_is_Cached_when_the_counters_saw_under_80_percent(long seen, string status)
    {
        var row = new Measurement { Seconds = 1 };
        Observe([new(0, 0), new(seen, 0)], flushes: false).Judge(row, 1000, 0, 0);
        Assert.Equal((status, null, null), (row.Status, row.BytesAtRisk, row.DurableMBps));
    }

    /// <param name="counted">The bytes written so far: at the start, when the write returns and after the flush.</param>
    [Theory]
    [InlineData("it arrives with the flush", 1000, new long[] { 50, 350, 1100 }, "Ok", 700, true)]
    [InlineData("it never arrives", 1000, new long[] { 0, 0, 100 }, "Cached", 100, false)]
    [InlineData("it goes over its region ten times", 100, new long[] { 0, 0, 100 }, "Ok", 100, false)]
    public void A_write_of_1000_bytes_is_judged_when(string what, long distinctBytes, long[] counted, string status, long atRisk, bool isDurable)
    {
        var row = new Measurement { Seconds = 1 };
        Observe([.. counted.Select(bytes => new DeviceCounters(0, bytes))], flushes: true).Judge(row, 0, 1000, distinctBytes);
        Assert.Equal((what, status, atRisk, isDurable), (what, row.Status, row.BytesAtRisk, row.DurableMBps.HasValue));
    }

    [Fact]
    public void With_no_counters_a_row_is_Ok_and_says_so()
    {
        var row = new Measurement { Seconds = 1 };
        Observe([], flushes: true).Judge(row, 0, 1000, 1000);
        Assert.Equal(("Ok", null, true), (row.Status, row.BytesAtRisk, row.DurableMBps.HasValue));
        AssertLike("*no device counters*", row.Note);
    }

    private static Observation Observe(DeviceCounters[] readings, bool flushes)
    {
        using var probe = new ScriptedProbe(new(readings));
        var observation = Observation.Begin(probe);
        observation.MarkReturn(probe);
        if (flushes)
        {
            observation.Flush(probe, []);
        }

        return observation;
    }

    private sealed class ScriptedProbe(Queue<DeviceCounters> readings) : IVolumeProbe
    {
        public DeviceCounters? ReadCounters() => readings.TryDequeue(out DeviceCounters next) ? next : null;

        public void Flush(IReadOnlyList<string> files) { }

        public void DropCache(IReadOnlyList<string> files) { }

        public void Dispose() { }
    }
}
