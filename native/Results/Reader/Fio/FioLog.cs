using System.Globalization;

namespace SsdBench.Reader.Fio;

/// <summary>Joins the averaged logs that fio's threads write into one series with even intervals.</summary>
public static class FioLog
{
    /// <param name="prefix">What fio was given as write_bw_log and write_lat_log.</param>
    public static List<Sample> Read(string prefix, int threads, int intervalMs, double seconds)
    {
        int count = (int)(seconds * 1000 / intervalMs);
        double[] bytes = new double[count], latency = new double[count], latencies = new double[count];
        double loggedMs = 0, completedMs = 0;
        for (int thread = 1; thread <= threads; thread++)
        {
            // A row of latency is written by the request that ends an interval, so only a stall leaves a gap between them.
            var stallEnds = new Queue<double>();
            double previous = 0;
            foreach ((double end, double nanoseconds, _) in Rows($"{prefix}_lat.{thread}.log"))
            {
                if (end - previous >= 2 * intervalMs)
                {
                    stallEnds.Enqueue(end);
                }

                (previous, completedMs) = (end, Math.Max(completedMs, end));
                if ((int)Math.Round(end / intervalMs) - 1 is >= 0 and var i && i < count)
                {
                    (latency[i], latencies[i]) = (latency[i] + (nanoseconds / 1e6), latencies[i] + 1);
                }
            }

            // A row of speed comes from a timer, often late. It covers the time since the row before, except a stall, during which none is written.
            double[] last = new double[3];
            double resumed = 0;
            foreach ((double end, double kibPerSecond, int direction) in Rows($"{prefix}_bw.{thread}.log"))
            {
                while (stallEnds.TryPeek(out double next) && next <= end)
                {
                    resumed = stallEnds.Dequeue();
                }

                double start = Math.Max(last[direction], Math.Min(resumed, end - intervalMs));
                for (int i = (int)(start / intervalMs); i < count && i * intervalMs < end; i++)
                {
                    bytes[i] += kibPerSecond * 1.024 * (Math.Min(end, (i + 1.0) * intervalMs) - Math.Max(start, (double)i * intervalMs));
                }

                (last[direction], loggedMs) = (end, Math.Max(loggedMs, end));
            }
        }

        // The last intervals often have no row of speed, and are dropped. If no request ended in them either, they are a stall and stay as 0.
        int logged = (int)((loggedMs / intervalMs) + 0.05);
        bool endsStalled = count - (Math.Max(loggedMs, completedMs) / intervalMs) > 2;
        return [.. Enumerable.Range(0, endsStalled ? count : Math.Min(count, logged)).Select(i =>
            new Sample((i + 1.0) * intervalMs / 1000, bytes[i] / intervalMs / 1000, latencies[i] > 0 ? latency[i] / latencies[i] : null))];
    }

    private static IEnumerable<(double Milliseconds, double Value, int Direction)> Rows(string path) => File.ReadLines(path)
        .Select(line => line.Split(',')).Where(cells => cells.Length >= 3)
        .Select(cells => (Number(cells[0]), Number(cells[1]), (int)Number(cells[2])));

    private static double Number(string text) => double.Parse(text, CultureInfo.InvariantCulture);
}
