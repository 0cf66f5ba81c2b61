using System.Runtime.InteropServices;
using Microsoft.Win32.SafeHandles;
using static SsdBench.Windows.Codes;
using static SsdBench.Windows.NativeMethods;

namespace SsdBench.Windows;

// VHDX images. The Virtual Disk API is part of every edition, and needs no Hyper-V.
public sealed unsafe partial class WindowsSystem
{
    private static VIRTUAL_STORAGE_TYPE Vhdx =>
        new() { DeviceId = VIRTUAL_STORAGE_TYPE_DEVICE_VHDX, VendorId = new("ec984aec-a0f9-47e9-901f-71415a66345b") };

    public void CreateImage(string path, long sizeBytes)
    {
        var parameters = new CREATE_VIRTUAL_DISK_PARAMETERS { Version = CREATE_VIRTUAL_DISK_VERSION_2, Version2__MaximumSize = sizeBytes };
        Check(CreateVirtualDisk(Vhdx, path, VIRTUAL_DISK_ACCESS_NONE, 0, 0, 0, parameters, 0, out SafeFileHandle image),
            $"Creating {path}");
        image.Dispose();
    }

    public string AttachImage(string path)
    {
        using SafeFileHandle image = OpenImage(path, VIRTUAL_DISK_ACCESS_ATTACH_RW | VIRTUAL_DISK_ACCESS_GET_INFO);
        const uint Flags = ATTACH_VIRTUAL_DISK_FLAG_NO_DRIVE_LETTER | ATTACH_VIRTUAL_DISK_FLAG_PERMANENT_LIFETIME;
        Check(AttachVirtualDisk(image, 0, Flags, 0, 0, 0), $"Attaching {path}");
        char[] disk = new char[260];
        int size = disk.Length * sizeof(char);
        Check(GetVirtualDiskPhysicalPath(image, ref size, disk), $"Finding the disk of {path}");
        return Text(disk);
    }

    public void DetachImage(string path)
    {
        using SafeFileHandle image = OpenImage(path, VIRTUAL_DISK_ACCESS_DETACH);
        Check(DetachVirtualDisk(image, 0, 0), $"Detaching {path}");
    }

    public ImageLocation[] LocateImages(string diskPath)
    {
        using var disk = new WindowsHandle(diskPath, IsElevated ? GENERIC_READ : 0, 0);
        const int Size = 1 << 18;
        fixed (byte* buffer = new byte[Size])
        {
            var answer = (STORAGE_DEPENDENCY_INFO*)buffer;
            answer->Version = STORAGE_DEPENDENCY_INFO_VERSION_2;
            const uint Flags = GET_STORAGE_DEPENDENCY_FLAG_HOST_VOLUMES | GET_STORAGE_DEPENDENCY_FLAG_DISK_HANDLE;
            Check(GetStorageDependencyInformation(disk.Handle, Flags, Size, answer, out _), "Finding the image of a virtual disk");
            return new ReadOnlySpan<STORAGE_DEPENDENCY_INFO_TYPE_2>(&answer->Version2Entries, answer->NumberEntries).ToArray()
                .OrderBy(entry => entry.AncestorLevel)
                .Select(entry => new ImageLocation(
                    $"{Marshal.PtrToStringUni(entry.HostVolumeName)}", $"{Marshal.PtrToStringUni(entry.DependentVolumeRelativePath)}"))
                .ToArray();
        }
    }

    private static SafeFileHandle OpenImage(string path, uint access)
    {
        Check(OpenVirtualDisk(Vhdx, path, access, 0, 0, out SafeFileHandle image), $"Opening {path}");
        return image;
    }
}
