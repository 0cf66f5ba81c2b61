using System.Text.RegularExpressions;

namespace SsdBench.Planning;

/// <summary>Sizes up a workload or suite file before PowerShell parses it, which takes memory for each token and stack for each level.</summary>
public static class DataText
{
    private const int MostTokens = 100_000, MostLevels = 16;

    // A comment, a quoted text with no code in it, a word or a single sign.
    private static readonly Regex Token = new(@"<#(?s:.*?)(#>|\z)|#.*|'[^']*'|""[^""$]*""|\w+|[^ \t\r]", RegexOptions.ExplicitCapture);

    /// <summary>The limit that the text passes, or null.</summary>
    public static string? FindExcess(string text)
    {
        int tokens = 0, levels = 0;
        for (Match token = Token.Match(text); token.Success; token = token.NextMatch())
        {
            levels += text[token.Index] switch { '(' or '{' or '[' => 1, ')' or '}' or ']' => -1, _ => 0 };
            if (++tokens > MostTokens || levels > MostLevels)
            {
                return levels > MostLevels ? $"its lists and tables lie more than {MostLevels} deep."
                    : $"it has more than {MostTokens} words, signs and lines.";
            }
        }

        return null;
    }
}
