namespace SsdBench.Input;

/// <summary>How much is read from files and the pipeline. docs/reference/limits.md says what each limit costs in memory.</summary>
public static class InputLimits
{
    /// <summary>Of one file of results, and of all that is piped to a comparison or a report.</summary>
    public const int Rows = 200_000;

    /// <summary>Of a result file, a run.json or a fleet.json.</summary>
    public const long FileBytes = 128 << 20;
    public const int ToolOutputCharacters = 64_000_000;
    public const int XmlTagsAndAttributes = 4_000_000;
    public const int DiskSpdTextLines = 500_000;
    public const int FolderEntries = 100_000;
    public const int LineCharacters = 1 << 20;

    /// <summary>Own factors, tags and other columns that are kept with the rows.</summary>
    public const int ExtraColumns = 64;

    public const int CellsBeforeHeader = 100_000;
    public const int MappedColumns = 1000;
    public const long WorkbookUnpackedBytes = 1L << 30;
    public const int WorksheetCells = 50_000_000;

    public const long RunLogBytes = 512 << 20;
    public const int RunLogLines = 500_000;
    public const int JsonValues = 1_000_000;
    public const long SeriesBytes = 64 << 20;
    public const int SeriesSamples = 1_000_000;
    public const int FleetComputers = 10_000;

    public const long TraceBytes = 2L << 30;
    public const long TraceRequestedBytes = 1L << 40;
    public const int TraceNames = 250_000;
    public const int TraceNameCharacters = 50_000_000;

    /// <summary>Refuses a count that is over its limit.</summary>
    public static void Check(long count, long limit, string unit, string remedy = "Split it, or check that it is the right file.", int? line = null)
    {
        if (count > limit)
        {
            throw new UnreadableInputException(line, FormattableString.Invariant($"it has more than the limit of {limit:N0} {unit}."), remedy)
            {
                IsOverLimit = true,
            };
        }
    }
}
