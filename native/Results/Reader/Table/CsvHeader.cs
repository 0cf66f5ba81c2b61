namespace SsdBench.Reader.Table;

/// <summary>Where the table of a CSV file begins, below any titles, and what separates its cells.</summary>
internal sealed record CsvHeader(int Offset, int Line, char Delimiter)
{
    public const int MaxTitleLines = 100;
    private const int MaxTitleLength = 1 << 16, LongestLine = 1 << 16;

    /// <summary>The first line that names a figure and a label. DiskSpd's own tables name only figures.</summary>
    public static CsvHeader? Find(string text)
    {
        // Export-Csv -UseCulture separates with a semicolon or comma of Arabic script in some cultures.
        List<char> delimiters = [',', ';', '\t', '|', '\u061B', '\u060C'];
        for (int offset = 0, line = 1; offset < Math.Min(text.Length, MaxTitleLength) && line <= MaxTitleLines; line++)
        {
            int length = text.AsSpan(offset).IndexOfAny('\r', '\n') is >= 0 and var end ? end : text.Length - offset;
            string row = length <= LongestLine ? text.Substring(offset, length) : "";
            if (row.Trim('"', ' ') is ['s' or 'S', 'e' or 'E', 'p' or 'P', '=', var named])
            {
                delimiters.Insert(0, named);
            }

            // Export-Csv takes any delimiter, and quotes the names around it.
            if (row.Split('"', 4) is ["", _, [var between], _])
            {
                delimiters.Insert(0, between);
            }

            foreach (char delimiter in delimiters)
            {
                if (row.Contains(delimiter, StringComparison.Ordinal) && row.Split(delimiter) is var cells && IsHeader(cells))
                {
                    return new(offset, line, delimiter);
                }
            }

            offset += length + (text.AsSpan(offset + length).StartsWith("\r\n") ? 2 : 1);
        }

        return null;
    }

    public static bool IsHeader(IReadOnlyList<string> cells) =>
        cells.Count(cell => cell.Any(char.IsLetter)) > 1
        && new TableLayout(cells) is { HoldsMeasurements: true } layout && layout.Fields.Any(field => field?.Type == typeof(string));
}
