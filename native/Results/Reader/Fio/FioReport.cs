using System.Text;
using System.Text.Json;
using System.Text.RegularExpressions;
using static SsdBench.Input.UnreadableInputException;

namespace SsdBench.Reader.Fio;

/// <summary>What fio prints with --output-format=json: messages, and one JSON report for each run or status interval.</summary>
public static class FioReport
{
    private const string Remedy = "Give the whole output of fio --output-format=json, unedited.";

    internal static readonly JsonSerializerOptions Json = new()
    {
        PropertyNamingPolicy = JsonNamingPolicy.SnakeCaseLower, AllowTrailingCommas = true, ReadCommentHandling = JsonCommentHandling.Skip,
    };

    private static readonly Regex Marker = new(@"""(fio version|jobname)""\s*:");
    private static readonly Regex Message = new(@"^(?!note:)[ \t]*\S.*", RegexOptions.Multiline);
    private static readonly Regex NotANumber = new(@"(?<=""\s{0,4}:\s{0,4})-?(nan(\(ind\))?|inf)(?=\s{0,40}[,}])");

    public static bool Recognizes(string text) => Marker.IsMatch(text);

    public static List<Measurement> Read(string text)
    {
        // C's printf spells a division by zero in a way that JSON has no word for.
        bool hasNaN = text.Contains("nan", StringComparison.Ordinal) || text.Contains(": inf", StringComparison.Ordinal);
        byte[] bytes = Encoding.UTF8.GetBytes(hasNaN ? NotANumber.Replace(text, "null") : text);
        var rows = new List<Measurement>();
        FioRun? previous = null;
        int end = 0, line = 1;
        for (int start; (start = FindObject(bytes, end)) >= 0;)
        {
            string messages = Encoding.UTF8.GetString(bytes, end, start - end);
            line += bytes.AsSpan(end, start - end).Count((byte)'\n');
            FioRun? run = ReadRun(bytes.AsSpan(start), messages, line, out int length);
            if (previous is not null && run?.Continues(previous) == true)
            {
                rows.RemoveRange(rows.Count - previous.Rows.Count, previous.Rows.Count);
            }

            rows.AddRange(run?.Rows ?? []);
            previous = run ?? previous;
            line += bytes.AsSpan(start, length).Count((byte)'\n');
            end = start + length;
        }

        string rest = Encoding.UTF8.GetString(bytes.AsSpan(end));
        return previous is null ? throw NoReport(text)
            : Recognizes(rest) ? throw new UnreadableInputException(line, "the JSON ends here, but more of it follows.", Remedy) : rows;
    }

    /// <summary>Null for JSON that is not fio's.</summary>
    private static FioRun? ReadRun(ReadOnlySpan<byte> json, string messages, int line, out int length)
    {
        if (Recognizes(messages))
        {
            throw new UnreadableInputException(line, "the start of the JSON is missing or damaged before this line.", Remedy);
        }

        var reader = new Utf8JsonReader(json, new() { MaxDepth = 32, AllowTrailingCommas = true, CommentHandling = JsonCommentHandling.Skip });
        try
        {
            reader.Read();
            reader.Skip();
            json = json[..(length = (int)reader.BytesConsumed)];
            return json.IndexOf("\"job"u8) < 0 && json.IndexOf("\"fio version\""u8) < 0 ? null
                : new(JsonSerializer.Deserialize<FioJson>(json, Json)!, messages);
        }
        catch (JsonException fault)
        {
            string reason = fault.Path is null ? fault.Message.Split(" LineNumber:")[0] : $"{Quote(fault.Path)} is not as fio writes it.";
            throw new UnreadableInputException(line + (int)(fault.LineNumber ?? 0), $"the JSON is damaged or cut short. {reason}", Remedy);
        }
        catch (Exception fault) when (fault is FormatException or InvalidOperationException)
        {
            throw new UnreadableInputException(line, $"in the report that starts here, {fault.Message}", Remedy);
        }
    }

    /// <summary>The next brace that a quoted key follows. Messages and shell prompts can hold other braces.</summary>
    private static int FindObject(byte[] bytes, int from)
    {
        for (int at = from; (at = Array.IndexOf(bytes, (byte)'{', at)) >= 0; at++)
        {
            if (bytes.AsSpan(at + 1).TrimStart(" \t\r\n"u8) is [(byte)'"', ..])
            {
                return at;
            }
        }

        return -1;
    }

    private static UnreadableInputException NoReport(string text) => Message.Match(text) is { Success: true } first
        ? new(1 + text.AsSpan(0, first.Index).Count('\n'), $"there is no JSON, only {Quote(first.Value)}.", Remedy)
        : new(1, "there is no JSON, and no message either.", Remedy);
}
