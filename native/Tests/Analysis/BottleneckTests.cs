using SsdBench.Analysis;
using Xunit;
using static SsdBench.Tests.Analysis.Rows;
using static SsdBench.Tests.Support;

namespace SsdBench.Tests.Analysis;

public sealed class BottleneckTests
{
    [Theory]
    [InlineData("Link", "Usb2", 38, "Transport=BOT")]
    [InlineData("Link", "UsbGen1", 440, "")]
    [InlineData("Link", "UsbGen2", 1020, "")]
    [InlineData("Link", "Thunderbolt", 2800, "")]
    [InlineData("Link", "Sata600", 550, "")]
    [InlineData("Link", "Pcie3x4", 3557, "")]
    [InlineData("SataBridge", "UsbGen2", 555, "Transport=UASP")]
    [InlineData("Drive", "Thunderbolt", 555, "Transport=NVMe")]
    [InlineData("Bot", "UsbGen1", 250, "Transport=BOT")]
    [InlineData("Drive", "UsbGen1", 250, "Transport=UASP")]
    [InlineData("Cpu", "Pcie4x4", 900, "CpuPercent=99")]
    [InlineData("Drive", "Pcie4x4", 900, "CpuPercent=99 Threads=8")]
    [InlineData("SourceDisk", "UsbGen2", 120, "Workload=copy-to SourceMBps=125")]
    [InlineData("Unknown", "Unknown", 555, "")]
    [InlineData("Unknown", "UsbGen2", 300, "Workload=seq-read-128k-q1t1")]
    public void It_is_named_from_the_fastest_transfer(string name, string link, int speed, string with)
    {
        Bottleneck found = Advise(Read(speed, $"Link={link} {with}")).Bottleneck;
        Assert.Equal((name, speed), (found.Name, (int)Round(found.PeakMBps)));
        AssertLike($"*reached {speed} MB/s*", found.Evidence.Replace(",", ""));
    }

    [Theory]
    [InlineData("random-read-4k-q32t1")]
    [InlineData("seq-mixed-1m-q8t1")]
    [InlineData("file-write-1")]
    public void It_is_not_judged_by_small_mixed_or_unflushed_transfers(string workload) =>
        Assert.True(Advise(Read(900, $"Workload={workload}")).Bottleneck is { Name: "Unknown", PeakMBps: null });

    [Fact]
    public void It_is_not_the_processor_where_that_only_filled_memory() =>
        Assert.Equal("Drive", Advise(Cached(Steady(3000), Steady(300)).With("CpuPercent=100 Workload=seq-write-1m-q8t1-buffered")).Bottleneck.Name);

    [Fact]
    public void It_also_tells_what_held_back_other_workloads() => AssertLike(
        "The link*Writes reached only 300 MB/s*processor * random-read-4k-q32t1*source disk * copy-to.",
        Advise(Read(1000), Read(300, "Workload=seq-write-1m-q8t1"), Read(90, "Workload=random-read-4k-q32t1 CpuPercent=98"),
            Read(120, "Workload=copy-to SourceMBps=125")).Bottleneck.Evidence);

    [Fact]
    public void It_is_unknown_where_figures_contradict_the_link() =>
        AssertLike("*unknown*link may be misread*", Advise(Read(5700), Read(900, "Workload=seq-write-1m-q8t1")).Bottleneck.Evidence);

    [Fact]
    public void It_is_not_a_misread_link_that_a_slow_copy_happens_to_fill() => AssertLike(
        "*too high for USB 2, so the link may be misread*",
        Advise(Quick(Steady(35), Steady(35)).With("Link=Usb2"), Cached(Steady(900), Steady(430)).With("Link=Usb2")).Bottleneck.Evidence);

    [Theory]
    [InlineData(true, "UsbGen1", "seq-read-1m-q8t1", 520, "")]
    [InlineData(true, "UsbGen1", "file-read-1", 5700, "IoMode=Unbuffered")]
    [InlineData(true, "UsbGen1", "file-read-1", 5700, "IoMode=Buffered")]
    [InlineData(false, "Usb2", "file-read-1", 430, "IoMode=Buffered DeviceReadBytes=4000000000")]
    [InlineData(true, "Sata600", "seq-mixed-1m-q8t1", 700, "")]
    [InlineData(true, "Pcie3x4", "seq-mixed-1m-q8t1", 6000, "ReadMBps=4200")]
    [InlineData(true, "Pcie3x4", "seq-mixed-1m-q8t1", 9000, "")]
    [InlineData(true, "Thunderbolt", "seq-read-1m-q8t1", 8200, "")]
    [InlineData(false, "Thunderbolt", "seq-read-1m-q8t1", 6000, "")]
    [InlineData(false, "Pcie3x4", "seq-mixed-128k-q8t8", 4706.6, "")]
    [InlineData(false, "UsbGen1", "seq-write-1m-q8t1-buffered", 3000, "")]
    [InlineData(false, "UsbGen1", "file-write-1", 3000, "IoMode=Buffered")]
    [InlineData(false, "Unknown", "seq-read-1m-q8t1", 90000, "")]
    public void The_hard_bound_keeps_out_what_a_cache_may_have_served(bool isKeptOut, string link, string workload, double speed, string with)
    {
        Measurement[] rows = [.. Policies(20, 20, 20).With("Workload=other"), .. Policies(speed, speed, speed).With($"Workload={workload} {with}")];
        Analyst analyst = Analyse(rows.With($"Link={link}"));
        Assert.Equal(!isKeptOut, analyst.By("RemovalPolicy").Any(row => row.Workload == workload));
        Assert.Equal(isKeptOut, analyst.Caveats.Exclusions().Any(text => text.Contains($"10 rows above the hard bound of {Factor.Link.InWords(link)}")));
        Assert.All(rows, row => Assert.Equal("Ok", row.Status));
    }

    private static Measurement[] Read(double speed, string with = "") => Quick(Steady(speed)).With($"Workload=seq-read-1m-q8t1 {with}");
}
