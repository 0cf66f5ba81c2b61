using System.Diagnostics;
using System.Runtime.InteropServices;
using Microsoft.Win32.SafeHandles;

namespace SsdBench.Windows;

public static class ProcessIo
{
    /// <summary>The bytes that a process has read and written so far; null if Windows does not say.</summary>
    public static long? CountBytes(Process process)
    {
        // IO_COUNTERS: the numbers of reads, writes and other requests, and then the bytes of each.
        long[] counters = new long[6];
        return GetProcessIoCounters(process.SafeHandle, counters) ? counters[3] + counters[4] : null;
    }

    [DllImport("kernel32.dll")]
    [return: MarshalAs(UnmanagedType.Bool)]
    private static extern bool GetProcessIoCounters(SafeProcessHandle process, [Out] long[] counters);
}
