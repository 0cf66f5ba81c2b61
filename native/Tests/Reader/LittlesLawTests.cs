namespace SsdBench.Tests.Reader;

public sealed class LittlesLawTests
{
    [Theory]
    [InlineData("a latency that is too low", "LatencyMeanMs=0.9")]
    [InlineData("a latency that is too high", "LatencyMeanMs=4.1")]
    [InlineData("a row with MB/s alone", "LatencyMeanMs=0.9 Iops=")]
    [InlineData("a depth that only the name gives", "LatencyMeanMs=5 Workload=random-read-4k-q4t2 QueueDepth= Threads=")]
    [InlineData("file streams of which not even one was busy", "LatencyMeanMs=0.1 Engine=FileRunner QueueDepth=1 Threads=8")]
    [InlineData("a throttled run with more in flight than its depth", "LatencyMeanMs=5 Engine=DiskSpd Workload=a-throttled")]
    public void It_is_contradicted_by(string what, string changes) => Assert.Equal(
        (what, "Ok", "The figures contradict Little's law: at this speed and queue depth, the mean latency would be 2 ms."),
        (what, Import(changes).Status, Import(changes).Note));

    [Theory]
    [InlineData("figures that agree", "LatencyMeanMs=2")]
    [InlineData("a queue that was more than half full", "LatencyMeanMs=1.1")]
    [InlineData("an unknown depth", "LatencyMeanMs=0.01 QueueDepth=")]
    [InlineData("an unknown number of threads", "LatencyMeanMs=50 Threads=")]
    [InlineData("file streams that ended at different times", "LatencyMeanMs=0.25 Engine=FileRunner QueueDepth=1 Threads=32")]
    [InlineData("a throttled DiskSpd", "LatencyMeanMs=0.01 Engine=DiskSpd Workload=random-read-4k-q4t2-throttled")]
    [InlineData("a run too short to fill its queue", "LatencyMeanMs=0.5 QueueDepth=32 Seconds=0.002")]
    [InlineData("a tool that spent its time making data", "LatencyMeanMs=0.05 QueueDepth=1 Threads=1 MBps=4194")]
    [InlineData("a failed row", "LatencyMeanMs=0.01 Status=Failed")]
    public void It_has_nothing_against(string what, string changes) => Assert.Equal((what, null), (what, Import(changes).Note));

    /// <summary>Eight requests in flight at 4,000 a second, which the law has take 2 ms each.</summary>
    private static Measurement Import(string changes)
    {
        var cells = $"Workload=test QueueDepth=4 Threads=2 BlockBytes=4096 MBps=16.384 Iops=4000 {changes}".Split(' ')
            .Select(cell => cell.Split('=')).GroupBy(cell => cell[0]).ToDictionary(column => column.Key, column => column.Last()[1]);
        return Samples.Import($"{string.Join(',', cells.Keys)}\n{string.Join(',', cells.Values)}").Single();
    }
}
