namespace SsdBench.Analysis;

/// <summary>Tells the drives of some rows apart, and gives each a label.</summary>
internal sealed class DriveIndex
{
    private readonly Dictionary<(string?, string?, string?), MeasuredDrive> owners = [];

    public DriveIndex(Measurement[] rows)
    {
        foreach (IGrouping<string, Measurement> device in rows.GroupBy(DeviceOf, StringComparer.OrdinalIgnoreCase))
        {
            // A tool that names no computer is taken to have run on the drive's only one.
            string? only = device.Select(ComputerOf).OfType<string>().Distinct(StringComparer.OrdinalIgnoreCase).ToArray() is [var one] ? one : null;
            foreach (IGrouping<string?, Measurement> own in device.GroupBy(row => only ?? ComputerOf(row), StringComparer.OrdinalIgnoreCase))
            {
                All.Add(new MeasuredDrive(own.First(), device.Key, own.Key, All.Count));
                foreach (Measurement row in own)
                {
                    owners[NamesOf(row)] = All[^1];
                }
            }
        }

        Label();
    }

    public List<MeasuredDrive> All { get; } = [];

    /// <summary>The properties of a measurement that the labels needed besides DriveName.</summary>
    public SortedSet<string> Qualifiers { get; } = new(StringComparer.Ordinal);

    public MeasuredDrive Of(Measurement row) => owners[NamesOf(row)];

    private static (string?, string?, string?) NamesOf(Measurement row) => (row.DriveId, row.DriveName, row.ComputerName);

    private static string DeviceOf(Measurement row) => string.IsNullOrWhiteSpace(row.DriveId) ? "name " + row.DriveName?.Trim() : "id " + row.DriveId.Trim();

    private static string? ComputerOf(Measurement row) => string.IsNullOrWhiteSpace(row.ComputerName) ? null : row.ComputerName.Trim();

    private static string NameOf(MeasuredDrive drive) => !string.IsNullOrWhiteSpace(drive.Name) ? drive.Name
        : !string.IsNullOrWhiteSpace(drive.Id) ? drive.Id
        : "Unnamed drive";

    private void Label()
    {
        ILookup<string, MeasuredDrive> devices = All.ToLookup(drive => drive.Device);
        ILookup<string, MeasuredDrive> namesakes = All.DistinctBy(drive => drive.Device).ToLookup(NameOf, StringComparer.OrdinalIgnoreCase);
        var taken = new HashSet<string>();
        foreach (MeasuredDrive drive in All)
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

            drive.Label = taken.Add(label) ? label : $"{label} #{drive.Position + 1}";
        }
    }
}
