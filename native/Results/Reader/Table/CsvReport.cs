using SsdBench.Reader.Text;

namespace SsdBench.Reader.Table;

/// <summary>The tables in a text: CSV as Export-Csv, a spreadsheet or a person writes it, and the tables of Markdown.</summary>
internal static class CsvReport
{
    /// <param name="readOther">Gets the text above, between and below the tables in turn, with the number of its first line.</param>
    public static void Read(string text, ResultFile file, Action<string, int> readOther)
    {
        // Export-Csv -UseCulture separates with a semicolon or comma of Arabic script in some cultures.
        List<char> delimiters = [',', ';', '\t', '|', '\u061B', '\u060C'];
        Dictionary<char, TableReader> readers = [];
        (int otherStart, int otherLine, string? unquoted) = (0, 1, null);
        for (int offset = 0, line = 1; offset < text.Length;)
        {
            int start = offset, length = text.AsSpan(offset).IndexOfAny('\r', '\n') is >= 0 and var end ? end : text.Length - offset;
            string row = length <= 1 << 16 ? text.Substring(offset, length) : "";
            (offset, line) = (offset + length + (text.AsSpan(offset + length).StartsWith("\r\n") ? 2 : 1), line + 1);

            // Excel names its delimiter in a line above. Export-Csv takes any, and quotes the names around it.
            char? named = row.Trim('"', ' ') is ['s' or 'S', 'e' or 'E', 'p' or 'P', '=', var given] ? given
                : row.Split('"', 4) is ["", _, [var between], _] ? between : null;
            delimiters = named is { } first and not (' ' or '\0' or '\u001A') ? [first, .. delimiters.Where(other => other != first).TakeLast(8)] : delimiters;
            bool isQuoted = row.AsSpan().TrimStart() is ['>', ..];
            foreach (char delimiter in delimiters.Where(delimiter => row.AsSpan().TrimEnd(delimiter).Contains(delimiter)))
            {
                TableReader table = readers.GetValueOrDefault(delimiter) ?? (readers[delimiter] = new(file, delimiter));
                if (table.IsSearching && table.TryBegin(line - 1, Unmark(CsvRows.Split(isQuoted ? PlainText.Unquote(row) : row, delimiter), delimiter)))
                {
                    readOther(text[otherStart..start], otherLine);
                    (offset, line) = (otherStart, otherLine) = ReadRows(isQuoted ? unquoted ??= PlainText.Unquote(text) : text, offset, line, delimiter, table);
                    break;
                }
            }
        }

        readOther(text[Math.Min(otherStart, text.Length)..], otherLine);
    }

    private static object?[] Unmark(string[] cells, char delimiter) => [.. delimiter == '|' ? cells.Select(PlainText.Unmark) : cells];

    /// <summary>Returns where the text goes on below the table.</summary>
    private static (int Offset, int Line) ReadRows(string text, int start, int line, char delimiter, TableReader table)
    {
        int position = Math.Min(start, text.Length);
        int Supply(char[] buffer, int index, int count)
        {
            text.CopyTo(position, buffer, index, count = Math.Min(count, text.Length - position));
            position += count;
            return count;
        }

        using var rows = new CsvRows(Supply, delimiter, line);
        while (rows.MoveNext() && table.TryAdd(rows.Line, Unmark(rows.Cells, delimiter), rows.Raw is not [.., '\r' or '\n'], rows.HasBrokenQuotes))
        {
        }

        table.End();
        return (start + (int)rows.Offset, rows.Line);
    }
}
