using System.Globalization;
using System.Text;

namespace SsdBench.Input;

/// <summary>A user's text file, of any size, in the encoding that its bytes show.</summary>
public sealed class TextFile : IDisposable
{
    private const int HeadBytes = 4096;

    private static readonly Encoding[] WithByteOrderMark =
        [Encoding.UTF8, Encoding.UTF32, new UTF32Encoding(true, true), Encoding.Unicode, Encoding.BigEndianUnicode];

    private readonly FileStream stream;
    private readonly int markBytes;

    private TextFile(FileStream stream, long maxBytes, Encoding? legacy)
    {
        this.stream = stream;
        if (stream.Length > maxBytes)
        {
            throw new UnreadableInputException(
                null, $"it is larger than the limit of {maxBytes >> 20} MiB.", "Split it, or check that it is the right file.");
        }

        byte[] head = new byte[Math.Min(stream.Length, HeadBytes)];
        stream.ReadAtLeast(head, head.Length, throwOnEndOfStream: false);
        Encoding? marked = Array.Find(WithByteOrderMark, encoding => head.AsSpan().StartsWith(encoding.Preamble));
        markBytes = marked?.Preamble.Length ?? 0;
        Encoding? wide = marked is UTF8Encoding ? null : marked ?? FindUnmarkedUtf16(head);
        AssertText(head, (wide ?? Encoding.Latin1).GetString(head));
        if (wide is UnicodeEncoding)
        {
            AssertNoNarrowText();
        }

        bool isLegacy = (marked ?? wide) is null && !IsUtf8();
        Encoding = isLegacy ? legacy ?? LocalCodePage() : marked ?? wide ?? Encoding.UTF8;
        IsGuess = isLegacy && legacy is null;
    }

    public Encoding Encoding { get; }

    /// <summary>The file is not Unicode and nobody named its code page, so that of this computer stands in.</summary>
    public bool IsGuess { get; }

    /// <summary>Opens a file, also one that a spreadsheet has open.</summary>
    /// <param name="legacy">For a file that is neither UTF-8, UTF-16 nor UTF-32; null for this computer's Windows code page.</param>
    public static TextFile Open(string path, long maxBytes, Encoding? legacy)
    {
        if (IsEmpty(path))
        {
            throw new UnreadableInputException(null, "it is empty.", "Save the result again.");
        }

        var stream = new FileStream(path, FileMode.Open, FileAccess.Read, FileShare.ReadWrite | FileShare.Delete);
        try
        {
            return new TextFile(stream, maxBytes, legacy);
        }
        catch
        {
            stream.Dispose();
            throw;
        }
    }

    /// <summary>Also true of pipes and devices, which have no length. Opening one can wait for ever.</summary>
    public static bool IsEmpty(string path) =>
        new FileInfo(path) is var info && (info.LinkTarget is null ? info : info.ResolveLinkTarget(returnFinalTarget: true)) is FileInfo { Length: 0 };

    /// <summary>The encoding of a name or number such as shift_jis or 1251; null if there is none.</summary>
    public static Encoding? FindEncoding(string name)
    {
        bool isNumber = int.TryParse(name, NumberStyles.None, CultureInfo.InvariantCulture, out int page);
        try
        {
            return isNumber
                ? CodePagesEncodingProvider.Instance.GetEncoding(page) ?? Encoding.GetEncoding(page)
                : CodePagesEncodingProvider.Instance.GetEncoding(name) ?? Encoding.GetEncoding(name);
        }
        catch (Exception fault) when (fault is ArgumentException or NotSupportedException)
        {
            return null;
        }
    }

    /// <summary>Reads from the start. An earlier reader must not be used again.</summary>
    public TextReader OpenReader()
    {
        stream.Position = markBytes;
        return new StreamReader(stream, Encoding, detectEncodingFromByteOrderMarks: false, (int)Math.Clamp(stream.Length, 1, 1 << 16), leaveOpen: true);
    }

    public string ReadAll()
    {
        using TextReader reader = OpenReader();
        return reader.ReadToEnd();
    }

    public void Dispose() => stream.Dispose();

    private static Encoding LocalCodePage() =>
        CodePagesEncodingProvider.Instance.GetEncoding(CultureInfo.CurrentCulture.TextInfo.ANSICodePage is > 0 and var page ? page : 1252)
        ?? Encoding.Latin1;

    /// <summary>In UTF-16, every other byte of Latin text is zero, from the first line on.</summary>
    private static Encoding? FindUnmarkedUtf16(byte[] head)
    {
        int[] zeros = [0, 0];
        for (int i = 0; i < head.Length; i++)
        {
            zeros[i % 2] += head[i] == 0 ? 1 : 0;
        }

        // A file that begins narrow and goes on in UTF-16 is better read as narrow, where the zeros can be dropped.
        return !head.AsSpan(0, Math.Min(head.Length, 16)).Contains((byte)0) || Math.Max(zeros[0], zeros[1]) <= head.Length / 4 ? null
            : zeros[1] > zeros[0] ? Encoding.Unicode : Encoding.BigEndianUnicode;
    }

    private static void AssertText(byte[] head, string text)
    {
        if (head is [(byte)'P', (byte)'K', 3, 4, ..] or [0xD0, 0xCF, 0x11, 0xE0, ..])
        {
            throw new UnreadableInputException(
                null, "it is a workbook or an archive, not text.", "Save the sheet as CSV, or unpack the archive.");
        }

        int controls = 0;
        foreach (char c in text)
        {
            controls += c is (> '\0' and < '\t') or (> '\r' and < '\u001A') ? 1 : 0;
        }

        if (controls > 2 + (text.Length / 50))
        {
            throw new UnreadableInputException(null, "it is not text.", "Save the result as text; a picture of it cannot be read.");
        }
    }

    /// <summary>Windows PowerShell starts a file in UTF-16 and adds to it in a code page, which then reads as Chinese.</summary>
    private void AssertNoNarrowText()
    {
        const int LongestRun = 64;
        int run = 0, line = 1;
        bool sawLineEnd = false;
        stream.Position = markBytes;
        for (int value; (value = stream.ReadByte()) >= 0;)
        {
            (run, sawLineEnd) = value is >= '\t' and <= '~' ? (run + 1, sawLineEnd || value == '\n') : (0, false);
            line += value == '\n' && run < 3 ? 1 : 0;
            if (run > LongestRun && sawLineEnd)
            {
                throw new UnreadableInputException(
                    line, "the file is UTF-16, but goes on in another encoding.", "Save each result to a file of its own.");
            }
        }
    }

    private bool IsUtf8()
    {
        byte[] bytes = new byte[Math.Min(stream.Length, 1 << 16) + 4];
        char[] chars = new char[bytes.Length];
        stream.Position = 0;
        for (int kept = 0, count; (count = stream.Read(bytes, kept, bytes.Length - kept) + kept) > 0;)
        {
            var status = System.Text.Unicode.Utf8.ToUtf16(
                bytes.AsSpan(0, count), chars, out int used, out _, replaceInvalidSequences: false, isFinalBlock: count == kept);
            if (status == System.Buffers.OperationStatus.InvalidData)
            {
                return false;
            }

            kept = count - used;
            bytes.AsSpan(used, kept).CopyTo(bytes);
        }

        return true;
    }
}
