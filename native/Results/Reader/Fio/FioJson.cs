using System.Text.Json;
using System.Text.Json.Serialization;

namespace SsdBench.Reader.Fio;

/// <summary>One report of fio's JSON, as far as it is read. Here and below, the names are fio's own.</summary>
/// <param name="ClientStats">A client that drives servers lists their jobs here, and then their sum.</param>
/// <param name="GlobalOptions">One set, or a list with a set for each server.</param>
internal sealed record FioJson(
    FioEntry[]? Jobs, FioEntry[]? ClientStats, double? TimestampMs, double? Timestamp,
    [property: JsonPropertyName("global options")] JsonElement GlobalOptions);

/// <summary>One entry of the list of jobs. With group_reporting it covers all the workers of a group.</summary>
internal sealed record FioEntry(
    string? Jobname, FioDirection? Read, FioDirection? Write, FioDirection? Mixed, FioDirection? Trim = null,
    string? Hostname = null, long? Port = null, long? Groupid = null, long? Error = null, double? JobStart = null, double? Elapsed = null,
    double? JobRuntime = null, double? UsrCpu = null, double? SysCpu = null, Dictionary<string, double?>? IodepthLevel = null,
    [property: JsonPropertyName("job options")] Dictionary<string, object?>? JobOptions = null);

/// <summary>The reads of a job, its writes, or both where fio has added them up.</summary>
internal sealed record FioDirection(
    [property: JsonRequired] double IoBytes, [property: JsonRequired] double Runtime, [property: JsonRequired] double Iops,
    double? BwBytes, FioLatency? LatNs, double? IoKbytes = null, double? Bw = null, double? TotalIos = null,
    FioLatency? SlatNs = null, FioLatency? ClatNs = null, FioLatency? Slat = null, FioLatency? Clat = null, FioLatency? Lat = null)
{
    /// <summary>io_bytes held KiB until io_kbytes came beside it.</summary>
    public double Bytes => IoBytes * (IoKbytes is null && BwBytes is null ? 1024 : 1);
    public double Seconds => Runtime / 1000;
    public double MBps => (BwBytes ?? Bw * 1024 ?? throw new FormatException("a job has no \"bw\".")) / 1e6;

    /// <summary>The latency is that of completion, and submitting took longer.</summary>
    public bool OmitsMostLatency => IsCompletionOnly && (SlatNs ?? Slat)?.Mean > Latency?.Mean;
    public double? MeanMs => ToMs(Latency?.Mean);
    public double? MaxMs => ToMs(Latency?.Max);

    /// <summary>Completion latency, unless lat_percentiles asked for the total.</summary>
    private FioLatency? Latency => IsCompletionOnly ? ClatNs ?? Clat : LatNs ?? Lat;
    private bool IsCompletionOnly => (LatNs ?? Lat)?.Percentile is null && (ClatNs ?? Clat)?.Mean is not (null or 0);

    public double? PercentileMs(double percent) => ToMs(Latency?.Percentile?.GetValueOrDefault(percent));

    /// <summary>Version 2 counts microseconds. fio prints 0 where it was told not to time requests.</summary>
    private double? ToMs(double? time) => time >= 1e18 ? throw new FormatException("a latency is out of range.")
        : time is 0 ? null : time / ((ClatNs ?? LatNs) is null ? 1e3 : 1e6);
}

internal sealed record FioLatency(double? Mean, double? Max = null, Dictionary<double, double?>? Percentile = null);
