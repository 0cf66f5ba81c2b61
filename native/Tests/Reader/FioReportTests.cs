using System.Text.Json.Nodes;
using SsdBench.Reader.Fio;
using static SsdBench.Tests.Reader.Samples;
using static SsdBench.Tests.Support;

namespace SsdBench.Tests.Reader;

public sealed class FioReportTests
{
    [Fact]
    public void A_job_gives_its_figures()
    {
        Measurement row = Assert.Single(FioReport.Read($"note: {{this}} comes first\n{FioText(FioJob())}"));
        Assert.Equal(("fio", "random-read-4k-q8t1", "Unbuffered", 4096L, 8, null, "Ok", null),
            (row.Engine, row.Workload, row.IoMode, row.BlockBytes, row.QueueDepth, row.Threads, row.Status, row.Note));
        Assert.Equal([40960000, 2, 20.48, 20.48, 0, 5000, 20], [row.Bytes, row.Seconds, row.MBps, row.ReadMBps, row.WriteMBps, row.Iops, row.CpuPercent]);
        Assert.Equal([0.25, 0.25, 0.5, 1], [row.LatencyMeanMs, row.LatencyP50Ms, row.LatencyP99Ms, row.LatencyP999Ms]);
        Assert.Equal("2026-01-01T00:00:00.0000000Z", $"{row.StartTime:o}");
    }

    [Fact]
    public void A_mixed_job_adds_its_directions_and_weighs_their_latencies_by_count()
    {
        Measurement row = Read(FioJob("rw=randrw rwmixread=80").With("write", FioDirection(10_240_000, meanNs: 1_500_000)));
        Assert.Equal("random-mixed20-4k-q8t1", row.Workload);
        Assert.Equal([25.6, 5.12, 6250, 0.5, 3], [row.MBps, row.WriteMBps, row.Iops, row.LatencyMeanMs, row.LatencyP99Ms]);
    }

    [Fact]
    public void Processor_time_counts_all_workers_of_a_group()
    {
        Measurement row = Read(FioJob("numjobs=4").With("job_runtime", 8000));
        Assert.Equal(("random-read-4k-q8t4", 4, 80.0), (row.Workload, row.Threads, row.CpuPercent));
    }

    [Fact]
    public void Workers_that_shared_the_drive_are_not_named_as_if_each_had_it_alone()
    {
        List<Measurement> rows = FioReport.Read(FioText(FioJob("numjobs=2"), FioJob("numjobs=2")));
        Assert.Equal([("job", 1), ("job", 1)], rows.Select(row => (row.Workload, row.Threads)));
        AssertLike("One of 2 jobs*", rows[0].Note);
    }

    [Fact]
    public void A_depth_above_1_without_direct_IO_is_doubted_though_fio_counts_the_queue_as_full()
    {
        AssertLike("Without direct I/O*one at a time*", Read(FioJob("direct=0")).Note);
        Assert.Null(Read(FioJob("direct=0 iodepth=1")).Note);
    }

    [Theory]
    [InlineData("seq-read-4k-q1t1-buffered", "rw= bs= iodepth= direct= size=1g")]
    [InlineData("random-read-4k-q8t1", "direct= buffered=0 bs=4KB,1m")]
    [InlineData("random-read-4000b-q8t1", "bs=4KiB")]
    [InlineData("random-read-4k-q8t1", "fsync=0 random_distribution=random")]
    [InlineData("job", "bs= bssplit=4k/50:8k/50")]
    [InlineData("job", "rate_iops=5000")]
    [InlineData("job", "fsync=1")]
    [InlineData("job", "random_distribution=zipf:1.2")]
    [InlineData("job", "bs=1m")]
    [InlineData("job", "rw=write")]
    [InlineData("job", "name=the-last-job-of-a-group")]
    public void Options_name_the_row(string workload, string options) => Assert.Equal(workload, Read(FioJob(options)).Workload);

