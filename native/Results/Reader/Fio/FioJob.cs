using static System.FormattableString;

namespace SsdBench.Reader.Fio;

/// <summary>Turns one entry of fio's list of jobs into a measurement.</summary>
/// <param name="entriesInGroup">Those that ran at the same time, this one included.</param>
internal sealed class FioJob(FioEntry job, FioOptions options, int entriesInGroup)
{
    /// <summary>A queue that is full for less than this share of the requests did not reach its depth.</summary>
    private const double FullQueuePercent = 75;

    private readonly bool verifies = options.Find("verify", "verify_pattern") is not null;

    public Measurement ToMeasurement()
    {
        var row = new Measurement
        {
            Engine = "fio",
            ComputerName = job.Hostname,
            Workload = string.IsNullOrWhiteSpace(job.Jobname) ? "fio" : job.Jobname,
            IoMode = options.IoMode,
            QueueDepth = options.Count("iodepth"),
            Threads = entriesInGroup > 1 && options.Count("numjobs") > 1 ? 1 : options.Count("numjobs"),
        };
        if (job.Mixed is null && (job.Read is null || job.Write is null))
        {
            throw new FormatException($"job {UnreadableInputException.Quote(row.Workload)} lacks its \"read\" or \"write\" figures.");
        }

        if (AddFigures(row) is [_, ..] parts)
        {
            SetShape(row, parts);
            NoteIdleTime(row);
        }

        return Array.Find(Figure.All, figure => figure.Read(row) is < 0 or >= 1e18) is { } wrong
            ? throw new FormatException($"the {wrong.Name} of job {UnreadableInputException.Quote(job.Jobname!)} is out of range.")
            : row;
    }

    public static string OneOfSeveral(int jobs) => Invariant($"One of {jobs} jobs that ran at the same time; group_reporting would add them up.");

    /// <summary>For JSON and plain text alike. Returns the directions that count.</summary>
    public FioDirection[] AddFigures(Measurement row)
    {
        FioDirection? read = Used(job.Read), write = Used(job.Write), both = Used(job.Mixed);
        if (read is not null && options.WritePercent == 100 && verifies)
        {
            (read, both) = (null, null);
            row.AddNote("The reads that verified the data are left out.");
        }

        FioDirection[] parts = [.. new[] { read, write, read is null && write is null ? both : null }.OfType<FioDirection>()];
        row.BlockBytes = options.BlockBytes(read is not null || options.WritePercent < 100, write is not null || options.WritePercent > 0);
        if (parts.Length == 0)
        {
            row.Status = Used(job.Trim) is null ? "Failed" : "Unsupported";
            row.AddNote("The job neither read nor wrote any data.");
            return parts;
        }

        SetRates(row, parts, read, write);
        SetLatencies(row, both is null ? parts : [both]);
        return parts;
    }

    private static FioDirection? Used(FioDirection? direction) => direction?.Bytes is null or 0 ? null
        : direction is { Bytes: > 0 and < 1e18, Runtime: >= 0 and < 1e18, Iops: >= 0 } ? direction
        : throw new FormatException("a count or a time is out of range.");

    private void SetRates(Measurement row, FioDirection[] parts, FioDirection? read, FioDirection? write)
    {
        row.Bytes = (long)parts.Sum(part => part.Bytes);
        row.Seconds = parts.Max(part => part.Seconds) is > 0 and var seconds ? seconds : null;
        if (row.Seconds is null)
        {
            row.Fail("The job ended too soon for fio to time it.");
            return;
        }

        row.MBps = parts.Sum(part => part.MBps);
        row.Iops = parts.Sum(part => part.Iops);
        (row.ReadMBps, row.WriteMBps) = (read ?? write, options.AreKnown ? options.WritePercent : null) switch
        {
            (not null, _) => (read?.MBps ?? 0, write?.MBps ?? 0),
            (_, 0) => (row.MBps, 0),
            (_, 100) => (0, row.MBps),
            _ => ((double?)null, (double?)null),
        };
        bool isUneven = parts.Min(part => part.Seconds) < row.Seconds * 0.9;
        row.AddNote(isUneven ? "Reads and writes ran for different times, so the sum of their rates was not held throughout." : null);

        // fio gives the mean over the workers.
        row.CpuPercent = (job.UsrCpu + job.SysCpu) * Math.Max(1, Workers(row) ?? row.Threads ?? 1);
    }

