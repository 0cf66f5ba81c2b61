using System.Globalization;
using System.Text.RegularExpressions;
using SsdBench.Reader.Text;

namespace SsdBench.Reader.Fio;

/// <summary>One run in the plain text of fio 3, which rounds its rates and names few of a job's options.</summary>
internal sealed class FioTextReport
{
    private const RegexOptions Options = RegexOptions.Multiline | RegexOptions.ExplicitCapture | RegexOptions.CultureInvariant;
    private const string Number = @"[0-9]{1,12}(\.[0-9]{1,6})?";

    /// <summary>A job's settings, the lines of its results that give rates and latencies, a job in JSON, or an interruption.</summary>
    private static readonly Regex Part = new(
        @"^ *(?<name>\S.{0,200}?): \((g=(?<group>[0-9]+)\): rw=(?<rw>\w+), bs=\(R\) (?<read>[^,\n]+), \(W\) (?<write>[^,\n]+),"
        + @".{0,200}iodepth=(?<depth>[0-9]{1,6})|groupid=(?<group>[0-9]+), jobs=(?<jobs>[0-9]{1,6})\): err= *(?<error>-?[0-9]+).{0,300}?pid=(?<pid>[0-9]+).*"
        + @"(\n(?!.*\((groupid|g)=) *(\||Description +:|(read|write|mixed|trim) ?: IOPS|([sc]?lat|bw|iops) +[(:p]).*){0,200})"
        + @"|(?<json>""jobname"")|terminating on signal (?<signal>[0-9]{1,3})", Options);
    private static readonly Regex Direction = new(
        $@"^ *(?<way>read|write|mixed) ?: IOPS=(?<iops>{Number})(?<many>[kM])?, BW=\S+ \((?<rate>{Number})(?<unit>([kKMG]i?(B|bit)|B)/s)\)"
        + $@"\([^/\n]+/(?<ms>[0-9]{{1,12}})msec\)((?s:(?!IOPS=).)*?^ *lat \((?<time>[num]sec)\): min=[^\n]*?avg= *(?<mean>{Number}))?", Options);
    private static readonly Regex Summary = new(@"^ *(READ|WRITE|MIXED): bw=.*", Options);

    /// <summary>By group and name, and with no name for the whole group.</summary>
    private readonly Dictionary<(string Group, string? Name), HashSet<(string Pattern, string Size, int Depth)>> shapes = [];
    private readonly Dictionary<string, (string Group, Measurement Row, bool FollowsJson)> jobs = [];
    private string? signal;
    private bool sawJson;

    public static void Read(TextPage page)
    {
        List<FioTextReport> runs = [new()];
        bool followsSettings = false;
        foreach (Match part in page.Text.Contains("(groupid=", StringComparison.Ordinal) ? Part.Matches(page.Text) : Enumerable.Empty<Match>())
        {
            // A run begins with the settings of all its jobs.
            if (part.Groups["rw"].Success && !followsSettings)
            {
                runs.Add(new());
            }

            followsSettings = part.Groups["rw"].Success;
            runs[^1].Take(part, page);
        }

        // --output-format=normal,json prints each job twice.
        var asJson = page.Result.Rows.Where(row => row.Engine == "fio").ToLookup(row => row.Seconds, row => row.MBps);
        foreach (FioTextReport run in runs)
        {
            var together = run.jobs.Values.ToLookup(job => job.Group);
            foreach ((string group, Measurement row, _) in run.jobs.Values.Where(job =>
                !job.FollowsJson || !asJson[job.Row.Seconds].Any(rate => rate is null || rate / job.Row.MBps is > 0.99 and < 1.01)))
            {
                int count = run.shapes.Count > 0 ? together[group].Count() : 1;
                row.AddNote(count > 1 ? FioJob.OneOfSeveral(count) : null);
                page.Add(row);
            }
        }

        (runs.Exists(run => run.jobs.Count > 0) ? Summary.Matches(page.Text).ToList() : []).ForEach(page.Take);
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

    private void Take(Match part, TextPage page)
    {
        (string name, string group, string pattern) = (part.Groups["name"].Value, part.Groups["group"].Value, part.Groups["rw"].Value);
        (sawJson, signal) = (sawJson || part.Groups["json"].Success, part.Groups["signal"].Success ? part.Groups["signal"].Value : signal);
        if (pattern != "")
        {
            string[] ways = pattern.EndsWith("write", StringComparison.Ordinal) ? ["write"] : pattern is "read" or "randread" ? ["read"] : ["read", "write"];
            string size = string.Join('/', ways.Select(way => string.Join('-', part.Groups[way].Value.Split('-').Distinct())).Distinct());
            foreach ((string, string?) key in new[] { (group, name), (group, (string?)null) })
            {
                (shapes.GetValueOrDefault(key) ?? (shapes[key] = [])).Add((pattern, size, (int)Value(part, "depth")));
            }
        }
        else if (Direction.Matches(part.Value) is var ways && (ways.Count > 0 || part.Groups["error"].Value is not ("" or "0")))
        {
            // --status-interval repeats a job's running totals under its process id. Results with no settings above them may be of any run.
            jobs[shapes.Count > 0 ? name + part.Groups["pid"].Value : $"{part.Index}"] = (group, ToMeasurement(name, group, part, ways), sawJson);
            page.Take(part);
        }
    }

    private Measurement ToMeasurement(string name, string group, Match job, MatchCollection ways)
    {
        // With group_reporting, the results bear the name of the first job and cover the whole group.
        var row = new Measurement { Engine = "fio", Workload = name, Threads = (int)Value(job, "jobs") };
        var own = shapes.GetValueOrDefault((group, row.Threads > 1 ? null : name)) ?? [];
        if (own.Count == 1 && own.Single() is var (pattern, size, depth))
        {
            (row.Workload, row.QueueDepth) = ($"{name} ({pattern}, {size}, q{depth}t{row.Threads})", depth);
        }

        // Where every job only writes, any reads verified the data.
        bool onlyWrites = own.Count > 0 && own.All(shape => shape.Pattern is "write" or "randwrite");
        var options = new FioOptions(onlyWrites ? new() { ["rw"] = "write", ["verify"] = "1" } : [], []);
        new FioJob(new(name, Figures(ways, "read"), Figures(ways, "write"), Figures(ways, "mixed")), options, 1).AddFigures(row);
        row.Bytes = null;
        row.AddNote(own.Count > 1 ? "Jobs of this name or group have different settings." : null);
        row.AddNote("fio's plain text rounds its rates, and does not say whether the cache was bypassed. Its JSON does.");
        if (signal is not null || job.Groups["error"].Value != "0")
        {
            row.Fail(signal is null ? $"fio reported error {job.Groups["error"]}." : $"fio was stopped by signal {signal}.");
        }

        return row;
    }
}
