using SsdBench.Engine;

namespace SsdBench.Tests.Engine;

public sealed class DiskSpdStopTests
{
    [Fact]
    public void DiskSpd_is_stopped_two_polls_before_the_end_of_the_region_past_which_only_memory_would_answer()
    {
        long moved = 0;
        DiskSpdStop stop = Watch(80 << 20, () => moved += 1 << 20);
        Assert.Equal((true, 78L << 20), (stop.WasCovered, moved));
        Assert.True(stop.BusySeconds >= 0.2);
    }

    [Fact]
    public void Three_quarters_of_the_region_are_covered_however_late_one_poll_came()
    {
        long moved = 200 << 20;
        Watch(400 << 20, () => moved += 2 << 20);
        Assert.Equal(300 << 20, moved);
    }

    [Fact]
    public void The_run_goes_on_where_there_is_no_counter() => Assert.True(Watch(1 << 20, () => null) is { WasCovered: false, BusySeconds: null });

    private static DiskSpdStop Watch(long bytes, Func<long?> readCounter)
    {
        using var stop = new DiskSpdStop();
        stop.Watch(bytes, readCounter);
        return stop;
    }
}
