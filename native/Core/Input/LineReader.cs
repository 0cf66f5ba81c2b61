using System.Text;

namespace SsdBench.Input;

/// <summary>Reads lines with any line ends. Unlike TextReader.ReadLine, it never holds much more of a line than the limit.</summary>
public static class LineReader
{
    /// <summary>Of a line that is too long, it gives one character more than the limit. HasEnd is false if the input ended within the line.</summary>
    public static IEnumerable<(int Number, string Text, bool HasEnd)> Read(TextReader input)
    {
        (char[] block, var line, int number, bool followsReturn) = (new char[1 << 14], new StringBuilder(), 0, false);
        for (int length; (length = input.Read(block)) > 0; followsReturn = block[length - 1] == '\r')
        {
            int start = followsReturn && block[0] == '\n' ? 1 : 0;
            string[] parts = new string(block, start, length - start).Replace("\r\n", "\n", StringComparison.Ordinal).Split('\r', '\n');
            for (int at = 0; at < parts.Length; at++)
            {
                line.Append(parts[at], 0, Math.Min(parts[at].Length, InputLimits.LineCharacters + 1 - line.Length));
                if (at < parts.Length - 1)
                {
                    yield return (++number, line.ToString(), true);
                    line.Clear();
                }
            }
        }

        if (line.Length > 0)
        {
            yield return (++number, line.ToString(), false);
        }
    }
}
