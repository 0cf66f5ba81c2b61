using SsdBench.Analysis;
using Xunit;
using static SsdBench.Tests.Analysis.Rows;
using static SsdBench.Tests.Support;

namespace SsdBench.Tests.Analysis;

/// <summary>What becomes of the factors that are not being compared.</summary>
public sealed class OtherFactorTests
{
    private const string Desk = "ComputerName=desk RunId=a", Laptop = "ComputerName=laptop RunId=b";

    [Fact]
    public void They_are_held_equal_and_shown() => Assert.Equal(
        [("UsbGen2", "NTFS", "UsbGen2", 2.0), ("Thunderbolt", "NTFS", "Thunderbolt", 3.0)],
        ByPolicy(Policies(400, 400), Policies(600, 600).With("Link=Thunderbolt")).Where(row => row.Metric == "MBps")
            .Select(row => (row.Link!, row.FileSystem!, row.Context, Round(row.Ratio, 6))));

    [Fact]
    public void Cache_and_flushing_need_not_match_for_a_policy_whose_states_are_not_pooled()
    {
        Analyst analyst = Analyse(
            Quick(Steady(100)), Cached(Steady(200)), Cached(Steady(150)).With("WriteCache=Off"), Cached(Steady(400)).With("BufferFlush=Off"));
        Assert.Equal(["On On 200", "Off On 150", "On Off 400"],
            analyst.By("RemovalPolicy").Select(row => $"{row.WriteCache} {row.BufferFlush} {Round(100 * row.Ratio)}"));
        Assert.Equal(3, analyst.By("RemovalPolicy", "BetterPerformance").DistinctBy(row => row.Context).Count());
        Assert.Equal(1.333, Round(analyst.By("WriteCache").Single().Ratio, 3));
        AssertLike("*flushing off*", analyst.By("BufferFlush").Single().Note);
    }

    [Fact]
    public void A_policy_that_helps_on_one_file_system_and_hurts_on_the_other_is_an_interaction()
    {
        var byMetric = ByPolicy(Policies(400, 400), Policies(400, 100).With("FileSystem=exFAT")).ToLookup(row => row.Metric);
        Assert.All(byMetric["MBps"], row => Assert.Null(row.Interaction));
        Assert.Equal(2, byMetric["DurableMBps"].Count());
        Assert.All(byMetric["DurableMBps"], row =>
            AssertLike("*with file system: Better performance*Quick removal is 2.00x (Faster) with NTFS but 0.50x (Slower) with exFAT*", row.Note));
    }

    [Fact]
    public void Namesakes_are_told_apart_by_id_which_can_be_the_baseline()
    {
        Comparison result = Analyse(Quick(Steady(100)), Quick(Steady(200)).With("DriveId=bb")).By("DriveName", "bb").Single();
        Assert.Equal(("T5 (bb)", "T5 (3f9a12c4)", "Slower"), (result.Baseline, result.Candidate, result.Verdict));
    }

    [Theory]
    [InlineData("UsbGen2", "UsbGen2 (rear)")]
    [InlineData("Unknown", "rear")]
    public void Ports_are_told_apart_by_label(string link, string rear) => Assert.Equal(rear,
        Analyse(Quick(Steady(100)).With($"Link={link} LinkLabel=front"), Quick(Steady(100)).With($"Link={link} LinkLabel=rear"))
            .By("Link", "front").Single().Candidate);

    [Fact]
    public void A_level_that_is_not_known_is_not_compared() => Assert.Equal(
        ["BetterPerformance", "BetterPerformance"],
        ByPolicy([Policies(400, 400), .. "Unknown,NotAvailable,".Split(',').Select(level => Quick(Steady(100)).With($"RemovalPolicy={level}"))])
            .Select(row => row.Candidate));

    [Fact]
    public void One_drive_on_two_computers_gets_verdicts_and_advice_for_each()
    {
        Analyst both = Analyse(Policies(400, 400).With(Desk), Policies(200, 200).With(Laptop));
        Assert.Equal(["T5 on desk Faster", "T5 on laptop Same"],
            both.By("RemovalPolicy").Where(row => row.Metric == "MBps").Select(row => $"{row.DriveLabel} {row.Verdict}"));
        Assert.Equal(["desk BetterPerformance", "laptop QuickRemoval"], both.Recommend().Select(advice => $"{advice.ComputerName} {advice.RemovalPolicy}"));
        AssertLike("*different computers: desk and laptop*", both.By("DriveName")[0].Note);
    }

    [Fact]
    public void No_policy_on_one_computer_is_set_against_that_on_another()
    {
        Analyst analyst = Analyse(Quick(Steady(100)).With(Desk), Cached(Steady(200)).With(Laptop));
        Assert.Empty(analyst.By("RemovalPolicy"));
        AssertLike("*also differ in ComputerName*", NoComparison.Explain(analyst, "RemovalPolicy", null, null).Message);
    }

    [Fact]
    public void Links_are_compared_across_computers_only_where_each_link_is_on_one()
    {
        Measurement[] rows = [.. Quick(Steady(100)).With(Desk), .. Quick(Steady(200)).With($"{Laptop} Link=Thunderbolt")];
        AssertLike("*different computers*", Analyse(rows).By("Link").Single().Note);
        Comparison result = Analyse(rows, Quick(Steady(50)).With(Laptop)).By("Link").Single();
        Assert.Equal(("laptop", 4.0), (result.ComputerName, Round(result.Ratio)));
    }

    [Fact]
    public void Rows_that_name_no_computer_are_of_the_only_one() =>
        Assert.Equal("T5", ByPolicy(Quick(Steady(100)).With(Desk), Cached(Steady(200))).Single().DriveLabel);
}
