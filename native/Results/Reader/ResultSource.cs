namespace SsdBench.Reader;

/// <summary>A run folder or a file to import.</summary>
/// <param name="IsOptional">Nothing promises that the file holds a result, so it is no error if it holds none.</param>
/// <param name="PartOf">For a file that a run keeps beside its rows, such as raw output or a report: that run.</param>
public sealed record ResultSource(string Path, ResultLabels Labels, bool IsRun = false, bool IsOptional = false, string? PartOf = null)
{
    /// <summary>It was optional, and held no result.</summary>
    public bool IsSkipped { get; set; }

    /// <summary>A workbook that lies among results is most likely a report of them, whose rows would count twice.</summary>
    public ResultFile ReadFile(ImportOptions options) =>
        ResultFile.Read(Path, options with { ReadsWorkbooks = !IsOptional, RepeatsDriveNames = Labels.DriveName is null });
}
