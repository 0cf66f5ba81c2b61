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
    [InlineData("random-read-4k-q1t1", "", "*no Workload: line 3.")]
    public void What_is_left_out_or_missing_is_warned_of(string pattern, string replacement, string warning)
    {
        ResultFile file = Open(Csv.EditAll(pattern, replacement));
        Assert.Equal(2, file.Rows.Count);
        AssertLike(warning, file.Warnings[0]);
    }

    [Theory]
    [InlineData("31.25", "about 31", "line 3: MBps is 'about 31'*")]
    [InlineData("31.25", "12 ms", "line 3: MBps *cannot be in ms*")]
    [InlineData("31.25", "GB/s", "line 3: MBps has 'GB/s' below its heading*")]
    [InlineData("31.25", "NaN", "line 3: MBps*")]
    [InlineData("31.25", "1e999", "line 3: MBps*")]
    [InlineData("31.25", "-31.25", "line 3: MBps*negative*")]
    [InlineData(",2,", ",2.5,", "line 3: Round*whole*")]
    [InlineData("seq-write-1m-q8t1,1,1212.5,1156", "seq", "line 2: the row has 3 cell*")]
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

    [Theory]
    [InlineData('a')]
    [InlineData(',')]
    public void A_row_that_is_too_long_is_refused(char filler) =>
        AssertLike("line 2: *1,048,576 characters in a row*", Refusal(() => Import($"Workload,MBps\n{new string(filler, 2 << 20)},1")));

    [Theory]
    [InlineData("Speed (Mb/s)", "3200", "a 400; Figures in Mb/s are bits*: line 2.")]
    [InlineData("Mbps", "3200", "a 400; Figures in Mbps are bits*")]
    [InlineData("MBps", "3.2 Gbit/s", "a 400; Figures in Gbit/s are bits*")]
    [InlineData("mbps", "400", "a 400")]
    [InlineData("MiB/s", "100", "a 104.8576")]
    [InlineData("Throughput [GB/s]", "1.05", "a 1050")]
    [InlineData("MBps", "800 KB/s", "a 0.8")]
    public void A_unit_in_a_heading_or_a_cell_is_converted(string heading, string cell, string outcome) =>
        AssertLike(outcome, Outcome($"Workload,{heading}\na,{cell}"));

    [Fact]
    public void So_are_times_and_sizes() => Assert.Equal([(0.25, 4096, 90)],
        Import("Workload,LatencyMeanMs (us),BlockBytes,Seconds\na,250,4K,1.5 min").Select(row => (row.LatencyMeanMs, row.BlockBytes, row.Seconds)));

    [Theory]
    [InlineData("Drive,Test,MB/s\nA,Seq read,9\nA,Rand read,2", "A Seq read 9; A Rand read 2")]
    [InlineData("Drive,Pattern,MB/s\nA,Seq,9\nA,Rand,2", "A  9; A  2; No column names the test*-ColumnMap: 'Pattern'.")]
    [InlineData("Drive,Test,Mode,MB/s\nA,Seq,read,9\nA,Seq,write,8", "A Seq 9; A Seq 8; Rows of one test differ*-ColumnMap: 'Mode'.")]
    [InlineData("Drive,Test,QD,MB/s\nA,4K,1,9\nA,Seq,1,80\nA,4K,32,50", "A 4K 9; A Seq 80; A 4K 50; Rows of one test differ*-ColumnMap: 'QD'.")]
    [InlineData("Drive,Test,MB/s,RatedMBps\nA,r,9,10", "A r 9")]
    [InlineData("Drive,Size,Test,MB/s\nA,1 TB,r,9\nB,2 TB,r,8", "A r 9; B r 8")]
    [InlineData("Drive,Test,QD,Run,MB/s\nA,4K,1,1,9\nA,Seq,8,1,80\nA,4K,1,2,8", "A 4K 9; A Seq 80; A 4K 8")]
    [InlineData("Drive,Test,MBps\nA,r,9\n,w,8\nB,r,4\n,w,3", "A r 9; A w 8; B r 4; B w 3; Rows with no DriveName*: line 3, line 5.")]
    [InlineData("Drive,Test,MBps\nA,r,9\n,Total,9", "A r 9; Totals*line 3.")]
    [InlineData("Drive,Test,Run,MBps\nA,r,1,9\nA,r,Average,9", "A r 9; Totals*line 3.")]
    [InlineData("Link,Drive,MBps\nUsb2,A,9\n,B,8", "A  9; B  8; Some rows have no Link: line 3.")]
    [InlineData("Drive,Test,MBps\nA,r,9\nRear port,,\n,r,8", "A r 9; r 8; Captions*line 3 'Rear port'.; Some rows have no DriveName: line 4.")]
    [InlineData("Drive,MBps\nA,9\nMeasured twice, on the rear port.", "A  9")]
    [InlineData("|Drive|MB/s|\n|-|-|\n|A|**9**|\n\nMeasured on the rear port.", "A  9")]
    [InlineData("|Drive|MB/s|\n|-|-|\n|A|9|\n\n|Drive|Year|Price|\n|-|-|-|\n|A|2024|129|", "A  9")]
    [InlineData("Drive,MBps\nA,9\nSecond day\nB,8", "A  9; *not read: line 4 'B,8'.")]
    [InlineData("Drive,MBps,Note\nA,9,x\nLater\nB,8\nC,7,y,", "A  9; *not read: line 4 'B,8', line 5 'C,7,y,'.")]
    [InlineData("Drive | MB/s\n-|-\nA | 9\nLater\nB | 8", "A  9; *not read: line 5 'B|8'.")]
    [InlineData("MBps,Drive\n9,A\nMeasured on the rear port", "A  9")]
    [InlineData("Drive,MBps\nA,9\nThe old one got 80 MB/s,\nThat is all,", "A  9; *not read: line 3*")]
    [InlineData("|Drive|MB/s|\n|A|1.050|", "A  1.05; *three decimals: line 2 '1.050'.")]
    [InlineData("Test,MBps,Latency (us)\nr,9,250", "r 9; *@{ 'Latency (us)' = 'LatencyMeanMs' }")]
    [InlineData("Drive,MBps\nA,9\n\nB,about 8", "A  9; *not read: line 4 'B,about 8'.")]
    [InlineData("Drive,MBps\nA,9\n\nModel;Read;Write\nB;8;7", "A  9; The table in line 4 looks like results, but was not read.*-ColumnMap*")]
    [InlineData("Drive,MBps,Seq write\nA,9,8", "A  9; These columns look like results*'Seq write'*-ColumnMap*")]
    [InlineData("Drive,MBps\n2.5\" disk,9", "2.5\" disk  9")]
    public void What_surrounds_or_divides_rows_is_read_or_named(string text, string outcome) => AssertLike(outcome, Outcome(text));

    [Theory]
    [InlineData(30_000, "A  9; B  8")]
    [InlineData(40_000, "A  9; After 100,000 cells that are no results, the search for tables ended: line 33337.")]
    public void The_search_for_a_header_ends_with_a_warning(int lines, string outcome) =>
        Assert.Equal(outcome, Outcome($"Drive,MBps\nA,9\n\n{"open,file,7\n".Repeat(lines)}\nDrive,MBps\nB,8"));

    [Fact]
    public void Where_it_found_nothing_the_error_says_so() =>
        AssertLike("*the search for tables ended: line 33334.*", Refusal(() => Outcome($"{"open,file,7\n".Repeat(40_000)}\nDrive,MBps\nB,8")));

    [Fact]
    public void Neither_the_lines_of_a_note_nor_a_repeated_header_count_as_rows()
    {
        const string Header = "Workload,LatencyP50Ms,Note\n";
        Assert.Equal(2, Import($"{Header}a,1,\"{"1\n".Repeat(200_001)}\"\n{"# 2\n".Repeat(200_001)}{Header}b,2,\n").Count);
    }
}
