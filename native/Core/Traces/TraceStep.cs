namespace SsdBench.Traces;

public enum TraceAction : byte
{
    Read,
    Write,
    Flush,
}

/// <summary>A request for whole pages of 4 KiB. A file is only a number: no path of a recording survives its import.</summary>
public readonly record struct TraceStep(TraceAction Action, int File, long Page, int Pages)
{
    public const int PageBytes = 4096;

    /// <summary>Longer requests are split.</summary>
    public const int MostPages = 2048;

    /// <summary>The page at one petabyte.</summary>
    public const long LastPage = 1L << 38;

    public long Bytes => (long)Pages * PageBytes;
}
