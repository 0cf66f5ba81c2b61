using System.Text;
using System.Text.RegularExpressions;
using SsdBench.Reader.Text;
using static SsdBench.Input.UnreadableInputException;

namespace SsdBench.Reader.Table;

/// <summary>The words of one table. Those that we know get their proper spelling, and the others stay as they are.</summary>
internal sealed class TextColumns
{
    private static readonly string[] Statuses = ["Ok", "Failed", "Unsupported", "Cached"];
    private static readonly string[] IoModes = ["Unbuffered", "Buffered", "WriteThrough"];
    private static readonly string[] Unset = [Axis.Unknown, Axis.NotAvailable];
    private static readonly Regex FileWorkload = new(
        "^(file|small-files)-(read|write|mixed)(-[a-z0-9]+)?\\z", RegexOptions.CultureInvariant);

    private readonly Dictionary<(MeasurementField, string), string?> seen = [];

    public static string SpellAxis(string axis, string text) =>
        Axis.Canonical(axis, PlainText.Narrow(text).TrimEnd('.')) ?? Spell(Unset, text) ?? text;

    public static bool ReadSwitch(object cell) => MeasurementField.Key(PlainText.Of(cell)) switch
    {
        "TRUE" or "YES" or "1" or "WAHR" or "VRAI" or "VERDADERO" => true,
        "FALSE" or "NO" or "0" or "FALSCH" or "FAUX" or "FALSO" => false,
        _ => throw new UnreadableInputException(null, $"is {Quote(PlainText.Of(cell))}.", "Write True or False, or leave it empty."),
    };

    public string? Read(MeasurementField field, object cell)
    {
        string text = PlainText.Of(cell);
        if (field.Name is nameof(Measurement.Note) or nameof(Measurement.Source))
        {
            return field.Name == nameof(Measurement.Note) ? PlainText.Tidy(text) : text;
        }

        if (!seen.TryGetValue((field, text), out string? word))
        {
            seen[(field, text)] = word = Label(text) is { Length: > 0 } label ? Spell(field.Name, label) : null;
        }

        return word;
    }

    /// <summary>Normalises Unicode, so that two spellings of a name that look the same do not count as two drives.</summary>
    private static string Label(string text) => Encoding.UTF8.GetString(Encoding.UTF8.GetBytes(PlainText.Tidy(text).Trim())).Normalize();

    private static string Spell(string field, string text) => field switch
    {
        nameof(Measurement.Status) => Spell(Statuses, text)
            ?? throw new UnreadableInputException(
                null, $"is {Quote(text)}.", $"Write one of {string.Join(", ", Statuses)}, or leave it empty for Ok."),
        nameof(Measurement.IoMode) => Spell(IoModes, text) ?? text,
        nameof(Measurement.Workload) when PlainText.Narrow(text).TrimEnd('.').ToLowerInvariant().Replace(' ', '-') is var name
            && (BlockShape.Parse(name) is not null || FileWorkload.IsMatch(name)) => name,
        _ => Axis.Names.Contains(field) ? SpellAxis(field, text) : text,
    };

    private static string? Spell(string[] words, string text) =>
        Array.Find(words, word => MeasurementField.Key(word) == MeasurementField.Key(text));
}