    [Fact]
    public void Version_2_counts_KiB_and_microseconds_and_gives_no_options()
    {
        JsonNode? read = JsonNode.Parse("""
            { "io_bytes": 2000, "bw": 1000, "iops": 250, "runtime": 2000, "clat": { "mean": 400, "percentile": { "99.000000": 900, "0.00": 0 } } }
            """);
        Measurement row = Read(FioJob().With("read", read).With("job options", null).With("job_runtime", null));
        Assert.Equal(("job", null), (row.Workload, row.IoMode));
        Assert.Equal([2048000, 1.024, 0.4, null, 0.9], [row.Bytes, row.MBps, row.LatencyMeanMs, row.LatencyP50Ms, row.LatencyP99Ms]);
    }

    [Fact]
    public void A_client_gives_each_server_with_its_own_options_and_not_their_sum()
    {
        JsonArray jobs = new(FioJob("iodepth=").With("hostname", "a"), FioJob("iodepth=").With("hostname", "b"), FioJob().With("jobname", "All clients"));
        JsonNode? shared = JsonNode.Parse("""[{ "hostname": "a", "iodepth": "8" }, { "hostname": "b", "iodepth": "12" }]""");
        string text = FioOutput().With("jobs", null).With("client_stats", jobs).With("global options", shared).ToString();
        Assert.Equal([("a", 8), ("b", 12)], FioReport.Read(text).Select(row => (row.ComputerName, row.QueueDepth)));
    }

    [Fact]
    public void The_last_of_the_running_totals_is_kept_and_every_run_of_a_file()
    {
        JsonObject early = FioOutput(FioJob().With("elapsed", 1).With("read", FioDirection(4_096_000, 1000))).With("timestamp_ms", 1767225602000);
        JsonObject next = FioOutput(FioJob()).With("timestamp_ms", 1767225606000);
        Assert.Equal([40_960_000, 40_960_000], FioReport.Read($"{early}\n{FioOutput(FioJob())}\n{next}").Select(row => row.Bytes));
    }

    [Theory]
    [InlineData("fio: pid=7, err=28/file:io_u.c:1, func=io_u error, error=No space left", 28, "*error 28: No space left.")]
    [InlineData("fio: terminating on signal 15", 0, "*signal 15.")]
    public void An_error_or_a_signal_fails_the_row_and_keeps_its_figures(string message, int code, string note)
    {
        Measurement row = Assert.Single(FioReport.Read($"{message}\n{FioText(FioJob().With("error", code))}"));
        Assert.Equal(("Failed", 20.48), (row.Status, row.MBps));
        AssertLike(note, row.Note);
    }

    [Fact]
    public void A_job_that_moved_no_data_has_no_speed_of_0()
    {
        Measurement row = Read(FioJob().With("read", FioDirection()));
        Assert.Equal(("Failed", null), (row.Status, row.MBps));
    }

    [Theory]
    [InlineData("(?s).+", "\nfio: unrecognized option", "line 2: there is no JSON, only 'fio: unrecognized option'*")]
    [InlineData(@"^((?:.*\n){8}.*)(?s).*", "$1", "line 9: the JSON is damaged*")]
    [InlineData("^.", "", "line *start of the JSON is missing*")]
    [InlineData("\"iops\": [0-9.]+", "\"iops\": \"many\"", "line 21: *read.iops*")]
    [InlineData("\"iops\": [0-9.]+,", "", "line *'$.jobs[0].read' is not as fio writes it*")]
    [InlineData("\"io_bytes\": 4", "\"io_bytes\": -4", "line 1: *out of range*")]
    [InlineData("\"mean\": ", "\"mean\": -", "line 1: *LatencyMeanMs*out of range*")]
    public void Damaged_output_is_refused(string pattern, string replacement, string reason) =>
        AssertLike(reason, Refusal(() => FioReport.Read(Of("fio").EditAll(pattern, replacement))));

    [Fact]
    public void Deep_nesting_is_refused() => AssertLike("line 1: *depth*", Refusal(() => FioReport.Read("{\"jobs\":" + "[".Repeat(100_000))));

    private static Measurement Read(JsonObject job) => Assert.Single(FioReport.Read(FioText(job)));
}
