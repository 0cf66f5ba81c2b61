using System.Collections.Specialized;
using System.Diagnostics;

namespace SsdBench.Windows;

/// <summary>Facts about the computer that bear on a result. Each has a thread of its own, and one that fails or is late is null.</summary>
public static class HostProbe
{
    private static readonly Dictionary<Guid, string> Plans = new()
    {
        [new("381b4222-f694-41f0-9685-ff5bb260df2e")] = "Balanced",
        [new("8c5e7fda-e8bf-4a96-9a85-a6e23a8c635c")] = "High performance",
        [new("a1841308-3541-4fab-bc81-f71556f20b4a")] = "Power saver",
        [new("e9a42b02-d5df-448d-aa00-03f14749eb61")] = "Ultimate performance",
    };

    public static OrderedDictionary Read(IWindowsSystem system, TimeSpan limit)
    {
        uint Setting(string subgroup, string setting) =>
            system.ReadPowerSetting(new(subgroup), new(setting), Power(system).ACLineStatus == 0);

        return Within(limit,
            ("Processor",
                () => system.ReadRegistry(@"HARDWARE\DESCRIPTION\System\CentralProcessor\0", "ProcessorNameString")?.Lines[0].Trim()),
            ("PowerPlan", () => system.ReadPowerScheme() is var plan && Plans.TryGetValue(plan, out string? name) ? name : $"{plan}"),
            ("OnBattery", () => Power(system).ACLineStatus switch { 0 => true, 1 => false, _ => null }),
            ("BatteryPercent", () => Power(system) is { BatteryFlag: < 128, BatteryLifePercent: <= 100 } power
                ? (int)power.BatteryLifePercent : null),
            ("UsbSelectiveSuspend", () => Setting("2a737441-1930-4402-8d77-b2bebba308a3", "48e6b7a6-50f5-4782-a5d4-53bb8f07e226") != 0),
            ("DiskIdleSeconds", () => Setting("0012ee47-9041-4b5d-9b77-535fba8b1442", "6738e2c4-e8a5-4a42-b16a-e040e769756e")),
            ("PcieLinkPowerSaving", () => Setting("501a4d13-42af-4429-9fd1-a8218c268e20", "ee12f906-d277-404b-b6da-e5fa1a576df5") != 0),
            ("Antivirus", () => Antivirus(system)),
            ("BitLocker", () => BitLocker(system)));
    }

    /// <summary>A mounted volume's BitLocker state in a word or two; null if the shell does not say in time.</summary>
    public static string? ReadBitLocker(IWindowsSystem system, string mountPath, TimeSpan limit) =>
        (string?)Within(limit, ("State", () => BitLockerState(system, mountPath)))[0];

    private static SYSTEM_POWER_STATUS Power(IWindowsSystem system) => Bytes.Read<SYSTEM_POWER_STATUS>(system.ReadPowerStatus());

    // Security Center's own list, read without WMI. Windows Server has none, so there the Defender service stands in.
    private static string? Antivirus(IWindowsSystem system)
    {
        const string Providers = @"SOFTWARE\Microsoft\Security Center\Provider\Av";
        string[] products = (system.ListRegistryKeys(Providers) ?? []).Select(id => $@"{Providers}\{id}").Select(key =>
            system.ReadRegistry(key, "DISPLAYNAME")?.Lines.FirstOrDefault()
            + ((system.ReadRegistry(key, "STATE")?.Number & 0xF000) switch { 0x1000 => ": on", null => "", _ => ": off" })).ToArray();
        return products.Length > 0 ? string.Join("; ", products)
            : Process.GetProcessesByName("MsMpEng").Length > 0 ? "Microsoft Defender: running" : null;
    }

    private static string? BitLocker(IWindowsSystem system)
    {
        string[] states = system.ListVolumes().SelectMany(volume => system.ListMountPaths(volume).Take(1)).Order(StringComparer.Ordinal)
            .Select(path => BitLockerState(system, path) is { } state ? $"{path} {state}" : null).OfType<string>().ToArray();
        return states.Length > 0 ? string.Join("; ", states) : null;
    }

    private static string? BitLockerState(IWindowsSystem system, string mountPath) => system.ReadBitLockerProtection(mountPath) switch
    {
        null => null,
        0 or 2 => "off",
        1 => "on",
        3 => "encrypting",
        4 => "decrypting",
        5 => "suspended",
        6 => "locked",
        8 => "waiting for activation",
        var other => $"state {other}",
    };

    private static OrderedDictionary Within(TimeSpan limit, params (string Name, Func<object?> Read)[] probes)
    {
        var values = new object?[probes.Length];
        Thread[] threads =
            probes.Select((probe, index) => new Thread(() => values[index] = OrNull(probe.Read)) { IsBackground = true }).ToArray();
        foreach (Thread thread in threads)
        {
            // The shell's objects live in a single-threaded apartment.
            thread.TrySetApartmentState(ApartmentState.STA);
            thread.Start();
        }

        var clock = Stopwatch.StartNew();
        var facts = new OrderedDictionary(StringComparer.OrdinalIgnoreCase);
        for (int index = 0; index < probes.Length; index++)
        {
            facts[probes[index].Name] =
                threads[index].Join((int)Math.Max(0, (limit - clock.Elapsed).TotalMilliseconds)) ? values[index] : null;
        }

        return facts;
    }

    // An exception that left its thread would end the process.
    private static object? OrNull(Func<object?> read)
    {
        try
        {
            return read();
        }
        catch (Exception)
        {
            return null;
        }
    }
}
