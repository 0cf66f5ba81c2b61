using SsdBench.Reader.Fio;

namespace SsdBench.Tests.Reader;

public sealed class FioLogTests : IDisposable
{
    private readonly TempFolder folder = new();

    private string Prefix => Path.Combine(folder.Root, "job");

    public void Dispose() => folder.Dispose();

    [Fact]
    public void Logs_add_up_over_threads_and_directions_and_show_a_gap_as_a_stall()
    {
        Save("bw.1", "1000, 1000, 0, 0, 0", "1000, 1000, 1, 0, 0", "4000, 1000, 0, 0, 0");
        Save("bw.2", "1500, 3000, 0, 0, 0");
        Save("lat.1", "1002, 2000000, 0, 0, 0", "3500, 9000000, 0, 0, 0");
        Save("lat.2", "");
        List<Sample> series = FioLog.Read(Prefix, 2, 1000, 5);
        Assert.Equal([5, 1.5, 0, 1], series.Select(ThousandKibPerSecond));
        Assert.Equal(2, series[0].LatencyMs);
    }

    [Fact]
    public void A_late_row_covers_the_whole_time_since_the_last_where_requests_went_on()
    {
        Save("bw.1", "1000, 1000, 0, 0, 0", "4000, 2000, 0, 0, 0");
        Save("lat.1", EachSecond(4, "50000, 0, 0, 0"));
        Assert.Equal([1, 2, 2, 2], FioLog.Read(Prefix, 1, 1000, 4).Select(ThousandKibPerSecond));
    }

    [Fact]
    public void Two_hours_take_memory_for_their_samples_alone()
    {
        Save("bw.1", EachSecond(7200, "90000, 1, 0, 0"));
        Save("lat.1", EachSecond(7200, "90000, 1, 0, 0"));
        long before = GC.GetAllocatedBytesForCurrentThread();
        List<Sample> series = FioLog.Read(Prefix, 1, 1000, 7200);
        Assert.InRange(GC.GetAllocatedBytesForCurrentThread() - before, 0, 7200 * 1024);
        Assert.Equal(7200, series.Count);
    }

    private static double ThousandKibPerSecond(Sample sample) => Math.Round(sample.MBps / 1.024, 6);

    private static string[] EachSecond(int count, string rest) => [.. Enumerable.Range(1, count).Select(second => $"{second}000, {rest}")];

    private void Save(string name, params string[] lines) => File.WriteAllLines($"{Prefix}_{name}.log", lines);
}
