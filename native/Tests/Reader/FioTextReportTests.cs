using static SsdBench.Tests.Reader.Samples;
using static SsdBench.Tests.Support;

namespace SsdBench.Tests.Reader;

/// <summary>Tests/Import compares the plain text of the installed fio with its JSON.</summary>
public sealed class FioTextReportTests
{
    private static readonly string Text = Of("fio text"), Settings = Text.Split('\n')[0] + "\n", Results = Text.Edit("(?s).*(?=mix: .groupid)");

    [Fact]
    public void A_job_gives_a_row_that_claims_no_use_of_the_cache()
    {
        Measurement row = Assert.Single(Import(Text));
        Assert.Equal(("mix (randrw, 4096B, q8t2)", null, 246.5, 171, 75.5, 60_200),
            (row.Workload, row.IoMode, row.MBps, row.ReadMBps, row.WriteMBps, row.Iops));
        Assert.Equal(0.2583, row.LatencyMeanMs!.Value, 4);
    }

    [Theory]
    [InlineData("err= 0", "err=28 (file:io_u.c:1889, error=No space left on device)", "fio reported error 28.*")]
    [InlineData("Starting 2", "fio: terminating on signal 2\nStarting 2", "fio was stopped by signal 2.*")]
    public void An_error_or_a_signal_fails_the_rows_of_its_own_run(string from, string to, string note)
    {
        List<Measurement> rows = Import($"{Text.Replace(from, to)}\n{Text}");
        Assert.Equal(["Failed", "Ok"], rows.Select(row => row.Status));
        AssertLike(note, rows[0].Note);
    }

    [Theory]
    [InlineData("rw=randrw", "rw=randwrite", 75.5)]
    [InlineData("  lat (usec)   : 50", "  mixed: IOPS=60.2k, BW=235MiB/s (247MB/s)(8192KiB/34msec)\n  lat (usec)   : 50", 246.5)]
    public void Neither_verifying_reads_nor_fios_own_sum_count(string from, string to, double speed) =>
        Assert.Equal(speed, Assert.Single(Import(Text.Replace(from, to))).MBps);

    [Theory]
    [InlineData("  read: IOPS", "  Description  : [first try]\n  read: IOPS", 246.5)]
    [InlineData("163MiB/s (171MB/s)(", "105MB/s (100MiB/s)(", 180.3576)]
    [InlineData("163MiB/s (171MB/s)(", "763Mibit/s (800Mbit/s)(", 175.5)]
    public void A_description_and_other_units_are_read(string from, string to, double speed) =>
        Assert.Equal(speed, Assert.Single(Import(Text.Replace(from, to))).MBps!.Value, 6);

    [Fact]
    public void Running_totals_count_once() => Assert.Equal(255.5, Assert.Single(Import($"{Text}\n{Results.Replace("171", "180")}")).MBps);

    [Fact]
    public void A_group_of_a_writer_and_a_reader_keeps_its_reads_and_claims_no_shape() =>
        Assert.Equal("mix 246.5", Outcome(Settings.Replace("randrw", "write") + Settings.Replace("mix", "other").Replace("randrw", "read") + Results));

    [Fact]
    public void Jobs_of_one_name_each_get_the_settings_of_their_own_group() => Assert.Equal(
        "mix (randrw, 4096B, q8t2) 246.5; mix (write, 1024KiB, q8t2) 75.5",
        Outcome(Settings + Settings.EditAll("g=0", "g=1", "randrw", "write", @"\(W\) 4096B-4096B", "(W) 1024KiB-1024KiB")
            + $"{Results}\n{Results.EditAll("groupid=0", "groupid=1", "pid=2", "pid=3")}"));

    [Theory]
    [InlineData(true, 1)]
    [InlineData(false, 2)]
    public void A_job_is_left_out_only_if_its_own_run_also_printed_JSON(bool isOneRun, int rows)
    {
        string json = FioText(FioJob().With("read", FioDirection(8_381_000, 34))) + "\n";
        Assert.Equal(rows, Import(isOneRun ? Settings + json + Results : json + Text).Count);
    }
}
