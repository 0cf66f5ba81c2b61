using System.Runtime.InteropServices;
using static SsdBench.Windows.Codes;
using static SsdBench.Windows.NativeMethods;

namespace SsdBench.Windows;

// Volumes and where they are mounted.
public sealed partial class WindowsSystem
{
    private const int LongestPath = 32768;

    public string[] ListVolumes()
    {
        char[] name = new char[64];
        nint search = FindFirstVolumeW(name, name.Length);
        Check(search != -1, "Listing volumes");
        try
        {
            var volumes = new List<string>();
            do
            {
                volumes.Add(Text(name).TrimEnd('\\'));
            }
            while (FindNextVolumeW(search, name, name.Length));

            Check(Marshal.GetLastPInvokeError() == ERROR_NO_MORE_FILES, "Listing volumes");
            return [.. volumes];
        }
        finally
        {
            FindVolumeClose(search);
        }
    }

    public string[] ListMountPaths(string volume)
    {
        char[] paths = new char[LongestPath];
        Check(GetVolumePathNamesForVolumeNameW(volume + '\\', paths, paths.Length, out _), $"Finding where {volume} is mounted");
        return new string(paths).Split('\0', StringSplitOptions.RemoveEmptyEntries);
    }

    public string[] ListRoot(string volume) =>
        new DirectoryInfo(volume + '\\').EnumerateFileSystemInfos().Select(entry => entry.Name).ToArray();

    public FileSystemFacts ReadFileSystem(string root)
    {
        (char[] label, char[] name) = (new char[261], new char[261]);
        Check(GetVolumeInformationW(root, label, label.Length, out uint serial, 0, 0, name, name.Length), $"Reading the file system of {root}");
        Check(GetDiskFreeSpaceExW(root, out long available, out long total, out _), $"Reading the free space of {root}");
        Check(GetDiskFreeSpaceW(root, out uint sectors, out uint sectorBytes, out _, out _), $"Reading the cluster size of {root}");
        return new(Text(name), Text(label), serial, total, available, (long)sectors * sectorBytes);
    }

    public PathLocation Locate(string path)
    {
        (char[] root, char[] volume) = (new char[LongestPath], new char[64]);
        Check(GetVolumePathNameW(Disk.OrDefault(() => FinalPath(path)) ?? path, root, root.Length), $"Finding the volume of {path}");
        return new(Text(root), GetVolumeNameForVolumeMountPointW(Text(root), volume, volume.Length) ? Text(volume).TrimEnd('\\') : null);
    }

    public uint ReadUsedLetters() => GetLogicalDrives();

    public void AddMountPath(string mountPath, string volume) =>
        Check(SetVolumeMountPointW(mountPath, volume + '\\'), $"Mounting at {mountPath}");

    public void RemoveMountPath(string mountPath) => Check(DeleteVolumeMountPointW(mountPath), $"Removing {mountPath}");

    private static string FinalPath(string path)
    {
        using var opened = new WindowsHandle(path, 0, FILE_FLAG_BACKUP_SEMANTICS);
        char[] buffer = new char[LongestPath];
        Check(GetFinalPathNameByHandleW(opened.Handle, buffer, buffer.Length, 0) > 0, $"Resolving {path}");
        return Text(buffer) switch
        {
            ['\\', '\\', '?', '\\', 'U', 'N', 'C', .. var share] => '\\' + share,
            ['\\', '\\', '?', '\\', _, ':', ..] local => local[4..],
            var other => other,
        };
    }
}
