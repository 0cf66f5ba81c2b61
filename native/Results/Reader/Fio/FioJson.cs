using System.Text.Json;

namespace SsdBench.Reader.Fio;

/// <summary>Members of fio's JSON. One that is absent is null; one of the wrong kind is a FormatException.</summary>
internal static class FioJson
{
    /// <summary>Far above any count, time or rate, and low enough that sums and unit changes stay within a long.</summary>
    private const double Largest = 1e18;

    public static JsonElement? Member(this JsonElement parent, string name, JsonValueKind kind)
    {
        if (parent.ValueKind != JsonValueKind.Object || !parent.TryGetProperty(name, out var member)
            || member.ValueKind == JsonValueKind.Null)
        {
            return null;
        }

        return member.ValueKind == kind
            ? member
            : throw new FormatException($"\"{name}\" is {UnreadableInputException.Quote(member.GetRawText())}, which is no JSON {kind}.");
    }

    public static JsonElement? Section(this JsonElement parent, string name) => parent.Member(name, JsonValueKind.Object);

    public static string? Text(this JsonElement parent, string name) => parent.Member(name, JsonValueKind.String)?.GetString();

    public static double? Number(this JsonElement parent, string name) => parent.Member(name, JsonValueKind.Number) switch
    {
        null => null,
        { } member when member.TryGetDouble(out double value) && value is >= 0 and < Largest => value,
        { } member =>
            throw new FormatException($"\"{name}\" is {UnreadableInputException.Quote(member.GetRawText())}, which is out of range."),
    };

    public static double Required(this JsonElement parent, string name) =>
        parent.Number(name) ?? throw new FormatException($"a job has no \"{name}\".");
}
