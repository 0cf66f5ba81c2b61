using SsdBench.Reader.Table;

namespace SsdBench.Reader;

/// <summary>What the user says about imported rows that their files do not.</summary>
public sealed class ResultLabels
{
    private readonly List<(string Axis, MeasurementField Field, string Value)> axes = [];

    public string? DriveName { get; set; }

    /// <summary>In the form of NamedValues. Each takes the place of a row's own tag of that name.</summary>
    public string? Tags { get; set; }

    /// <summary>False if the axis has no such value. A volume can have any file system.</summary>
    public bool TryAdd(string axis, string text)
    {
        string value = TextColumns.SpellAxis(axis, text.Trim());
        axes.Add((axis, MeasurementField.Find(axis)!, value));
        return Axis.Canonical(axis, value) is not null || (axis != "ClusterSize" && value is Axis.Unknown or Axis.NotAvailable)
            || (axis == "FileSystem" && value.Length > 0);
    }

    /// <summary>Checks and labels the rows of one file or run, and returns a warning for each label that they contradict.</summary>
    public List<string> Apply(Measurement[] rows, string source)
    {
        List<string> warnings = [];
        bool several = DriveName is not null && rows.Select(row => row.DriveName).OfType<string>().Distinct().Skip(1).Any();
        if (several)
        {
            warnings.Add("It names several drives, which keep their names in spite of -DriveName.");
        }

        foreach (Measurement row in rows)
        {
            LittlesLaw.Check(row);
            row.Source = source;
            row.DriveName = several ? row.DriveName ?? DriveName : DriveName ?? row.DriveName;
        }

        foreach (var (axis, field, value) in axes)
        {
            foreach (Measurement row in rows.Where(row => Axis.Of(row, axis) is null or Axis.Unknown))
            {
                field.Set(row, field.IsNumber ? ClusterSizes.Parse(value)! : value);
            }

            if (Array.Find(rows, row => !value.Equals(Axis.Of(row, axis), StringComparison.OrdinalIgnoreCase)) is { } other)
            {
                warnings.Add($"Rows that give their own {axis}, such as {Axis.Of(other, axis)}, keep it in spite of -{axis} {value}.");
            }
        }

        foreach ((string name, string value) in NamedValues.Parse(Tags))
        {
            ILookup<bool, Measurement> byIsFactor = rows.ToLookup(row => NamedValues.Parse(row.Factors).ContainsKey(name));
            foreach (Measurement row in byIsFactor[false])
            {
                row.Tags = NamedValues.With(row.Tags, name, value);
            }

            if (byIsFactor.Contains(true))
            {
                warnings.Add($"Rows that have a factor {name} keep its level in spite of -Tag.");
            }
        }

        return warnings;
    }
}
