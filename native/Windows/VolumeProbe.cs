using System;
using System.Collections.Generic;
using System.ComponentModel;
using System.IO;
using System.Linq;
using static SsdBench.Windows.Codes;

namespace SsdBench.Windows;

/// <summary>The probe for one folder. It holds no handle, so it never stands in the way of a dismount.</summary>
public sealed class VolumeProbe : IVolumeProbe
{
    private readonly IWindowsSystem system;
    private readonly VolumeDevice? volume;
    private readonly Disk? disk;

    public VolumeProbe(IWindowsSystem system, string folder)
    {
        this.system = system;
        volume = system.Locate(folder).Volume is { } name ? new(system, name) : null;

        // The disks of a mirror would count each byte twice, so a volume on several disks gets no counters.
        if (Disk.Optional(() => volume?.GetExtents())?.Select(extent => extent.DiskNumber).Distinct().ToArray() is [var number])
        {
            // The first request switches the counting on.
            var candidate = new Disk(system, $@"\\.\PhysicalDrive{number}");
            disk = candidate.GetCounters() is null ? null : candidate;
        }
    }

    public DeviceCounters? ReadCounters() => disk?.GetCounters();

    /// <summary>
    /// One flush of the volume where that is allowed. Otherwise each file and folder, and the drive's cache once at the end.
    /// </summary>
    public void Flush(IReadOnlyList<string> files)
    {
        if (volume?.TryFlush() == true || files.Count == 0)
        {
            return;
        }

        foreach (string file in files.SkipLast(1))
        {
            FlushFile(file, driveCache: false);
        }

        foreach (string folder in files.Select(Path.GetDirectoryName).OfType<string>().Distinct())
        {
            try
            {
                using IWindowsHandle handle = system.Open(folder, FILE_APPEND_DATA, FILE_FLAG_BACKUP_SEMANTICS);
                handle.Flush(driveCache: false);
            }
            catch (Win32Exception error) when (VolumeDevice.IsRefusal(error))
            {
                // A share cannot flush a folder. The flush of a file carries its own entry with it.
            }
        }

        FlushFile(files[^1], driveCache: true);
    }

    /// <summary>When a file's only handle is an unbuffered one, the file system discards its cached pages.</summary>
    public void DropCache(IReadOnlyList<string> files)
    {
        foreach (string file in files)
        {
            OpenPatiently(file, GENERIC_READ, FILE_FLAG_NO_BUFFERING).Dispose();
        }
    }

    public void Dispose()
    {
    }

    private void FlushFile(string file, bool driveCache)
    {
        using IWindowsHandle handle = OpenPatiently(file, GENERIC_WRITE, 0);
        handle.Flush(driveCache);
    }

    // A virus scanner or the indexer may hold a file that was just closed.
    private IWindowsHandle OpenPatiently(string file, uint access, uint flags)
    {
        for (int attempt = 0; ; attempt++)
        {
            try
            {
                return system.Open(file, access, flags);
            }
            catch (Win32Exception error) when (error.NativeErrorCode == ERROR_SHARING_VIOLATION && attempt < 500)
            {
                system.Wait(10);
            }
        }
    }
}
