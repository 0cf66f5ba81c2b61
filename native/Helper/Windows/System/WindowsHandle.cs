using System.Runtime.InteropServices;
using Microsoft.Win32.SafeHandles;
using static SsdBench.Windows.NativeMethods;

namespace SsdBench.Windows;

internal sealed unsafe class WindowsHandle : IWindowsHandle
{
    private static bool lacksPartialFlush;
    private readonly string path;

    public WindowsHandle(string path, uint access, uint flags)
    {
        this.path = path;
        const uint ShareAll = Codes.FILE_SHARE_READ | Codes.FILE_SHARE_WRITE | Codes.FILE_SHARE_DELETE;
        Handle = CreateFileW(Extend(path), access, ShareAll, 0, Codes.OPEN_EXISTING, flags, 0);
        Check(!Handle.IsInvalid, $"Opening {path}");
    }

    public SafeFileHandle Handle { get; }

    public byte[] Control(uint code, byte[] input, int outputSize)
    {
        byte[] output = new byte[outputSize];
        bool done = DeviceIoControl(
            Handle, code, input.Length > 0 ? input : null, input.Length, outputSize > 0 ? output : null, outputSize, out int returned, 0);
        Check(done, $"Request 0x{code:X}");
        return output[..Math.Min(returned, outputSize)];
    }

    public byte[] Read(long offset, int count)
    {
        // A disk is read without buffering, into memory that is aligned to its sectors.
        void* buffer = NativeMemory.AlignedAlloc((nuint)count, 4096);
        try
        {
            Check(SetFilePointerEx(Handle, offset, 0, 0), $"Seeking in {path}");
            Check(ReadFile(Handle, buffer, count, out int read, 0), $"Reading {path}");
            return new ReadOnlySpan<byte>(buffer, read).ToArray();
        }
        finally
        {
            NativeMemory.AlignedFree(buffer);
        }
    }

    public void Flush(bool driveCache)
    {
        if (driveCache || !TryPartialFlush())
        {
            Check(FlushFileBuffers(Handle), $"Flushing {path}");
        }
    }

    public void Dispose() => Handle.Dispose();

    // Lifts the limit of 260 characters.
    private static string Extend(string path) => path.Length < 248 || path.StartsWith(@"\\?\", StringComparison.Ordinal) ? path
        : path.StartsWith(@"\\", StringComparison.Ordinal) ? @"\\?\UNC" + path[1..] : @"\\?\" + System.IO.Path.GetFullPath(path);

    // False only where the call is not on offer. A fault is not tried again: the second flush might hide data that the first one lost.
    private bool TryPartialFlush()
    {
        nint* statusBlock = stackalloc nint[2];
        try
        {
            int status = lacksPartialFlush ? 1 : NtFlushBuffersFileEx(Handle, Codes.FLUSH_FLAGS_NO_SYNC, 0, 0, statusBlock);
            if (status < 0 && Failure(RtlNtStatusToDosError(status), $"Flushing {path}") is var error && !VolumeDevice.IsRefusal(error))
            {
                throw error;
            }

            return status == 0;
        }
        catch (EntryPointNotFoundException)
        {
            lacksPartialFlush = true;
            return false;
        }
    }
}
