namespace SsdBench.Analysis;

/// <summary>The level of each factor but the drive. Equal levels are equal, so they can key a group.</summary>
internal sealed record Levels
{
    private static readonly Factor[] Factors = Array.FindAll(Factor.All, factor => factor != Factor.Drive);
    private readonly string?[] items;

    public Levels(Func<Factor, string?> levelOf) => items = Array.ConvertAll(Factors, factor => levelOf(factor));

    public static Levels None { get; } = new(_ => null);

    public string? Link => this[Factor.Link];
    public string? LinkLabel => this[Factor.LinkLabel];
    public string? FileSystem => this[Factor.FileSystem];
    public string? RemovalPolicy => this[Factor.RemovalPolicy];
    public string? WriteCache => this[Factor.WriteCache];
    public string? BufferFlush => this[Factor.BufferFlush];
    public string? Fill => this[Factor.Fill];

    public string? this[Factor factor] => Array.IndexOf(Factors, factor) is >= 0 and var at ? items[at] : null;

    public static Levels Of(Measurement row) => new(factor => factor.Read(row));

    public static bool IsKnown(string? level) => level is not (null or Axis.Unknown or Axis.NotAvailable or "None");

    public Levels With(Factor changed, string? level) => new(factor => factor == changed ? level : this[factor]);

    /// <summary>What must be equal on both sides when this factor is compared.</summary>
    public Levels Without(Factor compared) => new(factor => factor == compared || Follows(factor, compared) ? null : this[factor]);

    /// <summary>With null for every way of saying that a level is not known.</summary>
    public Levels Key() => new(factor => factor != Factor.LinkLabel && this[factor] is Axis.Unknown or Axis.NotAvailable ? null : this[factor]);

    public double BaselineRank(Factor factor) => factor.BaselineRank(this[factor]);

    /// <summary>One level for a short label; null where it is not known.</summary>
    public string? Label(Factor factor) => factor == Factor.Link && LinkLabel is not null ? (IsKnown(Link) ? $"{Link} ({LinkLabel})" : LinkLabel)
        : !IsKnown(this[factor]) ? null
        : factor.ShortName is null ? this[factor]
        : $"{factor.ShortName} {this[factor]}";

    /// <summary>One level for a sentence; empty where it is not known.</summary>
    public string InWords(Factor factor) => Label(factor) is { } label ? factor.InWords(factor == Factor.Link ? label : this[factor]) : "";

    public bool Equals(Levels? other) => other is not null && items.AsSpan().SequenceEqual(other.items);

    public override int GetHashCode() => items.Aggregate(0, HashCode.Combine);

    /// <summary>A policy brings its own cache settings, and another link or drive may be on another port.</summary>
    private static bool Follows(Factor factor, Factor compared) => compared == Factor.RemovalPolicy
        ? factor.Kind == FactorKind.CacheSetting
        : factor == Factor.LinkLabel && (compared == Factor.Link || compared == Factor.Drive);
}
