using System.Text.RegularExpressions;
using SsdBench.Reader.Text;

namespace SsdBench.Reader.DiskSpd;

/// <summary>Reads DiskSpd's text report, whole or as pasted into a forum.</summary>
internal sealed class DiskSpdTextReport
{
    private const int LongestLine = 4096;

    private static readonly Regex Marker = new(@"results\s+for\s+timespan\s+[0-9]+:|thread\s*\|\s*bytes\s*\|\s*I/Os|actual\s+test\s+time:|cool\s+down\s+time:",
        RegexOptions.IgnoreCase | RegexOptions.CultureInvariant | RegexOptions.Compiled);
    private static readonly Regex Heading = new("^results for (?:timespan|job) ([0-9]+)$");

    private readonly List<DiskSpdTextTables> results = [];

    // Of the run that is being read.
    private Dictionary<int, DiskSpdSpan> settings = [];
    private DiskSpdValue? command, computer, time;
    private DiskSpdSpan? latestSettings;
    private DiskSpdTextTables? tables;
    private int spanNumber;

    public static bool Recognizes(string text) => Marker.IsMatch(text);

    /// <summary>Every time span of every run. Prompts and notes around the runs are passed over.</summary>
    public static DiskSpdSpan[] Read(string text)
    {
        var report = new DiskSpdTextReport();
        foreach ((string raw, int number) in text.Split('\n').Select((raw, at) => (raw, at + 1)).Where(line => line.raw.Length <= LongestLine))
        {
            // Without indentation and quoting, and with single spaces. Rulers are left out.
            string line = PlainText.Words(raw).TrimStart(' ', '>', '|', '#', '"').TrimEnd(' ', '"');
            if (!line.AsSpan().Trim("-*=_| ").IsEmpty)
            {
                (string key, string value) = line.Split(':', 2) is [var name, var rest] ? (name.TrimEnd().ToLowerInvariant(), rest) : ("", "");
                report.ReadLine(line.ToLowerInvariant(), key, new(value, number));
            }
        }

        List<DiskSpdSpan> spans = report.results.ConvertAll(tables => tables.Finish());
        if (spans is [.., var last] && report.settings.Keys.Any(number => number > report.spanNumber))
        {
            last.Missing.Add("the results of a later time span");
        }

        return DiskSpdSpan.CheckMeasured(spans);
    }

    /// <summary>Takes in a line in lower case, and its parts around the first colon.</summary>
    private void ReadLine(string text, string key, DiskSpdValue value)
    {
        int? settingsNumber = key is "timespan" or "job" && int.TryParse(value.Text, out int given) ? given : null;

        // Results that have lost their heading can be matched to settings only where there is no choice.
        bool lacksHeading = key == "actual test time" ? tables is not { Span: { Seconds: null, Bytes: null } }
            : text == "total io" && tables is not { Span.Bytes: null };
        int? resultsNumber = Heading.Match(key) is { Success: true } heading ? value.Part(heading.Groups[1].Value).Count()
            : !lacksHeading ? null : settings.Count <= 1 ? 1 : 0;
        bool beginsRun = key == "command line" || resultsNumber <= spanNumber || (key == "input parameters" && settings.Count > 0)
            || (settingsNumber is not null && settings.ContainsKey(settingsNumber.Value))
            || (tables is not null && (settingsNumber is not null || key is "input parameters" or "computer name" or "start time"));
        if (beginsRun)
        {
            (settings, latestSettings, tables, spanNumber, command, computer, time) = ([], null, null, 0, null, null, null);
        }

        if (resultsNumber is { } number)
        {
            DiskSpdSpan span = settings.GetValueOrDefault(number)
                ?? (number == 1 && command is not null ? DiskSpdTextSettings.ReadCommandLine(command) : new());
            (span.Line, span.ComputerName, span.StartTime) = (value.Line, computer?.Text, time?.Time);
            (spanNumber, tables) = (number, new(span));
            results.Add(tables);
        }

        switch (key)
        {
            case "command line": command = value; break;
            case "computer name": computer = value.Text == "" ? computer : value; break;
            case "start time": time = value; break;
            case var _ when settingsNumber is not null: latestSettings = settings[settingsNumber.Value] = new() { IsLinux = key == "job" }; break;
            case var _ when tables is not null: tables.ReadLine(text, key, value); break;
            case var _ when latestSettings is not null: DiskSpdTextSettings.ReadLine(latestSettings, text, key, value); break;
        }
    }
}
