using System.Diagnostics;

namespace SsdBench.Sustained;

/// <summary>Temperatures read while a phase runs. Its clock starts when it is made.</summary>
public sealed class TemperatureLog(double intervalSeconds)
{
    private readonly Stopwatch clock = Stopwatch.StartNew();
    private readonly List<(double Seconds, double Celsius)> readings = [];
    private double next;

    /// <summary>A drive that gave no first reading is not asked again: the question alone can hold up a USB bridge.</summary>
    public bool IsDue => clock.Elapsed.TotalSeconds >= next;
    public double? Peak => readings.Max(reading => (double?)reading.Celsius);

    public void Add(double? celsius)
    {
        if (celsius is { } value)
        {
            readings.Add((clock.Elapsed.TotalSeconds, value));
        }

        next = readings.Count > 0 ? clock.Elapsed.TotalSeconds + intervalSeconds : double.MaxValue;
    }

    /// <summary>Gives each sample the last reading before its end.</summary>
    public void Label(List<Sample> series)
    {
        for (int i = 0, reading = 0; i < series.Count && readings.Count > 0; i++)
        {
            while (reading + 1 < readings.Count && readings[reading + 1].Seconds <= series[i].Seconds)
            {
                reading++;
            }

            series[i] = series[i] with { TemperatureC = readings[reading].Celsius };
        }
    }
}
