using System.ComponentModel;
using System.Diagnostics;
using System.Globalization;

namespace SsdBench.Store;

/// <summary>A file that names a running process. Ids are reused, so it holds the start time too.</summary>
public static class ProcessMark
{
    public static void Write(string path, Process process)
    {
        try
        {
            File.WriteAllText(path, FormattableString.Invariant($"{process.Id}\n{process.StartTime.ToUniversalTime().Ticks}"));
        }
        catch (Exception error) when (error is InvalidOperationException or Win32Exception)
        {
            // It has ended already.
        }
    }

    /// <summary>Null if that process has ended.</summary>
    public static Process? Find(string path)
    {
        string[] lines = File.Exists(path) ? File.ReadAllLines(path) : [];
        if (lines.Length != 2
            || !int.TryParse(lines[0], CultureInfo.InvariantCulture, out int id)
            || !long.TryParse(lines[1], CultureInfo.InvariantCulture, out long ticks))
        {
            return null;
        }

        try
        {
            // Linux derives start times from the boot time, which each reader works out a little differently.
            var process = Process.GetProcessById(id);
            return Math.Abs(process.StartTime.ToUniversalTime().Ticks - ticks) < 2 * TimeSpan.TicksPerSecond ? process : null;
        }
        catch (Exception error) when (error is ArgumentException or InvalidOperationException or Win32Exception)
        {
            return null;
        }
    }
}
