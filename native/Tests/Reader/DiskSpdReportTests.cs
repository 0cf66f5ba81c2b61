using System.Text.RegularExpressions;
using SsdBench.Reader.DiskSpd;
using SsdBench.Reader.Text;
using SsdBench.Input;
using static SsdBench.Tests.Reader.Samples;
using static SsdBench.Tests.Support;

namespace SsdBench.Tests.Reader;

public sealed class DiskSpdReportTests
{
    private static readonly string OneTarget = Fixture("DiskSpd/Fixtures/one-target.txt"), PoolText = Fixture("DiskSpd/Fixtures/pool.txt");
    private static readonly string PoolXml = Fixture("DiskSpd/Fixtures/pool.xml"), PlainXml = DiskSpdRun.Xml([new()]);

    [Theory]
    [InlineData("2.0.15")]
    [InlineData("2.0.21a")]
    [InlineData("2.2.0")]
    [InlineData("2.3.0")]
    public void Both_readers_give_back_any_run(string version)
    {
        var random = new Random(7);
        for (int number = 0; number < 50; number++)
        {
            DiskSpdRun[] spans = [.. Enumerable.Range(0, random.Next(1, 4)).Select(_ => random.Pick(0, 30, 60, 100)).Select(writes => new DiskSpdRun(
                512 << random.Next(12), random.Next(1, 65), random.Next(1, 5), writes, random.Pick(true, false), random.Pick("Su", "Sb", "Sh"),
                (500 + random.Next(9)) / 100.0, (100 - writes) * random.Next(1, 9999), writes * random.Next(1, 9999)))];
            var expected = spans.Select(span =>
            {
                string mode = span.Cache == "Sb" ? "Buffered" : span is { Cache: "Sh", WritePercent: > 0 } ? "WriteThrough" : "Unbuffered";
                double? MBps(long count) => count * span.Threads * span.Block / span.Seconds / 1e6;
                var shape = new BlockShape(span.IsRandom, span.WritePercent, span.Block, span.Depth, span.Threads, mode);
                return ($"{shape} {mode} Ok", MBps(span.Reads + span.Writes), MBps(span.Reads), MBps(span.Writes));
            });
            Assert.All([Xml(DiskSpdRun.Xml(spans, version)), Text(DiskSpdRun.Text(spans, version))], rows =>
                Assert.Equal(expected, rows.Select(row => ($"{row.Workload} {row.IoMode} {row.Status}", row.MBps, row.ReadMBps, row.WriteMBps))));
        }
    }

    [Fact]
    public void Both_add_up_a_pool_of_threads_on_two_targets_with_a_block_that_the_text_rounds() =>
        Assert.All([Text(PoolText).Single(), Xml(PoolXml).Single()], row => Assert.Equal(
            ("seq-mixed-1100b-q8t3-writethrough", "DiskSpd", "BENCH01", "Ok", DateTimeKind.Utc, "The sum of 2 targets."),
            (row.Workload, row.Engine, row.ComputerName, row.Status, row.StartTime?.Kind, row.Note)));

    [Fact]
    public void Both_mark_a_time_span_that_never_began_and_refuse_a_report_that_has_no_other()
    {
        DiskSpdRun[] spans = [new(), new(Error: "The test was interrupted before the measurements began. No results are displayed.")];
        Assert.All([Xml(DiskSpdRun.Xml(spans)), Text(DiskSpdRun.Text(spans))], rows =>
            Assert.Equal([("Ok", true), ("Failed", false)], rows.Select(row => (row.Status, row.MBps.HasValue))));
        AssertLike("line 9: DiskSpd measured nothing*", Refusal(() => Xml(DiskSpdRun.Xml(spans[1..]))));
        AssertLike("line *: DiskSpd measured nothing*", Refusal(() => Text(DiskSpdRun.Text(spans[1..]))));
    }

    [Fact]
    public void Both_tell_their_own_format_from_the_other_and_from_other_tools()
    {
        string[] texts = [PoolXml, OneTarget, """{ "jobs": [] }""", "<Results><Row/></Results>", "Workload,MBps", ""];
        Assert.Equal([PoolXml], texts.Where(DiskSpdXmlReport.Recognizes));
        Assert.Equal([OneTarget], texts.Where(DiskSpdTextReport.Recognizes));
    }

    [Theory]
    [InlineData("LF", "\r", "")]
    [InlineData("CR", "\n", "")]
    [InlineData("a quoted post", "(?m)^", "> > ", "^", "I got this:\n\n", @"\z", "\nAny ideas?")]
    [InlineData("a code block", @"(?s)^\s*(.*\S)\s*", "[code]$1[/code]")]
    [InlineData("collapsed spaces", "[ \t]+", " ")]
    [InlineData("no-break indentation", "(?m)^[ \t]+", "\u00A0")]
    [InlineData("double spacing", "\n", "\n\n")]
    [InlineData("decimal commas", @"(?<=\d)\.(?=\d)", ",")]
    public void Both_read_the_same_from(string form, params string[] edits)
    {
        foreach (var (read, report) in new (Func<string, Measurement[]>, string)[] { (Text, OneTarget), (Text, PoolText), (Xml, PoolXml) })
        {
            Assert.Equal((form, Json(read(report))), (form, Json(InCulture("tr-TR", () => read(report.EditAll(edits))))));
        }
    }

