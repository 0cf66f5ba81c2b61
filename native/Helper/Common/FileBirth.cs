using System;
using System.IO;
using System.Runtime.InteropServices;

namespace SsdBench;

public static class FileBirth
{
    private const int WorkingFolder = -100, BirthTime = 0x800;

    /// <summary>When a file was created, in a unit of the system's. 0 on a Linux file system that does not record it.</summary>
    public static long Ticks(string path)
    {
        if (!OperatingSystem.IsLinux())
        {
            return File.GetCreationTimeUtc(path).Ticks;
        }

        // On Linux, .NET's creation time is that of the last change.
        long[] fields = new long[32];
        bool known = statx(WorkingFolder, path, 0, BirthTime, fields) == 0 && (fields[0] & BirthTime) != 0;
        return known ? (fields[10] * 1_000_000_000) + (uint)fields[11] : 0;
    }

    [DllImport("libc", BestFitMapping = false)]
    private static extern int statx(int folder, [MarshalAs(UnmanagedType.LPStr)] string path, int flags, int mask, [Out] long[] fields);
}
