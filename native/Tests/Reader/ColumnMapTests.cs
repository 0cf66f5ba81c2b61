using System.Collections;
using System.Text.RegularExpressions;
using SsdBench.Reader;
using static SsdBench.Tests.Reader.Samples;
using static SsdBench.Tests.Support;

namespace SsdBench.Tests.Reader;

/// <summary>Tests/Import has PowerShell run the map that an error shows.</summary>
public sealed class ColumnMapTests
{
    [Theory]
    [InlineData("Model,Interface,Read MB/s,Write MB/s\nA,USB 3,9,8", "A read 9; A write 8")]
    [InlineData("Laufwerk;Lesen;Schreiben\nA;9,5;8\nB;-;7", "A lesen 9.5; A schreiben 8; B schreiben 7")]
    [InlineData("My drives,,\n\n,Seq read (GB/s),4K read\nA,1.05,28.4\nAverage,1.05,28.4", "A seq-read 1050; A 4k-read 28.4; Totals*")]
    [InlineData("Disk,Sequential,,Random,\n,Read,Write,Read,Write\nA,9,8,2,1", "A sequential-read 9; A sequential-write 8; A random-read 2; A random-write 1")]
    [InlineData("Disk,Read,Write\n,GB/s,MB/s\nA,1.5,8", "A read 1500; A write 8")]
    [InlineData("| Model | \"Read, MB/s\" |\n|---|---|\n| A | 9 |", "A read 9")]
    [InlineData("Drive,Test,Result\nA,Copy,9", "A Copy 9")]
    [InlineData("Drive,Test,Speed,Unit\nA,Copy,1.04,GB/s\nA,Scan,28,MB/s", "A Copy 1040; A Scan 28")]
    [InlineData("Model,Read,,Write,\nA,1.5,GB/s,800,MB/s", "A read 1500; A write 800")]
    [InlineData("Test,T5,T7\nSeq read,500,1000", "T5 Seq read 500; T7 Seq read 1000")]
    [InlineData("Model,Read MB/s,Write (MB/min)\nA,9,600", "A read 9")]
    [InlineData("Model,Read MB / s,Write MB per sec\nA,9,8", "A read-mb-s 9; A write-mb-per-sec 8")]
    [InlineData("Test,T5,T7\nSeq read (GB/s),0.5,1.05", "T5 Seq read (GB/s) 500; T7 Seq read (GB/s) 1050")]
    [InlineData("Drive,Test,Read,Write\nA,Seq GB/s,2,1", "A Seq GB/s read 2000; A Seq GB/s write 1000")]
    [InlineData("Drive,Test,Read,Write\nA,Seq,9,8", "A Seq read 9; A Seq write 8")]
    public void A_table_is_read_with_the_map_that_its_error_shows(string text, string outcome)
    {
        string error = Refusal(() => Outcome(text));
        var map = new Hashtable();
        foreach (Match entry in Regex.Matches(error.Split("-ColumnMap")[1], "'([^']*)' = (@{ DriveName = )?(?:'([^']*)'|.null)"))
        {
            map[entry.Groups[1].Value] = entry.Groups[2].Success ? new Hashtable { ["DriveName"] = entry.Groups[3].Value } : entry.Groups[3].Value;
        }

        AssertLike(outcome, Outcome(text, With(map)));
    }

    [Theory]
    [InlineData("IOPS")]
    [InlineData("ms")]
    public void A_figure_whose_row_gives_another_kind_of_unit_is_no_speed(string unit) => AssertLike(
        $"line 3: MBps is '7', which cannot be in {unit}.*",
        Refusal(() => Outcome($"Test,Value,Unit\nCopy,9,MB/s\nSeek,7,{unit}", With(new() { ["Value"] = "MBps" }))));

    [Theory]
    [InlineData("Copy (MB/min)", "copy")]
    [InlineData("Copy GB/h", "MBps")]
    [InlineData("Copy, files per second", "copy")]
    [InlineData("Lecture (Go/s)", "read")]
    [InlineData("Lesen GB/Sek", "read")]
    [InlineData("Read_GB_s", "read")]
    [InlineData("Read MB/s x1000", "read")]
    public void A_rate_in_an_unknown_unit_is_not_taken_for_MBps(string heading, string meaning)
    {
        string text = $"Drive;{heading}\nA;600";
        AssertLike($"*the unit of '{heading}' is not known*", Refusal(() => Outcome(text, With(new() { [heading] = meaning }))));
        AssertLike("A * 600", Outcome(text, With(new() { [heading] = $"{meaning} (MB/s)" })));
    }

