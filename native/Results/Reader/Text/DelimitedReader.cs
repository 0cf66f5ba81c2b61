using System.Text;

namespace SsdBench.Reader.Text;

/// <summary>Splits CSV into rows of cells as it reads, with any line ends. A cell in quotes keeps its spaces and line breaks.</summary>
public sealed class DelimitedReader(TextReader input, char delimiter, int firstLine = 1)
{
    public const int MaxCells = 16_384;
    public const int MaxCellLength = 1 << 20;
    private const string Remedy = "Put a cell that holds a quote in quotes, and double the quote inside.";

    private readonly StringBuilder cell = new();
    private readonly char[] buffer = new char[256];
    private int position, length, nextLine = firstLine;

    /// <summary>Where the last row began.</summary>
    public int Line { get; private set; }

    /// <summary>False if the input ended within the last row's line, as that of a file does that was cut short.</summary>
    public bool SawLineEnd { get; private set; }

    /// <summary>Replaces the cells with those of the next row. False at the end.</summary>
    public bool Read(List<string> cells)
    {
        cells.Clear();
        Line = nextLine;
        if (Peek() < 0)
        {
            return false;
        }

        int end;
        do
        {
            cells.Add(cells.Count < MaxCells
                ? ReadCell()
                : throw new UnreadableInputException(Line, $"the row has more than {MaxCells} cells.", "Check that it is the right file."));
            end = Take();
        }
        while (end == delimiter);

        if (end == '\r' && Peek() == '\n')
        {
            Take();
        }

        SawLineEnd = end >= 0;
        return true;
    }

    private string ReadCell()
    {
        cell.Clear();
        SkipSpaces();
        if (Peek() != '"')
        {
            while (!AtCellEnd())
            {
                Append(Take());
            }

            return cell.ToString().TrimEnd();
        }

        int opened = nextLine;
        Take();
        if (buffer.AsSpan(position, length - position) is var rest && rest.IndexOfAny('"', '\r', '\n') is > 0 and var plain)
        {
            // Most cells end before anything that needs a second look.
            cell.Append(rest[..plain]);
            position += plain;
        }

        for (int c; (c = Take()) != '"' || Peek() == '"';)
        {
            Append(c >= 0 ? (c == '"' ? Take() : c) : throw new UnreadableInputException(opened, "a quote is never closed.", Remedy));
        }

        SkipSpaces();
        return AtCellEnd()
            ? cell.ToString()
            : throw new UnreadableInputException(opened, "a cell goes on after its closing quote.", Remedy);
    }

    private bool AtCellEnd() => Peek() is var c && (c is < 0 or '\r' or '\n' || c == delimiter);

    /// <summary>Files that were joined have a byte order mark where each began, and old ones end in Ctrl+Z.</summary>
    private void SkipSpaces()
    {
        while (Peek() is ' ' or '\t' or '\u00A0' or '\uFEFF' or '\u001A' or '\0' && Peek() != delimiter)
        {
            Take();
        }
    }

    private void Append(int c) => cell.Append(cell.Length < MaxCellLength
        ? (char)c
        : throw new UnreadableInputException(
            Line, $"a cell is longer than {MaxCellLength} characters.", "Look for a quote that is never closed."));

    private int Peek()
    {
        if (position == length)
        {
            (position, length) = (0, input.Read(buffer.AsSpan()));
        }

        return position < length ? buffer[position] : -1;
    }

    private int Take()
    {
        int c = Peek();
        position += c < 0 ? 0 : 1;
        nextLine += c == '\n' || (c == '\r' && Peek() != '\n') ? 1 : 0;
        return c;
    }
}
