namespace SsdBench.Sets;

internal static class RandomSizes
{
    /// <summary>A size whose logarithm is normally distributed, as those of real files are.</summary>
    public static double LogNormal(this Random random, double median, double sigma) =>
        median * Math.Exp(sigma * Math.Sqrt(-2 * Math.Log(1 - random.NextDouble())) * Math.Cos(2 * Math.PI * random.NextDouble()));
}
