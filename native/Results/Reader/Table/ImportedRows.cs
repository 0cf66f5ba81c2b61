namespace SsdBench.Reader.Table;

/// <summary>The rows that were read, and what the user should know about them.</summary>
public sealed class ImportedRows
{
    public List<Measurement> Rows { get; } = [];
    public List<string> Warnings { get; } = [];
}
