namespace SsdBench;

public static class FileBirth
{
    /// <summary>When a file was created, in a unit of the system's. On Linux, .NET gives the time of the last change instead.</summary>
    public static long Ticks(string path) => OperatingSystem.IsLinux() ? Linux.Libc.GetBirthNanoseconds(path) : File.GetCreationTimeUtc(path).Ticks;
}
