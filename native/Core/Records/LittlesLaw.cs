namespace SsdBench;

/// <summary>Little's law: the requests in flight equal the requests a second times their mean latency.</summary>
public static class LittlesLaw
{
    /// <summary>Sentences by which a row explains a queue that was not kept full. They are in its Note, so that they outlast an export.</summary>
    public const string Paced = "The job was set to pause between requests.", Uneven = "Its threads ended at different times.";

    private const string Name = "Little's law";

    /// <summary>How far the figures may be from the law, either way.</summary>
    private const double Margin = 2;

    /// <summary>Adds a note to a row whose latency, speed and depth contradict each other, unless it has that note.</summary>
    public static void Check(Measurement row) => row.AddNote(Objection(row));

    /// <summary>The same for rows that belong to the caller: one that needs the note is replaced by a copy.</summary>
    public static List<Measurement> CheckCopies(List<Measurement> rows) => rows.ConvertAll(row =>
    {
        if (Objection(row) is { } note)
        {
            row = row.Copy();
            row.AddNote(note);
        }

        return row;
    });

    private static string? Objection(Measurement row)
    {
        bool Says(string words) => row.Note?.Contains(words, StringComparison.Ordinal) == true;
        if (row is not { LatencyMeanMs: > 0 and var latencyMs, Status: "Ok" or "Cached" } || Says(Name))
        {
            return null;
        }

        string? pattern = row.WorkloadKind switch { null => row.Workload, "Block" => row.WorkloadPattern, _ => null };
        BlockShape? shape = row is { QueueDepth: null } or { Threads: null } or { BlockBytes: null } ? BlockShape.Parse(pattern) : null;
        int? threads = row.Threads ?? shape?.Threads;
        if ((row.QueueDepth ?? shape?.QueueDepth) is not (> 0 and var depth)
            || (row.Iops ?? (row.MBps * 1e6 / (row.BlockBytes ?? shape?.BlockBytes))) is not (> 0 and < double.PositiveInfinity and var iops))
        {
            return null;
        }

        // Where each thread has its own work to finish, only the slowest was busy throughout.
        double busyThreads = row.Engine == "FileRunner" || Says(Uneven) ? 1 : threads ?? 1;

        // A tool makes the data for a request outside its latency, at 1 GB/s or more. That may excuse a shortfall of up to ten times.
        double preparing = Math.Min(0.4 * busyThreads, (row.MBps ?? 0) / 1000);

        // A run of few requests is over before its queue is full.
        double reachable = Math.Clamp(iops * row.Seconds / (threads ?? 1) / 2 ?? depth, 1, depth);
        double fewest = (reachable * busyThreads / Margin) - preparing;
        bool pauses = Says(Paced) || (row.Engine == "DiskSpd" && row.Workload?.EndsWith("-throttled", StringComparison.Ordinal) != false);
        double inFlight = iops * latencyMs / 1000, asked = (double)depth * (threads ?? 1);
        return (inFlight < fewest && !pauses) || (threads is not null && inFlight > asked * Margin)
            ? $"The figures contradict {Name}: at this speed and queue depth, the mean latency would be {Units.Number(asked / iops * 1000)} ms."
            : null;
    }
}
