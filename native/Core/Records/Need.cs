namespace SsdBench;

/// <summary>Something that SsdBench needs from the computer, and the command that supplies it.</summary>
public sealed class Need
{
    public string Name { get; set; } = "";
    public bool Found { get; set; }

    /// <summary>False for what only adds a feature.</summary>
    public bool Required { get; set; }
    public string? NeededFor { get; set; }

    /// <summary>The version or path that was found.</summary>
    public string? Detail { get; set; }
    public string? Remedy { get; set; }
}
