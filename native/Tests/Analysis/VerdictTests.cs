using SsdBench.Analysis;
using Xunit;
using static SsdBench.Tests.Analysis.Rows;
using static SsdBench.Tests.Support;

namespace SsdBench.Tests.Analysis;

public sealed class VerdictTests
{
    [Theory]
    [InlineData(2, 5, "Faster")]
    [InlineData(0.5, 5, "Slower")]
    [InlineData(1, 5, "Same")]
    [InlineData(1.03, 5, "Same")]
    [InlineData(1.03, 1, "Faster")]
    [InlineData(1.045, 5, "Inconclusive")]
    [InlineData(1.2, 30, "Same")]
    [InlineData(1, 0, "Inconclusive")]
    public void A_steady_ratio_is_judged_against_the_tolerance(double ratio, double tolerance, string verdict)
    {
        Comparison result = Analyse(Quick(Steady(100)), Cached(Steady(100 * ratio, 1))).Compare("RemovalPolicy", null, null, tolerance).Single();
        Assert.Equal((verdict, ratio), (result.Verdict, Round(result.Ratio, 9)));
    }

    [Fact]
    public void Lower_is_faster_for_a_latency_and_the_ratio_stays_as_it_is()
    {
        Measurement[] rows = [.. Quick(Steady(100)), .. Cached(Steady(50, 1))];
        Comparison[] results = Analyse(rows.With(row => row.LatencyP99Ms = row.MBps)).Compare("RemovalPolicy", null, ["LatencyP99Ms", "MBps"], 5);
        Assert.Equal([("Faster", 0.5), ("Slower", 0.5)], results.Select(row => (row.Verdict, Round(row.Ratio, 6))));
    }

    [Fact]
    public void Both_clocks_are_judged_by_default() =>
        Assert.Equal(["MBps Faster", "DurableMBps Same"], ByPolicy(Policies(900, 200)).Select(row => $"{row.Metric} {row.Verdict}"));

    [Fact]
    public void An_open_verdict_says_why_within_how_much_and_how_many_rounds_would_settle_it()
    {
        double?[] quick = [100, 100, 100, 100, 100], cached = [92, 108, 100, 95, 106];
        Comparison result = ByPolicy(Quick(quick), Cached(cached)).Single();
        Assert.Equal("Inconclusive", result.Verdict);
        AssertLike($"*inside the tolerance of 5%*within 9%. About {result.RoundsNeeded} rounds*", result.Note);
        Assert.InRange(result.RoundsNeeded!.Value, 9, 11);
        Assert.Equal("Same", ByPolicy(Quick([.. quick, .. quick]), Cached([.. cached, .. cached])).Single().Verdict);
    }

    [Fact]
    public void It_is_corrected_across_the_workloads_of_its_own_drive_figure_and_scenario_and_no_others()
    {
        Measurement[] alone = [.. Quick([100, 100, 100, 100, 100]), .. Cached([105, 120, 110, 125, 112])];
        static Measurement[] Others(string with) => [.. Enumerable.Range(1, 11).SelectMany(at => Policies(200, 200).With($"Workload=w{at} {with}"))];
        Comparison before = ByPolicy(alone).Single(), crowded = ByPolicy(alone, Others(""))[0];
        Assert.Equal(("Faster", "Inconclusive", 12.0), (before.Verdict, crowded.Verdict, Round(crowded.AdjustedP / before.AdjustedP, 6)));
        AssertLike("Among 12 workloads*", crowded.Note);

        Comparison after = ByPolicy(alone, Others("DriveId=other"), Others("FileSystem=exFAT"))[0];
        Assert.Equal(("Faster", before.AdjustedP), (after.Verdict, after.AdjustedP));
    }

    [Fact]
    public void An_outlier_is_kept_in_and_named()
    {
        Comparison result = ByPolicy(Quick([100, 100, 100, 100, 100]), Cached([200, 200, 50, 200, 200])).Single();
        Assert.Equal((1, 5, 1.5157), (result.Outliers, result.Samples, Round(result.Ratio, 4)));
        AssertLike("*Outlier, kept in: Better performance in round 3 at 50.*", result.Note);
    }

    [Theory]
    [InlineData(1)]
    [InlineData(2)]
    public void A_single_figure_has_a_ratio_and_no_interval_however_often_it_came_in(int times)
    {
        Measurement[] rows = [.. Quick([.. Enumerable.Repeat(100, times)]), .. Cached([.. Enumerable.Repeat(250, times)])];
        Comparison result = ByPolicy(rows.With("Round= RunId=")).Single();
        Assert.Equal((2.5, null, "Inconclusive", 1), (Round(result.Ratio, 9), result.RatioLow, result.Verdict, result.Samples));
        AssertLike("A single figure*", result.Note);
    }

    [Theory]
    [InlineData(200, "Faster")]
    [InlineData(100, "Same")]
    public void No_spread_at_all_is_no_obstacle(double speed, string verdict) =>
        Assert.Equal(verdict, ByPolicy(Quick([100, 100, 100]), Cached([speed, speed, speed])).Single().Verdict);

    [Fact]
    public void Zeros_and_nulls_are_left_out_with_a_note()
    {
        Comparison some = ByPolicy(Quick([100, 0, 101, null, 99]), Cached(Steady(200))).Single(), all = ByPolicy(Quick([0, 0]), Cached([200, 200])).Single();
        Assert.Equal((3, "Faster", null, "Inconclusive"), (some.Samples, some.Verdict, all.Ratio, all.Verdict));
        AssertLike("*1 figure of zero*", some.Note);
        AssertLike("No ratio: Quick removal has no speed above zero.*", all.Note);
    }

    [Fact]
    public void Only_factors_that_vary_with_all_else_equal_are_offered()
    {
        static string Offered(params Measurement[][] parts) => string.Join<Factor>(' ', NoComparison.ComparableFactors(Analyse(parts).Study));
        Assert.Equal("RemovalPolicy", Offered(Policies(400, 400)));
        Assert.Equal("RemovalPolicy Link",
            Offered(Policies(400, 400), Policies(400, 400).With("Link=UsbGen1"), Policies(400, 400).With("Fill=Full90 Workload=other")));
        Assert.Empty(Offered(Quick([1, 2]), Cached([1, 2]).With("Status=Failed")));
        Assert.Empty(Offered());
    }

    [Theory]
    [InlineData(1)]
    [InlineData(3)]
    public void The_interval_width_is_the_widest_of_the_interleaved_comparisons_whatever_their_ratio(double gain)
    {
        // The log ratios are ln(gain) + 0.1 and - 0.1, so the half-width is 12.706 * 0.1.
        Analyst analyst = Analyse(Quick([100, 100]), Cached([100 * gain * Math.Exp(0.1), 100 * gain * Math.Exp(-0.1)]),
            Quick([10, 400]).With("Link=UsbGen1"), Policies(400, 400).With("Workload=steady"));
        Assert.Equal(256.3, Round(analyst.IntervalWidth(), 1));
    }

    // s = 0.0079057, and 2.7764 * s / sqrt(5) = 0.009816.
    [Fact]
    public void The_interval_width_of_one_scenario_is_that_of_its_mean() => Assert.Equal(0.986, Round(Analyse(Quick(Steady(100))).IntervalWidth(), 3));

    [Fact]
    public void The_interval_width_is_null_until_there_is_an_interval() =>
        Assert.All([Analyse(), Analyse(Quick([100])), Analyse(Quick([100]), Cached([200]))], analyst => Assert.Null(analyst.IntervalWidth()));
}