    [Theory]
    [InlineData("Test,T5\nCopy (MB/min),600", "line 2: the unit of 'Copy (MB/min)'*")]
    [InlineData("Test,T5,Unit\nCopy,600,files/s", "line 2: the unit of '(files/s)'*")]
    [InlineData("Test,T5\n4K IOPS (K),12", "line 2: the unit of '4K IOPS (K)'*")]
    public void Nor_is_one_that_its_row_names(string text, string reason) =>
        AssertLike(reason, Refusal(() => Outcome(text, With(new() { ["T5"] = "MBps" }))));

    [Fact]
    public void Nor_is_one_that_the_map_names() => AssertLike("the unit of 'copy (MB/min)'*", Refusal(() => With(new() { ["T5"] = "copy (MB/min)" })));

    [Theory]
    [InlineData("Test,T5,T7\n4K (IOPS),9000,1\nCopy (seconds),45,1\nSeek (usec),120,1")]
    [InlineData("Test,T5,T7,Unit\n4K,9000,1,IOPS\nCopy,0.75,1,minutes\nSeek,0.12,1,ms")]
    public void Where_the_drives_are_columns_each_row_says_what_kind_of_figure_it_holds(string text)
    {
        var map = new Hashtable { ["T5"] = new Hashtable { ["DriveName"] = "T5" }, ["T7"] = new Hashtable { ["DriveName"] = "T7" } };
        Assert.Equal([(null, 9000, null, null), (null, null, 45, null), (null, null, null, 0.12)], Open(text, null, With(map)).Rows
            .Where(row => row.DriveName == "T5").Select(row => (row.MBps, row.Iops, row.Seconds, row.LatencyMeanMs)));
    }

    [Theory]
    [InlineData("Copy (seconds)", 2)]
    [InlineData("Copy [secs]", 2)]
    [InlineData("Copy (minutes)", 120)]
    [InlineData("Copy (hours)", 7200)]
    public void A_time_in_words_is_no_speed(string heading, double seconds) => Assert.Equal(
        [(null, seconds)], Open($"Drive,{heading}\nA,2", null, With(new() { [heading] = "copy" })).Rows.Select(row => (row.MBps, row.Seconds)));

    [Fact]
    public void A_rate_of_something_else_can_be_mapped_to_its_property() =>
        Assert.Equal(600, Open("Drive,ops/s\nA,600", null, With(new() { ["ops/s"] = "Iops" })).Rows.Single().Iops);

    [Fact]
    public void A_unit_in_a_column_of_its_own_is_used_up_and_spares_other_kinds_of_figure()
    {
        Measurement row = Assert.Single(Open("Test,Speed,Iops,Unit\nCopy,2,500,GB/s", null, With(new() { ["Speed"] = "MBps" })).Rows);
        Assert.Equal((2000, 500), (row.MBps, row.Iops));
        Assert.Empty(row.GetOtherColumns());
    }

    [Fact]
    public void The_error_says_what_was_understood() => AssertLike(
        "line 1: *Understood: 'Read MB/s' as ReadMBps. Not understood: 'Model'.*", Refusal(() => Outcome("Model,Read MB/s\nA,9")));

    [Fact]
    public void The_error_says_where_it_assumes_a_unit() => AssertLike("*no known unit count as MB/s*", Refusal(() => Outcome("Model,Read\nA,9")));

    [Fact]
    public void Columns_of_one_test_make_one_row()
    {
        var map = new Hashtable { ["4K"] = "random (MB/s)", ["4K kIOPS"] = "random", ["Delay (us)"] = "random" };
        Measurement row = Assert.Single(Open("Drive,4K,4K kIOPS,Delay (us)\nA,41,10,100", null, With(map)).Rows);
        Assert.Equal((41, 10_000, 0.1), (row.MBps, row.Iops, row.LatencyMeanMs));
    }

    [Fact]
    public void A_map_overrides_a_heading_and_names_what_it_does_not_find() => AssertLike(
        "A Seq 4K 400; -ColumnMap names columns that the table in line 1 lacks: 'Modle'.",
        Outcome("Drive,Kind,Block,Speed (Mb/s),Status\nA,Seq,4K,400,sold", With(new()
        {
            ["speed  (mb/s)"] = "MBps (MB/s)", ["Kind"] = "Workload", ["Block"] = "Workload", ["Status"] = null, ["Modle"] = "DriveName",
        })));

    [Fact]
    public void A_label_that_does_not_exist_is_refused() =>
        AssertLike("'Colour' is no label*", Refusal(() => With(new() { ["a"] = new Hashtable { ["Colour"] = "red" } })));

    private static ImportOptions With(Hashtable map) => new() { ColumnMap = new(map) };
}
