using System.Globalization;
using MathNet.Numerics.Distributions;
using SsdBench.Planning;
using Xunit;
using Xunit.Abstractions;

namespace SsdBench.Tests.Analysis;

/// <summary>What the verdicts promise, counted in seeded studies with a known truth. The calibrate task runs more of them.</summary>
public sealed class CalibrationTests(ITestOutputHelper output)
{
    private const int Rounds = 5, Workloads = 12, Batch = 250;

    // What happens at most once in a study needs more studies than what each comparison shows.
    private const int Many = 1000, Few = 100;

    [Theory]
    [InlineData("", 0, 0.1, 0, false)]
    [InlineData(", with 20% drift", 0.2, 0.1, 0, false)]
    [InlineData(", with 20% drift and 1% noise", 0.2, 0.01, 0, false)]
    [InlineData(", with stalls", 0, 0.1, 0.05, false)]
    [InlineData(", unpaired", 0, 0.1, 0, true)]
    public void Few_studies_hold_a_false_verdict(string how, double drift, double noise, double stalls, bool isUnpaired) => Check(
        $"studies with a false verdict{how}", 0, 5, WithVerdict(new(Drift: drift, Noise: noise, Stalls: stalls, IsUnpaired: isUnpaired), Studies(Many)));

    [Fact]
    public void A_real_difference_is_counted_so_the_count_of_false_verdicts_can_fail() => Assert.Equal(100, WithVerdict(new(Ratio: 2), 10));

    [Theory]
    [InlineData("", false)]
    [InlineData(", unpaired", true)]
    public void Intervals_cover_the_true_ratio(string how, bool isUnpaired) => Check($"intervals that cover the true ratio{how}", 93, 97,
        Percent(Simulate(new(Ratio: 1.3, IsUnpaired: isUnpaired), Studies(Few)).Select(row => row is { RatioLow: <= 1.3, RatioHigh: >= 1.3 })));

    [Fact]
    public void A_doubling_is_found() =>
        Check("a true 2x called Faster", 95, 100, Percent(Simulate(new(Ratio: 2), Studies(Few)).Select(row => row.Verdict == "Faster")));

    [Fact]
    public void A_doubling_in_one_workload_is_found() => Check("a true 2x called Faster, where the other 11 workloads have none", 95, 100,
        Percent(Simulate(new(Ratio: 2, Changed: 1), Studies(Many)).Where(row => row.Workload == "w1").Select(row => row.Verdict == "Faster")));

    [Fact]
    public void Equal_speeds_are_called_Same() =>
        Check("no difference called Same, with 1% noise", 90, 100, Percent(Simulate(new(Noise: 0.01), Studies(Few)).Select(row => row.Verdict == "Same")));

    private static int Studies(int usual) =>
        Environment.GetEnvironmentVariable("SSDBENCH_STUDIES") is { } count ? int.Parse(count, CultureInfo.InvariantCulture) : usual;

    private static double Percent(IEnumerable<bool> hits) => hits.Average(hit => hit ? 100.0 : 0);

    private static double WithVerdict(Truth truth, int studies) =>
        Percent(Simulate(truth, studies).GroupBy(row => row.DriveId).Select(study => study.Any(row => row.Verdict is "Faster" or "Slower")));

    private static IEnumerable<Comparison> Simulate(Truth truth, int studies)
    {
        var random = new Random(1);
        foreach (int[] batch in Enumerable.Range(0, studies).Chunk(Batch))
        {
            Comparison[] results = Rows.ByPolicy([.. batch.Select(study => truth.Measure(study, random))]);
            Assert.Equal(Workloads * batch.Length, results.Length);
            foreach (Comparison result in results)
            {
                yield return result;
            }
        }
    }

    private void Check(string what, double least, double most, double percent)
    {
        output.WriteLine(FormattableString.Invariant($"{percent,7:0.00}%  {what} (target {least} to {most}%)"));
        Assert.InRange(percent, least, most);
    }

    /// <param name="Changed">How many of the workloads have that ratio.</param>
    /// <param name="Noise">The standard deviation of each figure, as a share of it.</param>
    /// <param name="Drift">The share of its speed that the drive has lost by the last row.</param>
    /// <param name="Stalls">The share of rows that run at half speed.</param>
    /// <param name="IsUnpaired">Gives each policy a run of its own.</param>
    private sealed record Truth(double Ratio = 1, int Changed = Workloads, double Noise = 0.1, double Drift = 0, double Stalls = 0, bool IsUnpaired = false)
    {
        /// <summary>Two policies in the planner's order. Each study is a drive of its own.</summary>
        public Measurement[] Measure(int study, Random random)
        {
            double[] errors = new double[Rounds * 2 * Workloads];
            Normal.Samples(random, errors, 0, Noise);
            var trials =
                from round in Enumerable.Range(1, Rounds)
                from side in Schedule.Order(2, round, study)
                from workload in Enumerable.Range(1, Workloads)
                select (Round: round, Side: side, Workload: workload);
            return [.. trials.Select((trial, at) => new Measurement
            {
                DriveId = $"{study}", RunId = IsUnpaired ? $"{study}-{trial.Side}" : $"{study}", Round = trial.Round, Sequence = at + 1,
                RemovalPolicy = trial.Side == 0 ? "QuickRemoval" : "BetterPerformance", Workload = $"w{trial.Workload}",
                MBps = 400 * (trial.Side == 1 && trial.Workload <= Changed ? Ratio : 1) * (1 + errors[at]) * (1 - (Drift * at / (errors.Length - 1)))
                    / (Stalls > 0 && random.NextDouble() < Stalls ? 2 : 1),
            })];
        }
    }
}