    /// <summary>How many workers ran, on average: job_runtime is the sum of their times, but also counts the time to verify.</summary>
    private double? Workers(Measurement row) => verifies ? null : job.JobRuntime / 1000 / row.Seconds;

    private static void SetLatencies(Measurement row, FioDirection[] parts)
    {
        double weight = parts.Sum(part => part.TotalIos ?? part.Iops);
        if (weight > 0 && parts.All(part => part.MeanMs is not null))
        {
            row.LatencyMeanMs = parts.Sum(part => part.MeanMs * ((part.TotalIos ?? part.Iops) / weight));
        }

        double? Percentile(double percent) =>
            parts.All(part => part.PercentileMs(percent) is not null) ? parts.Max(part => part.PercentileMs(percent)) : null;
        (row.LatencyP50Ms, row.LatencyP99Ms, row.LatencyP999Ms) = (Percentile(50), Percentile(99), Percentile(99.9));
        row.LatencyMaxMs = parts.Max(part => part.MaxMs);
        bool hasPercentiles = (row.LatencyP50Ms ?? row.LatencyP99Ms ?? row.LatencyP999Ms) is not null, isTooLow = parts.Any(part => part.OmitsMostLatency);
        row.AddNote(parts.Length > 1 && hasPercentiles ? "Latency percentiles are those of the slower direction." : null);
        row.AddNote(isTooLow ? "The latency is too low: it leaves out submitting, which took longer. Run fio with --lat_percentiles=1." : null);
    }

    /// <summary>
    /// Names the workload only if the figures agree with the options, since a report shows only the last of several [global] sections.
    /// </summary>
    private void SetShape(Measurement row, FioDirection[] parts)
    {
        long? block = row.BlockBytes ?? (options.Find("bs", "blocksize") is null ? 4096 : null);
        int? depth = options.Find("iodepth") is null ? 1 : row.QueueDepth;

        // Versions too old for job_runtime can leave a global numjobs out.
        int? threads = options.Find("numjobs") is null && job.JobRuntime is not null ? 1 : row.Threads;
        double? requests = parts.All(part => part.TotalIos is not null) ? parts.Sum(part => part.TotalIos) : null;
        if (Math.Abs(((double?)row.Bytes / block) - requests ?? 0) > (requests * 0.05) + (2.0 * (depth ?? 1) * (threads ?? 1)))
        {
            block = row.BlockBytes = null;
        }

        if (entriesInGroup > 1)
        {
            row.AddNote(OneOfSeveral(entriesInGroup));
        }
        else if (IsSumOfJobs(row, threads))
        {
            (row.BlockBytes, row.QueueDepth, row.Threads) = (null, null, null);
            row.AddNote("The sum of several jobs, for which fio gives the options of only one.");
        }
        else if (options is { AreKnown: true, ArePlain: true, WritePercent: { } writes, IoMode: { } mode }
            && (block, depth, threads) is ({ } bytes, { } queue, { } workers)
            && !(writes == 0 && row.WriteMBps > 0) && !(writes == 100 && row.ReadMBps > 0))
        {
            bool random = options.Pattern?.StartsWith("rand", StringComparison.Ordinal) == true;
            row.Workload = new BlockShape(random, writes, bytes, queue, workers, mode).ToString();
        }
    }

    /// <summary>A group's entry has the name of its first job and the options of its last.</summary>
    private bool IsSumOfJobs(Measurement row, int? threads) =>
        (options.OwnName is { } last && last != job.Jobname)
        || (options.AreKnown && row.Seconds >= 1 && Workers(row) > threads + 0.5 && options.Find("ramp_time") is null);

    /// <summary>Notes the known reasons for fewer requests in flight than the depth and the threads allow.</summary>
    private void NoteIdleTime(Measurement row)
    {
        if (row.QueueDepth is { } depth and > 1)
        {
            // fio counts by powers of two.
            double? full = job.IodepthLevel?.GetValueOrDefault(depth >= 64 ? ">=64" : $"{1 << int.Log2(depth)}");
            row.AddNote(full < FullQueuePercent ? Invariant($"Queue depth {depth} was reached for only {full:0}% of the requests.")
                : options.IsDirect ? null : "Without direct I/O, requests may have been served one at a time, whatever the queue depth.");
        }

        row.AddNote(options.IsPaced ? LittlesLaw.Paced : row.Threads > 1 && Workers(row) < row.Threads * FullQueuePercent / 100 ? LittlesLaw.Uneven : null);
    }
}
