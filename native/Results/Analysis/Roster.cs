using System;
using System.Collections.Generic;
using System.Linq;

namespace SsdBench;

/// <summary>One drive on one computer. Memory and ports shape its figures, and two computers can have drives with the same id.</summary>
internal sealed class Specimen(Measurement first, string device, string? computer)
{
    public string? Name { get; } = first.DriveName;
    public string? Id { get; } = first.DriveId;
    public string? Computer { get; } = computer;

    /// <summary>The same on every computer: from the id, or else from the name.</summary>
    public string Device { get; } = device;

    /// <summary>The name, with as much of id and computer as tells it from the others.</summary>
    public string Label { get; set; } = "";
}

/// <summary>Tells the drives of some rows apart, for verdicts and reports alike.</summary>
internal sealed class Roster
{
    private readonly Dictionary<(string?, string?, string?), Specimen> owners = [];

    public Roster(Measurement[] rows)
    {
        foreach (IGrouping<string, Measurement> device in rows.GroupBy(DeviceOf, StringComparer.OrdinalIgnoreCase))
        {
            // A tool that names no computer is taken to have run on the drive's only one.
            string? only = device.Select(ComputerOf).OfType<string>().Distinct(StringComparer.OrdinalIgnoreCase).ToArray() is [var one] ? one : null;
            foreach (IGrouping<string?, Measurement> own in device.GroupBy(row => only ?? ComputerOf(row), StringComparer.OrdinalIgnoreCase))
            {
                All.Add(new Specimen(own.First(), device.Key, own.Key));
                foreach (Measurement row in own)
                {
                    owners[NamesOf(row)] = All[^1];
                }
            }
        }

        Label();
    }

    public List<Specimen> All { get; } = [];

    /// <summary>The properties of a measurement that the labels needed besides DriveName.</summary>
    public SortedSet<string> Qualifiers { get; } = new(StringComparer.Ordinal);

    public Specimen Of(Measurement row) => owners[NamesOf(row)];

    private static (string?, string?, string?) NamesOf(Measurement row) => (row.DriveId, row.DriveName, row.ComputerName);

    private static string DeviceOf(Measurement row) => string.IsNullOrWhiteSpace(row.DriveId) ? "name " + row.DriveName?.Trim() : "id " + row.DriveId.Trim();

    private static string? ComputerOf(Measurement row) => string.IsNullOrWhiteSpace(row.ComputerName) ? null : row.ComputerName.Trim();

    private static string NameOf(Specimen drive) => !string.IsNullOrWhiteSpace(drive.Name) ? drive.Name
        : !string.IsNullOrWhiteSpace(drive.Id) ? drive.Id
        : "Unnamed drive";

    private void Label()
    {
        ILookup<string, Specimen> devices = All.ToLookup(drive => drive.Device);
        ILookup<string, Specimen> namesakes = All.DistinctBy(drive => drive.Device).ToLookup(NameOf, StringComparer.OrdinalIgnoreCase);
        var taken = new HashSet<string>();
        foreach (Specimen drive in All)
        {
            string label = NameOf(drive);
            bool needsId = namesakes[label].Count() > 1 && !string.IsNullOrWhiteSpace(drive.Id);
            label += needsId ? $" ({drive.Id})" : "";
            if (needsId || label == drive.Id)
            {
                Qualifiers.Add(nameof(Measurement.DriveId));
            }

            if (devices[drive.Device].Count() > 1)
            {
                label += $" on {drive.Computer ?? "an unnamed computer"}";
                Qualifiers.Add(nameof(Measurement.ComputerName));
            }

            drive.Label = taken.Add(label) ? label : $"{label} #{All.IndexOf(drive) + 1}";
        }
    }
}
