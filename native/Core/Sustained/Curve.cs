namespace SsdBench.Sustained;

/// <summary>A series with running totals, so that any stretch of it is summed at once. Stretches exclude their end.</summary>
public sealed class Curve
{
    private readonly double[] megabytes;

    public Curve(IEnumerable<Sample> series)
    {
        Samples = [.. series];
        megabytes = new double[Count + 1];
        for (int i = 0; i < Count; i++)
        {
            megabytes[i + 1] = megabytes[i] + (Samples[i].MBps * Seconds(i, i + 1));
        }
    }

    public Sample[] Samples { get; }
    public int Count => Samples.Length;

    /// <summary>The value that this share of the values lie below.</summary>
    public static double Quantile(IEnumerable<double> values, double share)
    {
        double[] sorted = [.. values.Order()];
        return sorted[Math.Min(sorted.Length - 1, (int)(share * sorted.Length))];
    }

    public double StartOf(int index) => index == 0 ? 0 : Samples[index - 1].Seconds;

    public double Seconds(int from, int to) => StartOf(to) - StartOf(from);

    public double Megabytes(int from, int to) => megabytes[to] - megabytes[from];

    public double MBps(int from, int to) => Megabytes(from, to) / Seconds(from, to);

    public IEnumerable<double> Speeds(int from, int to) => Samples[from..to].Select(sample => sample.MBps);
}
