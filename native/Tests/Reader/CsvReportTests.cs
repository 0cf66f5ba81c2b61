using SsdBench.Reader;
using static SsdBench.Tests.Reader.Samples;
using static SsdBench.Tests.Support;

namespace SsdBench.Tests.Reader;

public sealed class CsvReportTests
{
    private const string Separator = ",(?! )";

    [Fact]
    public void An_empty_cell_is_null_and_no_status_is_Ok()
    {
        List<Measurement> rows = Import(Csv);
        Assert.Equal([("T5, blue", 1212.5, 1, "Ok"), ("T5, blue", 31.25, 2, "Ok")], rows.Select(row => (row.DriveName, row.MBps, row.Round, row.Status)));
        Assert.Null(rows[1].Iops);
    }

    [Theory]
    [InlineData("semicolons and decimal commas", Separator, ";", @"\.", ",")]
    [InlineData("tabs", Separator, "\t")]
    [InlineData("a separator of its own", Separator, "!", "^", "sep=!\n")]
    [InlineData("spaces around cells", Separator, " , ")]
    [InlineData("a title and empty rows", "\n", "\n,,,,,\n\n", "^", "Results of the 2.5\" drive,,\n\n")]
    [InlineData("headings as words", "DriveName,RemovalPolicy", "DRIVE,removal policy", "MBps", "Speed (MB/s)")]
    [InlineData("values as words", "QuickRemoval", "quick removal", "seq-write-1m", "SEQ-Write-1M")]
    [InlineData("thousands commas", "1212.5,1156", "\"1,212.5\",\"1,156\"")]
    [InlineData("thousands points", "1212.5,1156", "\"1.212,5\",1.156", "31.25", "\"31,25\"")]
    [InlineData("thousands spaces and units", "1212.5,1156", "1\u202F212.5 MB/s,1.156E+03")]
    [InlineData("n/a and a row of units", "Iops", "Iops\n,,,-,MB/s,IOPS", "$", "n/a")]
    [InlineData("a last cell left off", ",$", "\n")]
    [InlineData("other columns", "(?m)^", "Owner,")]
    [InlineData("the pipes of Markdown", "Iops", "Iops\n---,:-:", Separator, " | ", "(?m)^|$", "|")]
    [InlineData("a second header",
        "(?s)1156.*", "1156\n#TYPE x\nMBps,Round,Workload,RemovalPolicy,DriveName\n31.25,2,random-read-4k-q1t1,BetterPerformance,\"T5, blue\"")]
    public void The_rows_are_the_same_with(string change, params string[] edits) =>
        Assert.Equal((change, Json(Import(Csv))), (change, Json(Import(Csv.EditAll(edits)))));

    [Theory]
    [InlineData("$", "\nTotal,,,,1243.75,1156", "*left out: line 4.")]
    [InlineData("MBps", "MiB/s", "*left out: 'MiB/s'.")]
    [InlineData("random-read-4k-q1t1", "", "*no Workload: line 3.")]
    public void What_is_left_out_or_missing_is_warned_of(string pattern, string replacement, string warning)
    {
        ResultFile file = Open(Csv.EditAll(pattern, replacement));
        Assert.Equal(2, file.Rows.Count);
        AssertLike(warning, file.Warnings[0]);
    }

    [Theory]
    [InlineData("31.25", "about 31", "line 3: MBps is 'about 31'*")]
    [InlineData("31.25", "1.2 GB/s", "line 3: MBps *not a number in MB/s*")]
    [InlineData("31.25", "NaN", "line 3: MBps*")]
    [InlineData("31.25", "1e999", "line 3: MBps*")]
    [InlineData("31.25", "-31.25", "line 3: MBps*negative*")]
    [InlineData(",2,", ",2.5,", "line 3: Round*whole*")]
    [InlineData("31.25", "31,25", "line 3: the row has 7 cell*")]
    [InlineData("1.25,", "", "line 3: the row has 5 cell*")]
    [InlineData("31.25", "\"31.25", "line 3: a quote is never closed*")]
    [InlineData("Iops", "MB/s", "line 1: two columns stand for MBps*")]
    [InlineData("RemovalPolicy", "Status", "line 2: Status is 'QuickRemoval'*")]
    public void A_damaged_table_is_refused(string good, string bad, string reason) => AssertLike(reason, Refusal(() => Import(Csv.Replace(good, bad))));

    [Fact]
    public void The_lines_within_a_cell_are_counted() => AssertLike("line 4: MBps*", Refusal(() => Import("Workload,Note,MBps\r\na,\"b\r\nc\",1\r\na,,x")));

    [Theory]
    [InlineData("1,234", "2,5", 1.234)]
    [InlineData("1,234", "2.5", 1234)]
    [InlineData("1.234", "2,5", 1234)]
    [InlineData("1,234", "505,825", 1.234)]
    [InlineData("1,234", "2500", 1.234)]
    public void The_decimal_mark_comes_from_the_other_cells(string cell, string other, double value) =>
        Assert.Equal(value, Import($"Workload;MBps\na;{cell}\na;{other}")[0].MBps);

    [Fact]
    public void A_lone_point_is_decimal_only_where_commas_separate_the_cells()
    {
        Assert.Equal(1.234, Assert.Single(Import("Workload,MBps\na,1.234")).MBps);
        AssertLike("line 2: *can mean 1.234 or 1234*", Refusal(() => Import("Workload;MBps\na;1.234")));
        AssertLike("line 2: *can mean 1.234 or 1234*", Refusal(() => Import("Workload,MBps\na,\"1,234\"")));
    }

    [Fact]
    public void A_cell_or_row_that_is_too_long_is_refused()
    {
        AssertLike("line 2: a cell is longer*", Refusal(() => Import($"Workload,MBps\n{new string('a', 2 << 20)},1")));
        AssertLike("line 2: the row has more than*", Refusal(() => Import($"Workload,MBps\n{new string(',', 20_000)}")));
    }

    [Fact]
    public void Rows_are_counted_before_any_is_split() =>
        AssertLike("*limit of 200,000 rows.*", Refusal(() => Import("Workload,MBps\na,1,2,3\n" + "a,1\n".Repeat(200_000))));

    [Fact]
    public void Neither_the_lines_of_a_note_nor_a_repeated_header_count_as_rows()
    {
        const string Header = "Workload,LatencyP50Ms,Note\n";
        Assert.Equal(2, Import($"{Header}a,1,\"{"1\n".Repeat(200_001)}\"\n{"# 2\n".Repeat(200_001)}{Header}b,2,\n").Count);
    }
}
