using System.IO.Compression;
using System.Text;
using ExcelDataReader;
using SsdBench.Reader.Text;
using static SsdBench.Input.UnreadableInputException;

namespace SsdBench.Reader.Table;

/// <summary>One sheet of an Excel workbook.</summary>
internal static class WorkbookReport
{
    public static void Read(FileStream stream, ResultFile file)
    {
        string sheet = "";
        try
        {
            using ZipArchive? zip = stream.ReadByte() == 'P' ? new(stream, ZipArchiveMode.Read, leaveOpen: true) : null;
            InputLimits.Check(zip?.Entries.Sum(entry => entry.Length) ?? 0, InputLimits.WorkbookUnpackedBytes, "bytes when unpacked");
            stream.Position = 0;
            Encoding.RegisterProvider(CodePagesEncodingProvider.Instance);
            using IExcelDataReader book = ExcelReaderFactory.CreateReader(stream, new() { LeaveOpen = true });
            file.IsRecognized = true;
            sheet = MoveToSheet(book, file.Options.WorksheetName is "" ? null : file.Options.WorksheetName);
            ReadSheet(book, new TableReader(file, null));
            if (!(file.IsRecognized = file.Rows.Count > 0))
            {
                throw file.ExplainTable() ?? new(null, "it holds no table of results.", "Give another -WorksheetName.");
            }
        }
        catch (UnreadableInputException fault) when (sheet != "")
        {
            throw new UnreadableInputException(null, $"sheet {Quote(sheet)}{(fault.Line is { } row ? $", row {row}" : "")}: {fault.Message}", fault.Remedy);
        }
        catch (Exception fault) when (fault is not UnreadableInputException)
        {
            throw new UnreadableInputException(
                null, $"it is no workbook that can be opened: {Quote(fault.Message)}.", "Save it as .xlsx with no password, or unpack it if it is an archive.");
        }
    }

    /// <summary>To the one that was named, or else to the raw rows of our own workbook, or else to the only one that shows anything.</summary>
    private static string MoveToSheet(IExcelDataReader book, string? wanted)
    {
        List<(string Name, bool IsShown, bool IsOurs)> sheets = [];
        do
        {
            sheets.Add((book.Name, book is { VisibleState: "visible", FieldCount: > 0 },
                book.Name == "Measurements" && book.Read() && new TableLayout([.. Cells(book).Select(PlainText.Words)]).IsExport));
        }
        while (book.NextResult());

        string name = sheets.FindAll(sheet => wanted is not null ? sheet.Name.Trim().Equals(wanted.Trim(), StringComparison.OrdinalIgnoreCase)
            : sheets.Exists(other => other.IsOurs) ? sheet.IsOurs : sheet.IsShown) is [var only] ? only.Name : throw new UnreadableInputException(
                null, wanted is null ? "it is not clear which sheet holds the results." : $"it has no sheet {Quote(wanted)}.",
                $"Give -WorksheetName with one of: {string.Join(", ", sheets.Take(50).Select(sheet => Quote(sheet.Name)))}.");
        for (book.Reset(); book.Name != name && book.NextResult();)
        {
        }

        return name;
    }

    private static object?[] Cells(IExcelDataReader book) => [.. Enumerable.Range(0, book.FieldCount).Select(book.GetValue)];

    private static void ReadSheet(IExcelDataReader book, TableReader table)
    {
        InputLimits.Check((long)book.RowCount * book.FieldCount, InputLimits.WorksheetCells, "cells", "Copy the results to a sheet of their own.");
        var merged = (book.MergeCells ?? []).ToLookup(range => range.FromRow + 1);
        var repeated = new (object? Value, int LastRow)[book.FieldCount];
        bool isInTable = false;
        for (int row = 1; book.Read(); row++)
        {
            // A label that is merged downwards holds for each of its rows. A figure was measured only once.
            object?[] cells = [.. Cells(book).Select((cell, at) => row <= repeated[at].LastRow ? repeated[at].Value : cell)];
            foreach (CellRange range in merged[row].Where(range => cells.ElementAtOrDefault(range.FromColumn) is not (null or double)))
            {
                repeated[range.FromColumn] = (cells[range.FromColumn], range.ToRow + 1);
            }

            isInTable = (isInTable && table.TryAdd(row, cells)) || table.TryBegin(row, cells);
        }

        table.End();
    }
}
