using System.Text.RegularExpressions;
using SsdBench.Reader.Text;
using static SsdBench.Input.UnreadableInputException;
using static System.FormattableString;

namespace SsdBench.Reader.Table;

/// <summary>Finds where tables of results begin and end among the rows of a sheet or of CSV, with their titles, captions and notes.</summary>
/// <param name="delimiter">Null for a sheet.</param>
internal sealed class TableReader(ResultFile file, char? delimiter)
{
    private static readonly Regex Remark = new(@"^(#|```|\[/\w+\]|sep=)", RegexOptions.IgnoreCase | RegexOptions.CultureInvariant);
    private static readonly Regex Sentence = new(@" \w+[.!?:]\z");

    private readonly string rowWord = delimiter is null ? "row" : "line";
    private readonly List<(string Place, string Text)> captions = [];
    private MeasurementTable? table;
    private TableLayout layout = new([]);
    private (int Line, TableLayout Layout)? above;
    private string[]? firstRow;
    private PooledRows? pooling;
    private object? drive;
    private int headerLine, cellsSearched;
    private bool afterGap, sawShortRow;

    /// <summary>Any row might be a header, which is slow to tell. A large table of something else is not searched to its end.</summary>
    public bool IsSearching => cellsSearched <= InputLimits.CellsBeforeHeader;

    /// <summary>Takes a row that is outside any table. True if it is the header of one, whose rows then go to TryAdd.</summary>
    public bool TryBegin(int line, object?[] cells)
    {
        End();
        string[] words = IsSearching ? Array.ConvertAll(cells, PlainText.Words) : [];
        if (words.All(IsEmpty))
        {
            return false;
        }

        cellsSearched += words.Count(word => word != "");
        if (!IsSearching)
        {
            file.SearchEnd = Invariant($"After {InputLimits.CellsBeforeHeader:N0} cells that are no results, the search for tables ended: {rowWord} {line}.");
            file.Warn(file.SearchEnd);
            return false;
        }

        bool hasNumber = words.Any(NumberColumns.IsNumber);
        TableLayout? over = above is { } last && line - last.Line <= 2 && last.Layout.Headings.Length == words.Length ? last.Layout : null;
        var candidate = new TableLayout(over is null || hasNumber ? words : Join(over.Headings, words), file.Options.ColumnMap);
        if (candidate.IsHeader)
        {
            (table, above, cellsSearched) = (new(rowWord, file), null, 0);
            SetHeader(line, candidate);
            return true;
        }

        // DiskSpd's tables have a reader of their own.
        if (hasNumber && over is not null && !over.Headings.Any(heading => heading.EndsWith("%-ile", StringComparison.Ordinal) || heading == "I/Os"))
        {
            file.AddUnknownTable(new(above!.Value.Line, over, words), rowWord);
        }

        // Rows that a line of text has parted from their header. CrystalDiskMark's legend begins with a star, and has commas in its numbers.
        bool HasFigure(int at) =>
            at < words.Length && (words.Length == layout.Columns.Length ? words[at].Any(char.IsDigit) : delimiter != '|' && NumberColumns.IsNumber(words[at]));
        if (layout.Figures.Any(HasFigure) && words[0] is not ['*', ' ', ..])
        {
            file.WarnUnread($"{rowWord} {line}", string.Join(delimiter ?? ' ', words));
        }

        // A header may hold numbers, such as years, but no speeds, and not only numbers.
        bool hasSpeed = words.Where(NumberColumns.IsNumber).Any(TextPage.ResultLike.IsMatch);
        above = (hasNumber && over is not null) || hasSpeed || !words.Any(word => word.Any(char.IsLetter)) ? null : (line, candidate);
        return false;
    }

    /// <summary>False if the table has ended above this row.</summary>
    /// <param name="mayBeCut">The file ends within the row's line.</param>
    public bool TryAdd(int line, object?[] cells, bool mayBeCut = false, bool hasBrokenQuotes = false)
    {
        string[] words = Array.ConvertAll(cells, cell => cell as string ?? PlainText.Words(cell));
        int filled = words.Count(word => !IsEmpty(word));
        if (filled == 0 || (filled == 1 && Remark.IsMatch(words[0])) || (words[0] is ['#', ' ', ..] && words.Length < layout.Columns.Length))
        {
            afterGap |= firstRow is not null || filled > 0;
            return true;
        }

        // Files that were joined repeat the header, perhaps with other columns.
        bool hasNumber = words.Any(NumberColumns.IsNumber);
        if (!hasNumber && new TableLayout(Array.ConvertAll(cells, PlainText.Words), file.Options.ColumnMap) is { IsHeader: true } next)
        {
            SetHeader(line, next);
            return true;
        }

        string[] figures = [.. layout.Figures.Where(at => at < words.Length).Select(at => words[at])];
        bool isApart = afterGap || (!hasNumber && (Sentence.IsMatch(words[^1]) || (filled == 1 && !layout.IsExport && words[0].Contains(' '))));
        bool isShort = figures.Length == 0 && words.Length < layout.Columns.Length;
        if (isApart ? isShort || words.Length > layout.Columns.Length + 1 || !figures.All(IsFigure)
            : isShort && !layout.IsExport && !hasBrokenQuotes && (filled == 1 || words.Any(TextPage.ResultLike.IsMatch)))
        {
            return false;
        }

        if (hasBrokenQuotes)
        {
            throw new UnreadableInputException(
                line, "a quote is never closed, or its cell goes on after it.", "Put a cell that holds a quote in quotes, and double the quote inside.");
        }

        if (filled == 1 && !hasNumber && !isShort && figures.All(NumberColumns.IsBlank) && !layout.IsExport)
        {
            (drive, afterGap) = (null, true);
            captions.Add(($"{rowWord} {line}", string.Concat(words)));
            return true;
        }

        AssertWidth(line, words, isShort, mayBeCut);
        Advise(words);

        // "Average" below the numbers of the runs, or below a drive's tests, marks a total whatever else the row says.
        bool isTotal = !layout.IsExport && words.Zip(firstRow!).Any(pair => MeasurementTable.IsTotal(pair.First) && pair.First != pair.Second
            && (NumberColumns.IsNumber(pair.Second) || words.ElementAtOrDefault(layout.DriveColumn) == ""));
        RepeatDrive(line, isTotal ? [] : cells, words);
        table!.Add(line, layout, cells, isTotal);
        InputLimits.Check(file.Rows.Count + table.Count, InputLimits.Rows, "rows");
        afterGap = false;
        return true;
    }

