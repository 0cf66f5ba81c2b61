using System;
using System.Collections.Generic;
using System.Linq;

namespace SsdBench;

/// <summary>Measurements, sorted into those that count in verdicts and those that do not. The rows are never changed.</summary>
internal sealed class Study
{
    private static readonly string[] NoValue = [Axis.Unknown, Axis.NotAvailable, "None"];
    private readonly Dictionary<(string, string), string> spellings = [];
    private readonly Dictionary<Setting, Setting> settings = [];
    private readonly Dictionary<Tuple<Specimen, Setting>, Arm> arms = [];

    public Study(Measurement[] rows)
    {
        var roster = new Roster(rows);
        var ceilings = new LinkCeiling();
        Measurement[] once = SameTrial.Once(rows);
        Repeated = rows.Length - once.Length;
        foreach (Measurement row in once)
        {
            if (!IsOk(row))
            {
                NotOk.Add(row);
            }
            else if (ceilings.Excess(row) is { } excess)
            {
                Breaches.Add(new(roster.Of(row), SettingOf(row).Link!, WorkloadOf(row), excess, IsKeptOut: true));
            }
            else
            {
                Add(row, roster.Of(row));
                if (ceilings.Conflict(row) is { } speed)
                {
                    Breaches.Add(new(roster.Of(row), SettingOf(row).Link!, WorkloadOf(row), speed, IsKeptOut: false));
                }
            }
        }
    }

    public List<Arm> Arms { get; } = [];
    public List<Measurement> NotOk { get; } = [];
    public List<Breach> Breaches { get; } = [];
    public int Repeated { get; }
    public IEnumerable<Trials> Cells => Arms.SelectMany(arm => arm.Workloads.Values);

    public static bool IsOk(Measurement row) =>
        string.IsNullOrWhiteSpace(row.Status) || row.Status.Trim().Equals("Ok", StringComparison.OrdinalIgnoreCase);

    public static string WorkloadOf(Measurement row) => string.IsNullOrWhiteSpace(row.Workload) ? "(unnamed)" : row.Workload.Trim();

    /// <summary>The arms of each drive on each link.</summary>
    public IEnumerable<List<Arm>> Connections() =>
        Arms.GroupBy(arm => new { arm.Drive, arm.Key.Link, arm.Key.LinkLabel }).Select(group => group.ToList());

    public bool IsBoundBroken(Arm arm) => Breaches.Exists(breach => breach.Drive == arm.Drive && breach.Link == arm.Setting.Link);

    private Setting SettingOf(Measurement row)
    {
        var raw = Setting.Of(row);
        return settings.TryGetValue(raw, out Setting? known) ? known : settings[raw] = new(
            Spell("Link", row.Link),
            string.IsNullOrWhiteSpace(row.LinkLabel) ? null : row.LinkLabel,
            Spell("FileSystem", row.FileSystem),
            Spell("RemovalPolicy", row.RemovalPolicy),
            Spell("WriteCache", row.WriteCache),
            Spell("BufferFlush", row.BufferFlush),
            Spell("Fill", row.Fill));
    }

    private void Add(Measurement row, Specimen drive)
    {
        Setting setting = SettingOf(row);
        var key = Tuple.Create(drive, setting.Key());
        if (!arms.TryGetValue(key, out Arm? arm))
        {
            Arms.Add(arms[key] = arm = new Arm(drive, setting));
        }

        string workload = WorkloadOf(row);
        (arm.Workloads.TryGetValue(workload, out Trials? known) ? known : arm.Workloads[workload] = new Trials(arm, workload)).Rows.Add(row);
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
}
