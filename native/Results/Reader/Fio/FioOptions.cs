using System.Globalization;
using System.Text.RegularExpressions;

namespace SsdBench.Reader.Fio;

/// <summary>The options of one fio job: its own, over the global ones. Versions before 2.3 print neither.</summary>
internal sealed class FioOptions(Dictionary<string, object?> own, Dictionary<string, object?> shared)
{
    private static readonly Regex Size = new(@"^([0-9]{1,10})\s*(?:([kmg])(i)?)?b?\z", RegexOptions.IgnoreCase | RegexOptions.CultureInvariant);

    /// <summary>Options that make a job wait between requests.</summary>
    private static readonly string[] PacingOptions =
        ["rate", "rate_iops", "thinktime", "latency_target", "fsync", "fdatasync", "sync_file_range", "read_iolog"];

    public bool AreKnown => own.Count + shared.Count > 0;

    public string? OwnName => own.GetValueOrDefault("name")?.ToString()?.Trim();

    /// <summary>The I/O pattern, without the suffix that makes it skip.</summary>
    public string? Pattern => Find("rw", "readwrite")?.Split(':')[0];

    /// <summary>False where the job does more than plain sequential or random I/O of one size, as fast as it can.</summary>
    public bool ArePlain =>
        Find("bssplit", "bsrange", "blocksize_range", "percentage_random") is null
        && Find("rw", "readwrite")?.Contains(':', StringComparison.Ordinal) != true
        && Find("random_distribution") is null or "random"
        && !IsPaced;

    public bool IsPaced => PacingOptions.Any(name => Find(name) is not (null or "0"));

    public bool IsDirect => Last("direct", "buffered") is ("direct", not "0") or ("buffered", "0");

    public string? IoMode =>
        !AreKnown ? null
        : Find("sync") is not (null or "0" or "none") && WritePercent != 0 ? "WriteThrough"
        : IsDirect ? "Unbuffered"
        : "Buffered";

    public int? WritePercent => Pattern switch
    {
        null or "read" or "randread" => 0,
        "write" or "randwrite" => 100,
        "rw" or "readwrite" or "randrw" => Last("rwmixread", "rwmixwrite") switch
        {
            null => 50,
            ("rwmixread", var share) => 100 - Whole(share, 0, 100),
            var (_, share) => Whole(share, 0, 100),
        },
        _ => null,
    };

    public string? Find(params string[] names) => Last(names)?.Value;

    public int? Count(string name) => Whole(Find(name), 1, 1 << 20);

    /// <summary>The one block size of the directions in use, which fio takes as "read,write,trim"; else null.</summary>
    public long? BlockBytes(bool reads, bool writes)
    {
        if (Find("bs", "blocksize")?.Split(',') is not { } parts || Find("bssplit", "bsrange", "blocksize_range") is not null)
        {
            return null;
        }

        long? read = ParseSize(parts[0]), write = parts.Length > 1 ? ParseSize(parts[1]) : read;
        return reads && writes && read != write ? null : writes ? write : read;
    }

    private static int? Whole(string? text, int least, int most) =>
        int.TryParse(text, NumberStyles.None, CultureInfo.InvariantCulture, out int value) && value >= least && value <= most ? value : null;

    private long? ParseSize(string text)
    {
        if (Size.Match(text.Trim()) is not { Success: true, Groups: var parts })
        {
            return null;
        }

        // fio has the prefixes the other way round, so that 4k is 4096 and 4KiB is 4000, unless kb_base is 1000.
        int step = parts[3].Success == (Find("kb_base") == "1000") ? 1024 : 1000;
        int power = parts[2].Success ? "KMG".IndexOf(parts[2].Value, StringComparison.OrdinalIgnoreCase) + 1 : 0;
        double bytes = double.Parse(parts[1].Value, CultureInfo.InvariantCulture) * Math.Pow(step, power);
        return bytes is >= 1 and <= uint.MaxValue ? (long)bytes : null;
    }

    /// <summary>Of several options that set the same thing, the one that was given last.</summary>
    private (string Name, string Value)? Last(params string[] names)
    {
        var options = names.Any(own.ContainsKey) ? own : shared;
        string[] given = Array.FindAll(names, options.ContainsKey);
        return (given.Length > 1 ? options.Keys.Last(given.Contains) : given.FirstOrDefault()) is { } name ? (name, $"{options[name]}".Trim()) : null;
    }
}
