using System.Globalization;
using System.Text.RegularExpressions;

namespace SsdBench;

/// <summary>What the name of a block workload says, as in random-mixed60-4k-q32t8-buffered.</summary>
public sealed record BlockShape(bool IsRandom, int WritePercent, long BlockBytes, int QueueDepth, int Threads, string IoMode)
{
    private const int UsualMix = 30;

    private static readonly Regex Rule = new(
        "^(seq|random)-(read|write|mixed([0-9]{1,3})?)-([0-9]{1,7})([bkm]?)-q([0-9]{1,5})t([0-9]{1,4})(-buffered|-writethrough)?\\z",
        RegexOptions.IgnoreCase | RegexOptions.CultureInvariant);

    /// <summary>Null if the name does not follow the rule.</summary>
    public static BlockShape? Parse(string? name)
    {
        if (name is null || Rule.Match(name.ToLowerInvariant()) is not { Success: true, Groups: var parts })
        {
            return null;
        }

        int Number(int part) => int.Parse(parts[part].Value, CultureInfo.InvariantCulture);
        int writes = parts[2].Value switch { "read" => 0, "write" => 100, "mixed" => UsualMix, _ => Number(3) };
        long unit = parts[5].Value switch { "m" => 1 << 20, "k" => 1 << 10, _ => 1 };
        string mode = parts[8].Value switch { "-buffered" => "Buffered", "-writethrough" => "WriteThrough", _ => "Unbuffered" };
        var shape = new BlockShape(parts[1].Value == "random", writes, Number(4) * unit, Number(6), Number(7), mode);
        return shape is { WritePercent: <= 100, BlockBytes: > 0, QueueDepth: > 0, Threads: > 0 } ? shape : null;
    }

    /// <summary>The one name of this shape.</summary>
    public override string ToString()
    {
        FormattableString name = $"{(IsRandom ? "random" : "seq")}-{Direction()}-{Block()}-q{QueueDepth}t{Threads}";
        return FormattableString.Invariant(name) + (IoMode == "Unbuffered" ? "" : "-" + IoMode.ToLowerInvariant());
    }

    private string Direction() => WritePercent switch { 0 => "read", 100 => "write", UsualMix => "mixed", _ => $"mixed{WritePercent}" };

    private string Block() =>
        BlockBytes % (1 << 20) == 0 ? $"{BlockBytes >> 20}m" : BlockBytes % 1024 == 0 ? $"{BlockBytes >> 10}k" : $"{BlockBytes}b";
}
