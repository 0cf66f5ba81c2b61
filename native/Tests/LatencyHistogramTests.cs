using System.Diagnostics;
using SsdBench.Files;
using Xunit;

namespace SsdBench.Tests;

public class LatencyHistogramTests
{
    [Theory]
    [InlineData(50)]
    [InlineData(99)]
    public void A_percentile_is_within_2_percent_of_the_exact_one(int percent)
    {
        foreach (int seed in Enumerable.Range(1, 200))
        {
            var (histogram, sorted) = Fill(seed);
            double exactMs = sorted[(5 * percent) - 1] * 1000.0 / Stopwatch.Frequency;
            Assert.InRange(histogram.PercentileMs(percent)!.Value / exactMs, 0.98, 1.02);
        }
    }

    [Fact]
    public void A_percentile_with_too_few_samples_is_unknown() => Assert.Null(Fill(seed: 9).Histogram.PercentileMs(99.9));

    private static (LatencyHistogram Histogram, long[] Sorted) Fill(int seed)
    {
        var (random, histogram) = (new Random(seed), new LatencyHistogram());
        long[] ticks = [.. Enumerable.Range(0, 500).Select(_ => (long)Math.Exp(5 + (12 * random.NextDouble()))).Order()];
        Array.ForEach(ticks, histogram.Add);
        return (histogram, ticks);
    }
}
