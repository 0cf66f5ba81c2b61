using System.Globalization;
using System.Text.RegularExpressions;
using SsdBench.Input;

namespace SsdBench.Tests;

/// <summary>What tests of every subject need.</summary>
internal static class Support
{
    /// <summary>A file below Tests/, where the Pester tests use it too.</summary>
    public static string Fixture(string path)
    {
        var folder = new DirectoryInfo(AppContext.BaseDirectory);
        while (!File.Exists(Path.Combine(folder.FullName, "SsdBench.psd1")))
        {
            folder = folder.Parent!;
        }

        return File.ReadAllText(Path.Combine(folder.FullName, "Tests", path));
    }

    /// <summary>Replaces each match of a regular expression.</summary>
    public static string Edit(this string text, string pattern, string replacement = "") => Regex.Replace(text, pattern, replacement);

    /// <summary>Makes each edit in turn, and fails if they change nothing.</summary>
    /// <param name="edits">A regular expression and its replacement, then the next.</param>
    public static string EditAll(this string text, params string[] edits)
    {
        string edited = edits.Chunk(2).Aggregate(text, (result, edit) => result.Edit(edit[0], edit[1]));
        Assert.NotEqual(text, edited);
        return edited;
    }

    /// <summary>The whole text must match the pattern, in which * stands for anything.</summary>
    public static void AssertLike(string pattern, string? text) => Assert.Matches($@"(?s)^{Regex.Escape(pattern).Replace(@"\*", ".*")}\z", text);

    /// <summary>Why a reader refuses its input, in the words of the cmdlets' errors.</summary>
    public static string Refusal(Func<object> read)
    {
        var fault = Assert.Throws<UnreadableInputException>(read);
        return $"{(fault.Line is { } line ? $"line {line}: " : "")}{fault.Message} {fault.Remedy}";
    }

    public static T InCulture<T>(string name, Func<T> action)
    {
        CultureInfo before = CultureInfo.CurrentCulture;
        try
        {
            CultureInfo.CurrentCulture = new(name);
            return action();
        }
        finally
        {
            CultureInfo.CurrentCulture = before;
        }
    }

    public static string Repeat(this string text, int count) => string.Concat(Enumerable.Repeat(text, count));

    public static T Pick<T>(this Random random, params T[] choices) => choices[random.Next(choices.Length)];
}
