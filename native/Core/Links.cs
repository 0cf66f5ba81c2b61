using System.Globalization;
using System.Text.RegularExpressions;

namespace SsdBench;

/// <summary>What the name of a link says.</summary>
public static class Links
{
    /// <summary>
    /// The most that a link can carry one way, in MB/s, from its line rate and encoding; null for what is no link.
    /// Thunderbolt stands for every generation, so it has the bound of the fastest: PCIe 4.0 x4.
    /// </summary>
    public static double? HardBoundMBps(string? link) => link is null ? null : Factor.Link.Canonical(link) switch
    {
        "Usb2" => 13 * 512 * 8000 / 1e6,
        "UsbGen1" => 5000 * 8.0 / 10 / 8,
        "UsbGen2" => 10000 * 128.0 / 132 / 8,
        "UsbGen2x2" => 20000 * 128.0 / 132 / 8,
        "Thunderbolt" => HardBoundMBps("Pcie4x4"),
        ['S', 'a', 't', 'a', .. var speed] => double.Parse(speed, CultureInfo.InvariantCulture),
        ['P', 'c', 'i', 'e', var generation, 'x', .. var lanes] => PcieLane(generation - '0') * int.Parse(lanes, CultureInfo.InvariantCulture),
        _ => null,
    };

    internal static string? OtherLevel(string key) =>
        key == "USB4" ? "Thunderbolt" : Regex.IsMatch(key, "^PCIE[1-7]X(1|2|4|8|16)$") ? $"Pcie{key[4]}x{key[6..]}" : null;

    /// <summary>The link may have the user's name for the port after it, in brackets.</summary>
    internal static string? InWords(string link) => link switch
    {
        _ when link.Split(" (", 2) is [var name, var port] => $"{Factor.Link.InWords(name)} ({port}",
        _ when Factor.Link.Canonical(link) != link => null,
        "Usb2" => "USB 2",
        ['U', 's', 'b', 'G', 'e', 'n', .. var generation] => $"USB Gen {generation}",
        ['S', 'a', 't', 'a', .. var speed] => $"SATA {speed}",
        ['P', 'c', 'i', 'e', var generation, .. var lanes] => $"PCIe {generation}.0 {lanes}",
        _ => null,
    };

    private static double PcieLane(int generation) => generation switch
    {
        <= 2 => 250 * generation,
        <= 5 => 1000 * Math.Pow(2, generation - 3) * 128 / 130,
        _ => 1000 * Math.Pow(2, generation - 3),
    };
}
