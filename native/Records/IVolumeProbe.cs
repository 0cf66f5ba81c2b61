using System;
using System.Collections.Generic;

namespace SsdBench;

/// <summary>Bytes that the system has moved to and from a device since some earlier time.</summary>
public readonly record struct DeviceCounters(long ReadBytes, long WriteBytes);

/// <summary>What an engine may know and do about the volume under its folder. Each platform supplies one.</summary>
public interface IVolumeProbe : IDisposable
{
    /// <summary>Null where the system has no counters for this folder. Cheap enough to call between two clocks.</summary>
    DeviceCounters? ReadCounters();

    /// <summary>Returns when these closed files, and their folder entries, are on the drive. Throws if that failed.</summary>
    void Flush(IReadOnlyList<string> files);

    /// <summary>Makes the next read of these flushed, closed files come from the drive.</summary>
    void DropCache(IReadOnlyList<string> files);
}
