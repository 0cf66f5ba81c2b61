using System.Text.RegularExpressions;

namespace SsdBench.Reader.Text;

/// <summary>A written unit, as a multiple of MB/s, IOPS, s or B.</summary>
internal sealed record Unit(string Name, string Base, decimal Factor)
{
    public const string Rate = @"[kmg]i?(?:bits?|bytes?|b)(?:/sec|/s|ps)(?![a-z])";
    private const string Iops = "(?<![a-z])k? ?iops", Other = @"[nu\u00B5\u03BCm]?s(?:ecs?)?|(?:second|minute|min|hour)s?|[kmgt](?:i?b)?|b|%|\u00B0C";
    private const RegexOptions AnyCase = RegexOptions.IgnoreCase | RegexOptions.CultureInvariant;

    private static readonly Regex Whole = new($@"^(?:(?<rate>{Rate})|(?<iops>{Iops})|{Other})\z", AnyCase);
    private static readonly Regex InHeading = new($@"{Rate}|{Iops}|(?<=[(\[]|[a-z,] )(?<!\bper )(?:{Other})(?=[)\]]?\s*\z)", AnyCase);
    private static readonly Regex OtherRate = new(@"(?<!(?-i:MB) ?)(/ ?|\bper )s(ec(ond)?)?\b|(/ ?|\bper )(min(ute)?|h(r|our)?|day)\b"
        + @"|(?<![a-z])(?!MB[/_]s(ek)?\b)[kmg]i?b[/_][a-z]{1,3}\b|\u0411/", AnyCase);
    private static readonly Regex Multiple = new(@"[x\u00D7] ?1[,. ]?000|\bthousands?\b|\(k\)", AnyCase);

    /// <summary>As in Mb/s and Mbps. A unit that is all in lower case shows nothing, and is bytes.</summary>
    public bool IsBits => Base == "MB/s" && (Name.Contains("bit", StringComparison.OrdinalIgnoreCase)
        || (char.IsUpper(Name[0]) && Name.Contains('b') && !Name.Contains("byte", StringComparison.OrdinalIgnoreCase)));

    /// <summary>For a warning, since people often write bits and mean bytes.</summary>
    public string BitsRemark => $"Figures in {Name} are bits, and were divided by 8. If bytes are meant, write the unit like MB/s";

    public static Unit? Parse(string text)
    {
        if (text.Length > 12 || Whole.Match(text = text.Trim()) is not { Success: true, Groups: var parts })
        {
            return null;
        }

        string lower = text.ToLowerInvariant();
        int power = "kmgt".IndexOf(lower[0]) + 1;
        Unit unit = lower switch
        {
            _ when parts["rate"].Success => new(text, "MB/s", (decimal)Math.Pow(lower[1] == 'i' ? 1024 : 1000, power) / 1_000_000),
            _ when parts["iops"].Success => new(text, "IOPS", power > 0 ? 1000 : 1),
            ['s' or 'h', ..] or ['m', 'i', 'n', ..] => new(text, "s", lower[0] switch { 'h' => 3600, 'm' => 60, _ => 1 }),
            [var prefix, 's', ..] => new(text, "s", prefix switch { 'm' => 1e-3m, 'n' => 1e-9m, _ => 1e-6m }),
            "%" or "\u00B0c" => new(text, text.ToUpperInvariant(), 1),
            _ => new(text, "B", 1L << (10 * power)),
        };
        return unit.IsBits ? unit with { Factor = unit.Factor / 8 } : unit;
    }

    /// <summary>The unit in a heading such as "Read (MB/s)", and the heading without it.</summary>
    public static (Unit? Unit, string Stem) Split(string heading) =>
        InHeading.Match(heading) is { Success: true } found ? (Parse(found.Value), heading.Remove(found.Index, found.Length)) : (null, heading);

    /// <summary>As in "Copy (MB/min)", "files/s" or "IOPS x1000", whose figures must not pass for MB/s or IOPS.</summary>
    public static bool IsUnknownRate(string heading) =>
        Split(heading).Unit is { } unit ? unit.Base is "MB/s" or "IOPS" && Multiple.IsMatch(heading) : OtherRate.IsMatch(heading);

    /// <summary>Works in decimals, so that 1.05 GB/s is exactly 1050 MB/s.</summary>
    public double Convert(double value, decimal toFactor = 1) =>
        Factor == toFactor ? value : Math.Abs(value) < 1e15 ? (double)((decimal)value * Factor / toFactor) : value * (double)(Factor / toFactor);
}
