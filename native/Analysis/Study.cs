using System;
using System.Collections.Generic;
using System.Linq;

namespace SsdBench;

/// <summary>The rows of one drive in one setting, by workload.</summary>
internal sealed class Arm(Measurement first, string driveKey, Setting setting)
{
    public string DriveKey { get; } = driveKey;
    public string? DriveName { get; } = first.DriveName;
    public string? DriveId { get; } = first.DriveId;
    public Setting Setting { get; } = setting;
    public bool IsVirtual { get; set; }
    public Dictionary<string, List<Measurement>> Rows { get; } = new(StringComparer.OrdinalIgnoreCase);

    /// <summary>The drive's name, with its id where another drive bears the same.</summary>
    public string Drive { get; set; } = "";
}

/// <summary>Measurements, sorted into those that count in verdicts and those that do not. The rows are never changed.</summary>
internal sealed class Study
{
    private static readonly string[] NoValue = [Axis.Unknown, Axis.NotAvailable, "None"];
    private readonly Dictionary<(string, string), string> spellings = [];
    private readonly Dictionary<(string, Setting), Arm> arms = [];
    private readonly HashSet<(string, string?)> brokenBounds = [];

    public Study(IEnumerable<Measurement> rows)
    {
        var seen = new HashSet<Measurement>(new SameTrial());
        var ceilings = new LinkCeiling();
        foreach (Measurement row in rows)
        {
            if (SameTrial.IsIdentified(row) && !seen.Add(row))
            {
                Repeated++;
            }
            else if (!string.IsNullOrWhiteSpace(row.Status) && !row.Status.Trim().Equals("Ok", StringComparison.OrdinalIgnoreCase))
            {
                NotOk.Add(row);
            }
            else if (ceilings.Excess(row) is { } excess)
            {
                AboveBound.Add((row, excess));
                brokenBounds.Add((DriveKey(row), SettingOf(row).Link));
            }
            else
            {
                Add(row);
            }
        }

        NameDrives();
    }

    public List<Arm> Arms { get; } = [];
    public List<Measurement> NotOk { get; } = [];
    public List<(Measurement Row, double MBps)> AboveBound { get; } = [];
    public int Repeated { get; }

    public static string DriveKey(Measurement row) =>
        (string.IsNullOrWhiteSpace(row.DriveId) ? "name " + row.DriveName?.Trim() : "id " + row.DriveId.Trim()).ToUpperInvariant();

    public static string WorkloadOf(Measurement row) => string.IsNullOrWhiteSpace(row.Workload) ? "(unnamed)" : row.Workload.Trim();

    public Setting SettingOf(Measurement row) => new(
        Spell("Link", row.Link),
        string.IsNullOrWhiteSpace(row.LinkLabel) ? null : row.LinkLabel,
        Spell("FileSystem", row.FileSystem),
        Spell("RemovalPolicy", row.RemovalPolicy),
        Spell("WriteCache", row.WriteCache),
        Spell("BufferFlush", row.BufferFlush),
        Spell("Fill", row.Fill));

    /// <summary>The arms of each drive on each link.</summary>
    public IEnumerable<List<Arm>> Connections() =>
        Arms.GroupBy(arm => (arm.DriveKey, arm.Setting.Key().Link, arm.Setting.LinkLabel)).Select(group => group.ToList());

    public bool IsBoundBroken(Arm arm) => brokenBounds.Contains((arm.DriveKey, arm.Setting.Link));

    private void Add(Measurement row)
    {
        Setting setting = SettingOf(row);
        string drive = DriveKey(row);
        if (!arms.TryGetValue((drive, setting.Key()), out Arm? arm))
        {
            Arms.Add(arms[(drive, setting.Key())] = arm = new Arm(row, drive, setting));
        }

        if (!arm.Rows.TryGetValue(WorkloadOf(row), out List<Measurement>? cell))
        {
            arm.Rows[WorkloadOf(row)] = cell = [];
        }

        cell.Add(row);
        arm.IsVirtual |= row.IsVirtual == true;
    }

    private string? Spell(string axis, string? text)
    {
        if (string.IsNullOrWhiteSpace(text))
        {
            return null;
        }

        if (!spellings.TryGetValue((axis, text), out string? spelling))
        {
            // A value that is none of ours keeps the case in which it first came.
            var folded = (axis, text.Trim().ToUpperInvariant());
            spelling = Axis.Canonical(axis, text)
                ?? Array.Find(NoValue, word => word.Equals(folded.Item2, StringComparison.OrdinalIgnoreCase))
                ?? spellings.GetValueOrDefault(folded, text.Trim());
            spellings[folded] = spellings[(axis, text)] = spelling;
        }

        return spelling;
    }

    private void NameDrives()
    {
        var drives = Arms.GroupBy(arm => arm.DriveKey);
        foreach (var namesakes in drives.GroupBy(drive => drive.First().DriveName, StringComparer.OrdinalIgnoreCase))
        {
            bool isShared = namesakes.Skip(1).Any();
            foreach (Arm arm in namesakes.SelectMany(drive => drive))
            {
                arm.Drive = string.IsNullOrWhiteSpace(namesakes.Key) ? arm.DriveId ?? "Unnamed drive"
                    : isShared && arm.DriveId is not null ? $"{namesakes.Key} ({arm.DriveId})"
                    : namesakes.Key;
            }
        }
    }

    /// <summary>A run that is piped in twice must not look like twice the evidence.</summary>
    private sealed class SameTrial : IEqualityComparer<Measurement>
    {
        // Without any of these, two equal figures may well be two measurements.
        public static bool IsIdentified(Measurement row) => row.Sequence is not null || row.Round is not null || row.StartTime is not null;

        public bool Equals(Measurement? x, Measurement? y) => x is not null && y is not null && Trial(x) == Trial(y)
            && Axes(x) == Axes(y)
            && (x is { RunId: not null, Sequence: not null } || (x.StartTime == y.StartTime && Metric.HaveSameFigures(x, y)));

        public int GetHashCode(Measurement row) => HashCode.Combine(
            Trial(row), Axes(row), row is { RunId: not null, Sequence: not null } ? default : (row.StartTime, row.MBps, row.Iops));

        private static (string?, int?, int?, string?, string?, string?, string?) Trial(Measurement row) =>
            (row.RunId, row.Sequence, row.Round, row.ComputerName, row.DriveId, row.DriveName, row.Workload);

        private static Setting Axes(Measurement row) =>
            new(row.Link, row.LinkLabel, row.FileSystem, row.RemovalPolicy, row.WriteCache, row.BufferFlush, row.Fill);
    }
}