    [Fact]
    public void XML_gives_latencies_and_bounds_processor_time_by_the_busiest_processors()
    {
        Measurement row = Xml(PoolXml).Single();
        Assert.Equal([31179500, 0.102, 0.082, 0.882, 3.215], [row.Bytes, row.LatencyMeanMs, row.LatencyP50Ms, row.LatencyP99Ms, row.LatencyP999Ms]);
        Assert.Equal(60, Xml(PlainXml).Single().CpuPercent);
    }

    [Fact]
    public void XML_gives_several_runs_in_order_between_notices()
    {
        var runs = Enumerable.Range(1, 2).Select(threads => "*** Interrupted by Ctrl-C. ***\n" + DiskSpdRun.Xml([new(Threads: threads)]));
        Assert.Equal([1, 2], Xml(string.Join("\nPS> ", runs)).Select(row => row.Threads));
    }

    [Fact]
    public void XML_keeps_the_figures_of_short_transfers_as_Failed()
    {
        Measurement row = Xml(DiskSpdRun.Xml([new(MissingBytes: 512)])).Single();
        Assert.Equal(("Failed", 2 * ((10000L * 4096) - 512)), (row.Status, row.Bytes));
    }

    [Theory]
    [InlineData("<Throughput>0", "<Throughput unit=\"IOPS\">20", "random-mixed-4k-q8t2-throttled")]
    [InlineData("</Random>", "</Random><RandomRatio>40</RandomRatio>", "random-mixed-4k-q8t2-random40")]
    [InlineData("<Random>4096</Random>", "<StrideSize>8192</StrideSize>", "seq-mixed-4k-q8t2-stride8192")]
    [InlineData("DisableOSCache", "MemoryMappedIo", "random-mixed-4k-q8t2-buffered-mapped")]
    public void XML_names_a_variant_apart_from_the_plain_workload(string plain, string variant, string workload) =>
        Assert.Equal(workload, Xml(PlainXml.Replace(plain, variant)).Single().Workload);

    [Fact]
    public void XML_gives_no_name_to_targets_that_differ()
    {
        Measurement row = Xml(new Regex("<WriteRatio>30").Replace(PoolXml, "<WriteRatio>0", 1)).Single();
        Assert.Null(row.Workload);
        AssertLike("*different settings*", row.Note);
    }

    [Theory]
    [InlineData("line 1: a DOCTYPE*", @"5\.00", "&x;", "^", "<!DOCTYPE r [<!ENTITY x \"5\">]>")]
    [InlineData("line 9: '&x;' is not a number*", @"Seconds>5\.00", "Seconds>&x;")]
    [InlineData("line 23: *cut off*", "(?s)^(.{900}).*", "$0\n\n$1")]
    [InlineData("line 10: the XML is damaged*", "</Profile>", "</Porfile>", "^", "\n\n")]
    [InlineData("line 9: *3 threads but lists 2*", "<ThreadCount>2", "<ThreadCount>3")]
    [InlineData("line 9: *do not add up*", "<ReadBytes>", "<ReadBytes>1")]
    [InlineData("line 9: 'NaN' is not*", @"Seconds>5\.00", "Seconds>NaN")]
    public void Damaged_XML_is_refused(string reason, params string[] edits) => AssertLike(reason, Refusal(() => Xml(PlainXml.EditAll(edits))));

    [Fact]
    public void Deep_nesting_does_no_harm() =>
        Assert.Equal(Json(Xml(PlainXml)), Json(Xml(PlainXml.Replace("<System>", "<a>".Repeat(500_000) + "</a>".Repeat(500_000) + "<System>"))));

    [Fact]
    public void Text_gives_the_latencies_of_all_targets_together_and_never_those_of_one()
    {
        Measurement row = Text(PoolText).Single();
        Assert.Equal([31.7713, 0.099, 0.083, 0.896, 3.013], [row.MBps, row.LatencyMeanMs, row.LatencyP50Ms, row.LatencyP99Ms, row.LatencyP999Ms]);
        Assert.Null(Text(PoolText.EditAll("(?is)Total latency.*", "")).Single().LatencyP50Ms);
    }

