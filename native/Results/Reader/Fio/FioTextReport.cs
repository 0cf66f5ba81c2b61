using System.Globalization;
using System.Text.RegularExpressions;
using SsdBench.Reader.Text;

namespace SsdBench.Reader.Fio;

/// <summary>The plain text of fio 3. It rounds its rates, and names few of a job's options.</summary>
internal static class FioTextReport
{
    private const RegexOptions Options = RegexOptions.Multiline | RegexOptions.ExplicitCapture | RegexOptions.CultureInvariant;
    private const string Number = @"[0-9]{1,12}(\.[0-9]{1,6})?";

    /// <summary>A job's settings, or the lines of its results that give rates and latencies.</summary>
    private static readonly Regex Part = new(
        @"^ *(?<name>\S.{0,200}?): \((g=[0-9]+\): rw=(?<rw>\w+), bs=\(R\) (?<size>[^-\n]+)-(?<most>[^,\n]+),.{0,200}iodepth=(?<depth>[0-9]{1,6})"
        + @"|groupid=(?<group>[0-9]+), jobs=(?<jobs>[0-9]{1,6})\): err= *(?<error>-?[0-9]+).{0,300}?pid=(?<pid>[0-9]+).*"
        + @"(\n(?!.*\((groupid|g)=) *(\||(read|write|mixed) ?: IOPS|trim: IOPS|([sc]?lat|bw|iops) +[(:p]).*){0,200})", Options);
    private static readonly Regex Direction = new(
        $@"^ *(?<way>read|write|mixed) ?: IOPS=(?<iops>{Number})(?<many>[kM])?, BW=\S+ \((?<rate>{Number})(?<unit>[kMG]?B/s)\)"
        + $@"\([^/\n]+/(?<ms>[0-9]{{1,12}})msec\)((?s:(?!IOPS=).)*?^ *lat \((?<time>[num]s)ec\): min=[^\n]*?avg= *(?<mean>{Number}))?", Options);
    private static readonly Regex Summary = new(@"^ *(READ|WRITE|MIXED): bw=.*", Options);

    public static void Read(TextPage page)
    {
        Dictionary<string, Match> settings = [];
        Dictionary<(int Run, string Job), (string Group, Measurement Row)> jobs = [];
        int run = 0;
        foreach (Match part in page.Text.Contains("(groupid=", StringComparison.Ordinal) ? Part.Matches(page.Text) : Enumerable.Empty<Match>())
        {
            string name = part.Groups["name"].Value;
            if (part.Groups["rw"].Success)
            {
                (settings[name], run) = (part, part.Index + 1);
            }
            else if (Direction.Matches(part.Value) is var ways && (ways.Count > 0 || part.Groups["error"].Value != "0"))
            {
                // --status-interval repeats a job's running totals under its process id.
                jobs[(run > 0 ? run : -part.Index, name + part.Groups["pid"].Value)] =
                    ($"{run} {part.Groups["group"].Value}", ToMeasurement(name, settings.GetValueOrDefault(name), part, ways));
                page.Take(part);
            }
        }

        // --output-format=normal,json prints each job twice.
        var asJson = page.Result.Rows.Where(row => row.Engine == "fio" && row.Bytes > 0).ToLookup(row => row.Seconds, row => row.MBps);
        var together = jobs.Values.ToLookup(job => job.Group);
        foreach ((string group, Measurement row) in jobs.Values.Where(job => !asJson[job.Row.Seconds].Any(rate => rate / job.Row.MBps is > 0.99 and < 1.01)))
        {
            int count = run > 0 ? together[group].Count() : 1;
            row.AddNote(count > 1 ? $"One of {count} jobs that ran at the same time; group_reporting would add them up." : null);
            page.Add(row);
        }

        (jobs.Count > 0 ? Summary.Matches(page.Text).ToList() : []).ForEach(page.Take);
    }

    private static double Value(Match match, string name) => double.Parse(match.Groups[name].ValueSpan, CultureInfo.InvariantCulture);

    private static FioDirection? Figures(MatchCollection ways, string name)
    {
        if (ways.FirstOrDefault(way => way.Groups["way"].Value == name) is not { } way)
        {
            return null;
        }

        double bytesPerSecond = Unit.Parse(way.Groups["unit"].Value)?.Convert(Value(way, "rate"), 1e-6m) ?? Value(way, "rate");
        double iops = Math.Round(Value(way, "iops") * way.Groups["many"].Value switch { "k" => 1e3, "M" => 1e6, _ => 1 });
        double? nanoseconds = way.Groups["mean"].Success ? Unit.Parse(way.Groups["time"].Value)!.Convert(Value(way, "mean"), 1e-9m) : null;
        return new(bytesPerSecond * Value(way, "ms") / 1000, Value(way, "ms"), iops, bytesPerSecond, new(nanoseconds));
    }

    private static Measurement ToMeasurement(string name, Match? settings, Match job, MatchCollection ways)
    {
        // A job that only writes has read figures only if it verified its data.
        var options = new FioOptions(settings is null ? [] : new() { ["rw"] = settings.Groups["rw"].Value, ["verify"] = "1" }, []);
        var row = new Measurement { Engine = "fio", Workload = name, Threads = (int)Value(job, "jobs") };
        new FioJob(new(name, Figures(ways, "read"), Figures(ways, "write"), Figures(ways, "mixed")), options, 1).AddFigures(row);
        row.Bytes = null;
        row.AddNote("fio's plain text rounds to three digits, and does not say whether the cache was bypassed. Its JSON does.");
        if (settings?.Groups is { } given)
        {
            string size = given["size"].Value == given["most"].Value ? given["size"].Value : $"{given["size"]}-{given["most"]}";
            (row.Workload, row.QueueDepth) = ($"{name} ({given["rw"]}, {size}, q{given["depth"]}t{row.Threads})", (int)Value(settings, "depth"));
        }

        if (job.Groups["error"].Value != "0")
        {
            row.Fail($"fio reported error {job.Groups["error"]}.");
        }

        return row;
    }
}
