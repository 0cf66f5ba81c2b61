using Xunit;
using static SsdBench.Tests.Analysis.Rows;
using static SsdBench.Tests.Support;

namespace SsdBench.Tests.Analysis;

public sealed class PairingTests
{
    private static readonly double?[] Falling = [200, 170, 140, 120, 100], Above = [221, 186, 155, 131, 110];

    [Fact]
    public void It_cancels_drift_and_reports_it()
    {
        Comparison result = ByPolicy(Quick(Falling), Cached(Above)).Single();
        Assert.Equal(("Faster", true, -50.0), (result.Verdict, result.IsPaired, Round(result.DriftPercent)));
        AssertLike("*Drift: speed fell 50%*", result.Note);
    }

    [Fact]
    public void It_goes_by_the_recorded_round_and_never_by_position()
    {
        Assert.Equal("Faster", ByPolicy(Quick(Falling), [.. Enumerable.Reverse(Cached(Above))]).Single().Verdict);
        Comparison result = ByPolicy(Quick(Falling).With("Round="), Cached(Above).With("Round=")).Single();
        Assert.Equal(("Inconclusive", false, 5), (result.Verdict, result.IsPaired, result.Samples));
    }

    [Fact]
    public void It_stays_within_a_run()
    {
        Comparison result = ByPolicy(Quick(Falling), Cached(Above).With("RunId=next")).Single();
        Assert.False(result.IsPaired);
        AssertLike("*Unpaired*", result.Note);
    }

    [Fact]
    public void It_pools_the_pairs_of_several_runs()
    {
        Comparison result = ByPolicy(Quick(Falling), Cached(Above), Quick([10, 20]).With("RunId=next"), Cached([11, 22]).With("RunId=next")).Single();
        Assert.Equal((7, "Faster"), (result.Samples, result.Verdict));
    }

    [Fact]
    public void It_is_not_done_where_one_level_finished_before_the_other_began()
    {
        int sequence = 0;
        Assert.False(ByPolicy(Quick(Falling).With(row => row.Sequence = ++sequence), Cached(Above).With(row => row.Sequence = ++sequence)).Single().IsPaired);
    }

    [Theory]
    [InlineData("Link", "Thunderbolt", "")]
    [InlineData("Fill", "Full90", "")]
    [InlineData("DriveName", "T7", "DriveId=77")]
    public void It_is_never_done_across_an_outer_loop(string factor, string level, string with)
    {
        Comparison result = Analyse(Quick(Falling), Quick(Above).With($"{factor}={level} {with}")).By(factor).Single();
        Assert.Equal((false, "Inconclusive", level), (result.IsPaired, result.Verdict, result.Candidate));
        AssertLike("*Unpaired*not interleaved*", result.Note);
    }

    [Fact]
    public void Without_it_the_interval_is_that_of_Welch()
    {
        // From scipy.stats.ttest_ind on the logarithms, with equal_var=False.
        Comparison result = Analyse(Quick([100, 104, 97, 99, 108]), Quick([131, 160, 120]).With("Link=Thunderbolt")).By("Link").Single();
        Assert.Equal((0.94972, 1.88932, 0.06877), (Round(result.RatioLow, 5), Round(result.RatioHigh, 5), Round(result.AdjustedP, 5)));
    }

    [Fact]
    public void A_round_whose_partner_is_missing_or_failed_is_left_out_with_a_note()
    {
        Measurement[] cached = Cached(Above);
        Comparison result = ByPolicy(Quick(Falling), cached[..1].With("Status=Failed"), cached[1..3], cached[4..]).Single();
        Assert.Equal((3, true, 1.1), (result.Samples, result.IsPaired, Round(result.Ratio, 2)));
        AssertLike("*2 figures with no partner*", result.Note);
    }

    [Fact]
    public void Unpaired_sides_that_differ_in_tool_or_size_say_so() => AssertLike(
        "*different tools: a and b. The sizes differ, 1 GB and 8 GB*",
        Analyse(Quick(Falling).With("Bytes=1000000000 Engine=a"), Quick(Above).With("Bytes=8000000000 Engine=b Fill=Full90")).By("Fill").Single().Note);

    [Fact]
    public void Two_rows_of_one_round_are_one_figure() =>
        Assert.Equal(5, ByPolicy(Quick(Falling), Quick([201, 171, 141, 121, 101]), Cached(Above)).Single().Samples);
}
