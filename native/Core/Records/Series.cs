namespace SsdBench;

/// <summary>One interval of a long workload. <paramref name="Seconds"/> is its end, counted from the start of the workload.</summary>
public readonly record struct Sample(double Seconds, double MBps, double? LatencyMs = null, double? TemperatureC = null);

/// <summary>What an engine hands back: the figures of a row, and its curve if the workload asked for samples.</summary>
public sealed class EngineResult(Measurement measurement)
{
    public Measurement Measurement { get; } = measurement;
    public List<Sample> Series { get; } = [];
}
