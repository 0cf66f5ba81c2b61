using System.Text;
using SsdBench.Reader.Table;

namespace SsdBench.Reader;

/// <summary>What the user says about how to read files.</summary>
public sealed record ImportOptions
{
    /// <summary>For a file that is not Unicode; null for this computer's Windows code page.</summary>
    public Encoding? Encoding { get; set; }
    public ColumnMap? ColumnMap { get; set; }
    public string? WorksheetName { get; set; }
    public bool ReadsWorkbooks { get; set; } = true;

    /// <summary>False where the user names the drive of rows that have none.</summary>
    public bool RepeatsDriveNames { get; set; } = true;
}
