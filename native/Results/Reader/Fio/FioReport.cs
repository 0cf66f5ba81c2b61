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

    /// <summary>A brace that a quoted key follows. Messages and shell prompts can hold other braces.</summary>
    private static readonly Regex Start = new(@"\{[ \t\r\n]*""");
    private static readonly Regex Message = new(@"^(?!note:)[ \t]*\S.*", RegexOptions.Multiline);
    private static readonly Regex NotANumber = new(@"(:\s{0,4})(?<=""\s{0,4}:\s{0,4})-?(nan(\(ind\))?|inf)(?=\s{0,40}[,}])");

    public static bool Recognizes(string text) => Marker.IsMatch(text);

    public static List<Measurement> Read(string text)
    {
        // C's printf spells a division by zero in a way that JSON has no word for.
        text = NotANumber.Replace(text, "$1null");
        ReadOnlySpan<byte> rest = Encoding.UTF8.GetBytes(text);
        List<FioRun> runs = [];
        int end = 0, line = 1;
        for (Match start = Start.Match(text); start.Success; start = Start.Match(text, end))
        {
            string messages = text[end..start.Index];
            rest = rest[Encoding.UTF8.GetByteCount(messages)..];
            line += messages.AsSpan().Count('\n');
            if (ReadRun(rest, messages, line, out int length) is { } run)
            {
                runs.Add(run);
            }

            (line, end) = (line + rest[..length].Count((byte)'\n'), start.Index + Encoding.UTF8.GetCharCount(rest[..length]));
            rest = rest[length..];
        }

        // Of running totals, the last counts.
        return runs.Count == 0 ? throw NoReport(text)
            : Recognizes(text[end..]) ? throw new UnreadableInputException(line, "the JSON ends here, but more of it follows.", Remedy)
            : [.. runs.Where((run, at) => runs.ElementAtOrDefault(at + 1)?.Continues(run) != true).SelectMany(run => run.Rows)];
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

    private static UnreadableInputException NoReport(string text) => Message.Match(text) is { Success: true } first
        ? new(1 + text.AsSpan(0, first.Index).Count('\n'), $"there is no JSON, only {Quote(first.Value)}.", Remedy)
        : new(1, "there is no JSON, and no message either.", Remedy);
}
