using static SsdBench.Tests.Reader.Samples;
using static SsdBench.Tests.Support;

namespace SsdBench.Tests.Reader;

public sealed class MixedFileTests
{
    private static readonly string[] Results =
    [
        Of("CrystalDiskMark"), Of("CSV"), Of("fio"), Of("DiskSpd XML"), Of("DiskSpd text"), Of("fio text"), Of("WinSAT"),
        "| Drive | MB/s |\n|---|---|\n| Old stick | 120 |", "Drive;Test;MBps\nDesk;Copy;88,5", "Workload\tIops\nrandom-read-4k-q1t1\t9000",
        "Sequential Read: 1.05 GB/s\nRandom Write: 61 MB/s", "Random Read 4KB (QD=32) :   100.500 MB/s [ 24536.1 IOPS]",
    ];

    private static readonly string[] Prose =
    [
        "# New enclosure", "Small reads (QD=1) matter most for my work.", "Fast, cheap, 2 years old", "Drive, seconds, and the rest follow:",
        "\"It never got warm, she said", "Bought for 129; the port is 10 Gbps | rear", "- one\n- two, three", "Settings: {\"theme\": \"dark\"}",
        "| Shop | Town | Price |\n|---|---|---|\n| Corner | Ghent | 129 |", "Test time: about noon", "> Did you try another cable?",
    ];

    [Fact]
    public void Any_mix_of_reports_tables_and_prose_gives_the_rows_of_its_parts()
    {
        string[] Rows(string text) => [.. Import(text).Select(row => Json([row]))];
        Dictionary<string, string[]> alone = Results.ToDictionary(text => text, Rows);
        var random = new Random(20);
        for (int mix = 0; mix < 150; mix++)
        {
            string[] parts = [.. Enumerable.Range(0, random.Next(1, 7)).Select(_ => random.Pick(random.Pick(Results, Prose))), random.Pick(Results)];
            random.Shuffle(parts);
            string text = string.Join("\n\n", parts.Select(part => random.Next(4) == 0 ? $"```\n{part}\n```" : part))
                .ReplaceLineEndings(random.Pick("\n", "\r\n"));
            string[] expected = [.. parts.SelectMany(part => alone.GetValueOrDefault(part, [])).Order()];
            var file = Open(text);
            file.Rows.ForEach(LittlesLaw.Check);
            Assert.True(expected.SequenceEqual(file.Rows.Select(row => Json([row])).Order()), $"Mix {mix}: {file.Fault?.Message} {Outline(parts)}");
        }
    }

    [Fact]
    public void No_part_alone_gives_a_warning() => Assert.All(Results, text => Assert.Empty(Open(text).Warnings));

    [Theory]
    [InlineData("Sequential Write: 960", "*not read: line 3 'Sequential Write: 960'.")]
    [InlineData("Copie : 960 Mo/s", "*not read: line 3 'Copie*")]
    [InlineData("Copying ran at 200 megabytes per second.", "*not read: line 3 'Copying*")]
    [InlineData("Drive    Read   Write\nPocket   1040   950", "*not read: line 3 'Drive*")]
    [InlineData("Drive    MB/s\n-----    ----\nPocket   1040", "*not read: line 3 'Drive*")]
    [InlineData("<table><tr><th>Drive</th><th>MB/s</th></tr>\n<tr><td>A</td><td>420</td></tr></table>", "*not read: line 3 'Drive*")]
    [InlineData("| | Pocket | Desk |\n|-|-|-|\n| Seq read (MB/s) | 1040 | 420 |", "*The table in line 3 looks like results*-ColumnMap*")]
    public void A_result_in_a_form_that_is_not_read_is_named(string part, string warning) =>
        AssertLike($"seq-read 100; {warning}", Outcome($"Sequential Read: 100 MB/s\n\n{part}"));

    [Fact]
    public void No_prose_gives_a_warning() => Assert.All(Prose, text => Assert.Empty(Open($"{Crystal}\n\n{text}").Warnings));

    [Fact]
    public void Lines_keep_their_numbers_below_a_table()
    {
        AssertLike("*not read: line 5 'Copy: 80 MB/s'.", Outcome($"{Csv}\r\n\r\nCopy: 80 MB/s"));
        AssertLike("line 11: no [Read]*", Refusal(() => Outcome($"{Csv}\n\n{Crystal.Replace("[Read]", "")}")));
    }

    [Fact]
    public void WinSAT_gives_its_three_speeds() => AssertLike("random-read-16k 120.5; seq-read-64k 410.25; seq-write-64k 380.75", Outcome(Of("WinSAT")));

    [Theory]
    [InlineData("", "-Sb", "seq-read-1m-q8t1-buffered")]
    [InlineData("using O_DIRECT", "-Sd", "seq-read-1m-q8t1")]
    [InlineData("using O_SYNC", "-Ss -w100", "seq-write-1m-q8t1-writethrough")]
    public void DiskSpd_for_Linux_is_named_by_its_settings_or_its_command_line(string cache, string flags, string workload)
    {
        const string Results = "Results for job 1:\ntest time: 4s\nTotal IO\nthread | bytes | I/Os | MB/s | I/O per s | file\n"
            + "0 | 419430400 | 400 | 100.00 | 100.00 | a\ntotal: 419430400 | 400 | 100.00 | 100.00";
        string settings = $"Input parameters:\njob: 1\npath: 'a'\n{cache}\n"
            + $"performing mix test (read/write ratio: {(flags.Contains("-w") ? "0/100" : "100/0")})\n"
            + "block size: 1048576\nusing sequential I/O (stride: 1048576)\nnumber of outstanding I/O operations: 8)";
        Assert.All([settings, $"Command Line: diskspd -b1M -o8 {flags} a"], start => Assert.Equal($"{workload} 104.8576", Outcome($"{start}\n{Results}")));
    }

    [Theory]
    [InlineData("3;fio-3.33;a;0;0;75232;75156", "*terse*--output-format=json*")]
    [InlineData("a: (groupid=0, jobs=1): err= 0: pid=7\n  read : io=64MB, bw=123KB/s, iops=30, runt= 849msec", "*before fio 3*")]
    [InlineData("AS SSD Benchmark 2.0\nSequential:\n-----\nRead: 500.10 MB/s", "*names AS SSD, which is not read*")]
    [InlineData("/dev/sdb:\n Timing buffered disk reads: 1200 MB in 3.00 seconds = 400.00 MB/sec", "*hdparm*")]
    [InlineData("\"Operation\",\"Path\",\"PID\"\n\"ReadFile\",\"a\",\"4\"", "*Import-SsdTrace*")]
    [InlineData("\"Drive,Workload,MBps\"\n\"a,b,1\"", "*all one cell*")]
    [InlineData("Drive,MBps\n", "*no row below it*")]
    public void What_is_known_but_not_read_is_named(string text, string reason) => AssertLike(reason, Refusal(() => Outcome(text)));

    private static string Outline(string[] parts) => string.Join(" // ", parts.Select(part => part[..Math.Min(part.Length, 100)]));
}
