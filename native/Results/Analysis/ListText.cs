using System.Text.RegularExpressions;

namespace SsdBench.Analysis;

/// <summary>For list views. PowerShell breaks lines between words only in a few cultures, and within words in the rest.</summary>
public static class ListText
{
    private const int LabelColumns = 17;

    /// <summary>A host without a window has a width of zero or less.</summary>
    public static string Wrap(string text, int windowColumns)
    {
        int columns = (windowColumns > 2 * LabelColumns ? Math.Min(windowColumns, 100) : 80) - LabelColumns;
        return Regex.Replace(text, $"\\G(.{{1,{columns}}}|[^ ]+)(?: |\\z)", "$1\n").TrimEnd();
    }
}
