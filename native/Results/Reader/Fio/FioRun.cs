using System.Text.Json;
using System.Text.RegularExpressions;

namespace SsdBench.Reader.Fio;

/// <summary>The rows of one JSON report of fio, with the messages that came before it.</summary>
internal sealed class FioRun
{
    private static readonly Regex Signal = new(@"terminating on signal ([0-9]{1,3})");
    private static readonly Regex Error = new(@"\berr=([0-9]{1,9})/[^\r\n]{0,200}?error=([^\r\n]{1,200})");

    private readonly string setup;
    private readonly double? endMs;
    private readonly double lengthMs;

    public FioRun(FioJson report, string messages)
    {
        FioEntry[] jobs = Array.FindAll(report.Jobs ?? report.ClientStats ?? [], job => job?.Jobname != "All clients");
        if (jobs.Length == 0 || jobs.Any(job => job?.Jobname is null))
        {
            throw new FormatException(jobs.Length == 0 ? "there are no \"jobs\", so fio ran nothing." : "a job has no \"jobname\".");
        }

        var shared = OptionSets(report.GlobalOptions).ToLookup(set => $"{set?.GetValueOrDefault("hostname")}:{set?.GetValueOrDefault("port")}");
        var groups = jobs.ToLookup(job => (job.Hostname, job.Port, job.Groupid));
        var reasons = Error.Matches(messages).ToLookup(match => match.Groups[1].Value, match => match.Groups[2].Value.Trim());
        Match signal = Signal.Match(messages);
        endMs = report.TimestampMs ?? report.Timestamp * 1000;
        foreach (FioEntry job in jobs)
        {
            var options = new FioOptions(job.JobOptions ?? [], shared[$"{job.Hostname}:{job.Port}"].LastOrDefault() ?? shared[":"].LastOrDefault() ?? []);
            Measurement row = new FioJob(job, options, groups[(job.Hostname, job.Port, job.Groupid)].Count()).ToMeasurement();
            row.StartTime = ToTime(job.JobStart > 0 ? job.JobStart : endMs - (job.Elapsed * 1000));
            if (job.Error is not (null or 0))
            {
                row.Fail($"fio reported error {job.Error}{string.Concat(reasons[$"{job.Error}"].Take(1).Select(reason => ": " + reason))}.");
            }

            if (signal.Success)
            {
                row.Fail($"fio was stopped by signal {signal.Groups[1].Value}.");
            }

            Rows.Add(row);
        }

        setup = report.GlobalOptions + string.Concat(jobs.Select(job => job.Jobname + string.Concat(job.JobOptions ?? [])));
        lengthMs = Math.Max(Rows.Max(row => row.Seconds ?? 0), jobs.Max(job => job.Elapsed ?? 0) - 1) * 1000;
    }

    public List<Measurement> Rows { get; } = [];

    /// <summary>With --status-interval, fio repeats its running totals: the same jobs, begun before the earlier report was written.</summary>
    public bool Continues(FioRun earlier) =>
        setup == earlier.setup && endMs > earlier.endMs && endMs - lengthMs < earlier.endMs
        && Rows.Zip(earlier.Rows).All(pair => (pair.First.Bytes ?? 0) >= (pair.Second.Bytes ?? 0));

    private static IEnumerable<Dictionary<string, object?>?> OptionSets(JsonElement options) =>
        options.ValueKind == JsonValueKind.Array ? options.EnumerateArray().SelectMany(OptionSets)
        : options.ValueKind == JsonValueKind.Object ? [options.Deserialize<Dictionary<string, object?>>(FioReport.Json)] : [];

    private static DateTime? ToTime(double? unixMs) => unixMs is > 1e12 and < 1e14 ? DateTime.UnixEpoch.AddSeconds(Math.Floor(unixMs.Value / 1000)) : null;
}