    [Theory]
    [InlineData("-b4K -o4 -t2 -r -w30 -Su", "random-mixed-4k-q4t2")]
    [InlineData("-b4k -t2 -w30", "seq-mixed-4k-q2t2-buffered")]
    [InlineData("/b4096 /F2 /O16 /r4K /w60 /h", "random-mixed60-4k-q16t2-writethrough")]
    [InlineData("-b4K -t2 -si -w100 -Suw", "seq-write-4k-q2t2-writethrough")]
    [InlineData("-Xprofile.xml", null)]
    public void Text_takes_the_shape_from_the_command_line_where_the_parameters_were_cut(string flags, string? workload) =>
        Assert.Equal(workload, Text($"Command Line: C:\\My Tools\\diskspd.exe {flags} test.dat\n{From(OneTarget, "Results for")}").Single().Workload);

    [Fact]
    public void Text_leaves_null_what_a_pasted_table_does_not_say()
    {
        Measurement row = Text(From(OneTarget, "Total IO").Edit("(?s)Read IO.*")).Single();
        Assert.InRange(row.MBps!.Value / Text(OneTarget).Single().MBps!.Value, 0.997, 1.003);
        Assert.Equal((null, null, null, null, null), (row.Workload, row.Seconds, row.BlockBytes, row.ReadMBps, row.IoMode));
    }

    [Theory]
    [InlineData("Results for")]
    [InlineData("actual test")]
    [InlineData("Total IO")]
    public void Text_does_not_lend_one_run_the_settings_of_another(string start) => Assert.Equal(
        [("random-mixed-4k-q4t2", Text(OneTarget).Single().Bytes), (null, 31771300)],
        Text(OneTarget + From(PoolText, start)).Select(row => (row.Workload, row.Bytes)));

    [Theory]
    [InlineData("line 73: the rates*", "31771300", "3177130")]
    [InlineData("line 73: the rates*", @"1\.00s", "10.00s")]
    [InlineData("line 73: *not a whole number*", "31771300", "31,771,300")]
    [InlineData("line 73: the latency is cut off*", @"(?s)(?<=28876.55 \|    0.0).*", "")]
    [InlineData("line 50: *no 'total:' row*", "(?s)total:.*", "")]
    [InlineData("line 50: the threads*", "(?s)total: +31771300.*?(?=total:)", "", "(?s)Write IO.*", "")]
    [InlineData("line 1: there are no results*", "(?s)Results for.*", "")]
    public void Damaged_text_is_refused(string reason, params string[] edits) => AssertLike(reason, Refusal(() => Text(PoolText.EditAll(edits))));

    [Theory]
    [InlineData("pool.xml")]
    [InlineData("pool.txt")]
    [InlineData("one-target.txt")]
    public void A_damaged_report_gives_the_right_bytes_a_Failed_row_or_an_error_with_its_line(string name)
    {
        string good = Fixture($"DiskSpd/Fixtures/{name}");
        Func<string, DiskSpdSpan[]> read = DiskSpdXmlReport.Recognizes(good) ? DiskSpdXmlReport.Read : DiskSpdTextReport.Read;
        string[] pieces = ["", "", "0", "9", "-", ",", ".", "|", ":", "<", ">", "&", "\"", "\n", "\0", "e9", new('9', 30), "\uD800", "\u0130"];
        int[] digits = [.. Regex.Matches(good, @"\d").Select(digit => digit.Index)];
        var (random, bytes, refused) = (new Random(11), read(good)[0].ToMeasurement().Bytes, 0);
        for (int number = 0; number < 1500; number++)
        {
            int at = random.Next(2) > 0 ? random.Pick(digits) : random.Next(good.Length);
            int length = Math.Min(random.Pick(0, 1, 1, 5, 80, 900), good.Length - at);
            string piece = random.Next(8) > 0 ? random.Pick(pieces) : good.Substring(random.Next(good.Length - 300), 300);
            try
            {
                // A long cut or splice can leave a sound report of something else, such as one target fewer.
                DiskSpdSpan[] spans = read(good.Remove(at, length).Insert(at, piece));
                Assert.All(spans.SelectMany(span => span.GetSeries()), sample => Assert.True(double.IsFinite(sample.MBps)));
                Assert.DoesNotContain(spans.Select(span => span.ToMeasurement()),
                    row => row.Status == "Ok" && ((row.Bytes != bytes && length + piece.Length <= 110) || !double.IsFinite(row.MBps ?? 0)));
            }
            catch (UnreadableInputException fault)
            {
                Assert.True(fault.Line > 0, $"Case {number}: {fault.Message}");
                refused++;
            }
        }

        Assert.InRange(refused, 50, 1450);
    }

    private static string From(string report, string start) => report[report.IndexOf(start, StringComparison.Ordinal)..];

    private static Measurement[] Xml(string report) => [.. DiskSpdXmlReport.Read(report).Select(span => span.ToMeasurement())];

    private static Measurement[] Text(string report) =>
        [.. DiskSpdTextReport.Read(PlainText.Unmark(PlainText.Unwrap(report))).Select(span => span.ToMeasurement())];
}