    /// <summary>Reads the rows that were added. Where commas separate cells, the decimal mark is a point; semicolons and tabs go with either.</summary>
    public void End()
    {
        if (table is null)
        {
            return;
        }

        file.EmptyHeaderLine ??= table.Count == 0 ? headerLine : null;
        table.Read(delimiter == '|' ? null : delimiter == ',', [nameof(Measurement.Workload), .. Axis.Names]);
        captions.FindAll(caption => TextPage.ResultLike.IsMatch(caption.Text)).ForEach(caption => file.WarnUnread(caption.Place, caption.Text));
        captions.Clear();
        (layout, table) = (table.Count == 0 ? new([]) : layout, null);
    }

    private static bool IsEmpty(string cell) => cell.AsSpan().Trim(" -:=").IsEmpty;

    private static bool IsFigure(string cell) => NumberColumns.IsBlank(cell) || NumberColumns.IsNumber(cell);

    /// <summary>Makes one header of two rows where the lower will not do alone, as with "Sequential" over "Read" and "Write".</summary>
    private static string[] Join(string[] upper, string[] lower)
    {
        string[] named = [.. lower.Where(word => word != "")];
        if (upper.Count(word => word != "") < 2 || (named.Distinct().Count() == named.Length && lower[0] != "" && lower[0] != upper[0]))
        {
            return lower;
        }

        string group = "";
        return [.. upper.Zip(lower, (over, word) => (group = over == "" && word != "" ? group : over) == word ? word : $"{group} {word}".Trim())];
    }

    private void SetHeader(int line, TableLayout header)
    {
        (layout, headerLine, firstRow, drive, afterGap) = (header, line, null, null, Sentence.IsMatch(header.Headings[^1]));
        pooling = header.IsExport ? null : new(header, file);
    }

    /// <summary>Says what the header leaves unread. That waits for a row, since a line of prose can look like a header.</summary>
    private void Advise(string[] words)
    {
        captions.ForEach(caption => file.Warn(
            "Captions and labels with no figure were left out, so the rows around them count as alike", $"{caption.Place} {Quote(caption.Text)}"));
        captions.Clear();
        if (firstRow is null && layout.Repeated is { } field)
        {
            throw new UnreadableInputException(headerLine, $"two columns stand for {field.Name}.", "Remove or rename one.");
        }

        if (firstRow is null && !layout.IsExport && new MapAdvice(headerLine, layout, words) is { Unread: [_, ..] unread } advice)
        {
            file.Warn($"These columns look like results, but are not compared: {string.Join(", ", unread)}. {advice.Remedy}");
        }

        foreach (string heading in firstRow is null && !layout.IsExport ? file.Options.ColumnMap?.Missing(layout.Headings) ?? [] : [])
        {
            file.Warn($"-ColumnMap names columns that the table in {rowWord} {headerLine} lacks", Quote(heading));
        }

        firstRow ??= words;
        pooling?.Check(words);
    }

    /// <summary>CSV keeps only the first of merged cells, and people name a drive once for its several rows.</summary>
    private void RepeatDrive(int line, object?[] cells, string[] words)
    {
        int at = layout.DriveColumn;
        if (at >= 0 && at < cells.Length && words[at] != "")
        {
            drive = cells[at];
        }
        else if (at >= 0 && at < cells.Length && !layout.IsExport && file.Options.RepeatsDriveNames && words.Any(NumberColumns.IsNumber))
        {
            cells[at] = drive;
            file.Warn(drive is null ? "Some rows have no DriveName" : "Rows with no DriveName were given that of the row above", $"{rowWord} {line}");
        }
    }

    /// <summary>People leave empty cells off the end of a row. Any other difference in width may have moved figures to other columns.</summary>
    private void AssertWidth(int line, string[] cells, bool lacksFigures, bool mayBeCut)
    {
        int width = layout.Columns.Length;
        bool isShort = cells.Length <= Array.FindLastIndex(layout.Headings, heading => heading != "");
        bool MayBeSplit() => delimiter == ',' && cells.Zip(cells.Skip(1)).Any(pair => long.TryParse(pair.First, out _) && long.TryParse(pair.Second, out _));
        string? remedy = cells.Length > width && (cells.Skip(width).Any(cell => cell != "") || MayBeSplit())
            ? "Put quotes around a cell that holds the separator, such as a number with a decimal comma."
            : isShort && (lacksFigures || layout.IsExport || (mayBeCut && !sawShortRow && firstRow is not null))
            ? "Complete the row or remove it; the file may have been cut short." : null;
        sawShortRow |= remedy is null ? isShort
            : throw new UnreadableInputException(line, $"the row has {cells.Length} cell(s) and the header {width}.", remedy);
    }
}
