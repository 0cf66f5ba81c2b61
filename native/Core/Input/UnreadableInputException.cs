namespace SsdBench.Input;

/// <summary>Input that a reader refuses. The message is the reason, worded to follow "cannot be read: line 3: ".</summary>
public sealed class UnreadableInputException(int? line, string reason, string remedy) : Exception(reason)
{
    /// <summary>Counted from 1; null where the fault lies in no single line.</summary>
    public int? Line { get; } = line;
    public string Remedy { get; } = remedy;

    /// <summary>The input may be sound, but there is too much of it.</summary>
    public bool IsOverLimit { get; init; }

    /// <summary>The user's text as a message can show it: short, and with no control characters.</summary>
    public static string Quote(string text)
    {
        const int Longest = 80;
        string shown = string.Concat(text.Trim().Take(Longest).Select(c => char.IsControl(c) ? ' ' : c));
        return $"'{shown}{(text.Trim().Length > Longest ? "..." : "")}'";
    }
}
