using System.Text;
using System.Text.RegularExpressions;

namespace SsdBench.Linux;

/// <summary>One line of /proc/self/mountinfo. <paramref name="Device"/> is major:minor.</summary>
public sealed record Mount(string Device, string Root, string Path, string Type, string Source, string[] Options);

/// <summary>The files of /sys and /proc, where a file may be absent, unreadable or gone a moment later.</summary>
public static class KernelFiles
{
    public static string? Read(string path) => OrNull(() => File.Exists(path) ? File.ReadAllText(path).Trim() : null);

    /// <summary>Empty if it cannot be read. The size that sysfs gives for a binary file is only a limit.</summary>
    public static byte[] ReadBytes(string path) => OrNull(() =>
    {
        using var bytes = new MemoryStream();
        using FileStream file = File.OpenRead(path);
        file.CopyTo(bytes);
        return bytes.ToArray();
    }) ?? [];

    /// <summary>Null if the kernel took the value; else why not.</summary>
    public static string? Write(string path, string value)
    {
        try
        {
            using var file = new FileStream(path, FileMode.Open, FileAccess.Write, FileShare.ReadWrite, bufferSize: 0);
            file.Write(Encoding.ASCII.GetBytes(value));
            return null;
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            return error.Message;
        }
    }

    public static string[] List(string folder, string pattern) =>
        OrNull(() => Directory.Exists(folder) ? Directory.GetFileSystemEntries(folder, pattern).Order(StringComparer.Ordinal).ToArray() : null) ?? [];

    /// <summary>Where a link such as /proc/1/cwd points, without following it.</summary>
    public static string? LinkTarget(string path) => OrNull(() => new FileInfo(path).LinkTarget);

    public static Mount[] ReadMounts() => [.. File.ReadAllLines("/proc/self/mountinfo").Select(ParseMount)];

    public static Mount ParseMount(string line)
    {
        string[] fields = line.Split(' ');
        int dash = Array.IndexOf(fields, "-", 6);
        string[] options = $"{fields[5]},{fields[dash + 3]}".Split(',');
        return new Mount(fields[2], Unescape(fields[3]), Unescape(fields[4]), fields[dash + 1], Unescape(fields[dash + 2]), options);
    }

    /// <summary>The kernel writes a space in a path as \040.</summary>
    public static string Unescape(string text) =>
        text.Contains('\\') ? Regex.Replace(text, @"\\([0-7]{3})", match => ((char)Convert.ToInt32(match.Groups[1].Value, 8)).ToString()) : text;

    private static T? OrNull<T>(Func<T?> read) where T : class
    {
        try
        {
            return read();
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            return null;
        }
    }
}
