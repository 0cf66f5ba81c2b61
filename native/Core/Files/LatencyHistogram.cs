using System.Diagnostics;
using System.Numerics;

namespace SsdBench.Files;

/// <summary>Durations in constant memory, to within 2%: 32 buckets for each power of two.</summary>
public sealed class LatencyHistogram
{
    private const int SubBits = 5, Sub = 1 << SubBits;
    private readonly long[] buckets = new long[64 * Sub];
    private long totalTicks;

    public long Count { get; private set; }
    public double? MeanMs => Count == 0 ? null : ToMs((double)totalTicks / Count);

    /// <param name="ticks">In <see cref="Stopwatch"/> ticks.</param>
    public void Add(long ticks)
    {
        int shift = Math.Max(0, BitOperations.Log2((ulong)ticks) - SubBits);
        buckets[(shift * Sub) + (ticks >> shift)]++;
        totalTicks += ticks;
        Count++;
    }

    public void Add(LatencyHistogram other)
    {
        for (int i = 0; i < buckets.Length; i++)
        {
            buckets[i] += other.buckets[i];
        }

        totalTicks += other.totalTicks;
        Count += other.Count;
    }

    /// <summary>Null where there are too few samples for one to lie beyond the percentile.</summary>
    public double? PercentileMs(double percent)
    {
        if (Count * (100 - percent) < 99.999)
        {
            return null;
        }

        int bucket = 0;
        for (long seen = buckets[0]; seen < Count * percent / 100; seen += buckets[bucket])
        {
            bucket++;
        }

        int shift = Math.Max(0, (bucket / Sub) - 1);
        return ToMs(((long)(bucket - (shift * Sub)) << shift) + (((1L << shift) - 1) / 2.0));
    }

    private static double ToMs(double ticks) => ticks * 1000 / Stopwatch.Frequency;
}
