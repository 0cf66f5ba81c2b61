using System.ComponentModel;
using System.Diagnostics;
using System.Globalization;

namespace SsdBench.Engine;

/// <summary>The event of DiskSpd's -yp. Setting it makes DiskSpd finish its requests, print its report and end.</summary>
public sealed class DiskSpdStop : IDisposable
{
    private const int PollMilliseconds = 5;

    /// <summary>DiskSpd rounds its time to 0.01 s, which is 2.5% of this.</summary>
    private static readonly TimeSpan ShortestRun = TimeSpan.FromSeconds(0.2);

    private readonly EventWaitHandle signal;
    private readonly ManualResetEventSlim ended = new();
    private readonly Stopwatch clock = new();
    private Thread? watcher;

    public DiskSpdStop() => signal = new EventWaitHandle(false, EventResetMode.ManualReset, OperatingSystem.IsWindows() ? Name : null);

    public string Name { get; } = $"SsdBench{Guid.NewGuid():N}";

    /// <summary>The event was set because nearly all the bytes had been moved.</summary>
    public bool WasCovered { get; private set; }

    /// <summary>From the first requests until this was disposed. Null where the process was not watched.</summary>
    public double? BusySeconds => clock.ElapsedTicks > 0 ? clock.Elapsed.TotalSeconds : null;

    public void Set() => signal.Set();

    /// <summary>
    /// DiskSpd cannot stop after a number of bytes, so this watches the I/O counters of the process that the file will name.
    /// Where the system keeps no such counters, the run simply takes its full time.
    /// </summary>
    public void SetAfter(long bytes, string pidFile, Func<Process, long?> readCounter)
    {
        if (OperatingSystem.IsWindows())
        {
            watcher = new Thread(() => WatchProcess(bytes, pidFile, readCounter)) { IsBackground = true, Priority = ThreadPriority.AboveNormal };
            watcher.Start();
        }
    }

    /// <summary>Returns once the event is set, or once the counter gives null.</summary>
    public void Watch(long bytes, Func<long?> readCounter)
    {
        // A program reads a little as it starts. The clock must not run before the test does.
        long underWay = Math.Min(bytes, 1 << 20), last = 0, largestStep = 0;
        while (!ended.Wait(PollMilliseconds) && readCounter() is { } moved)
        {
            if (moved >= underWay)
            {
                clock.Start();
            }

            // Past the end, DiskSpd starts over at the speed of memory, and a poll can be 16 ms late. So it is stopped just before.
            (largestStep, last) = (Math.Max(largestStep, moved - last), moved);
            if (moved + Math.Min(2 * largestStep, bytes / 4) >= bytes && clock.Elapsed >= ShortestRun)
            {
                WasCovered = true;
                Set();
                return;
            }
        }
    }

    public void Dispose()
    {
        ended.Set();
        watcher?.Join();
        clock.Stop();
        signal.Dispose();
        ended.Dispose();
    }

    private void WatchProcess(long bytes, string pidFile, Func<Process, long?> readCounter)
    {
        int? id = null;
        while (id is null && !ended.Wait(PollMilliseconds))
        {
            id = ReadProcessId(pidFile);
        }

        try
        {
            using var process = id is null ? null : Process.GetProcessById(id.Value);
            if (process is not null)
            {
                Watch(bytes, () => readCounter(process));
            }
        }
        catch (Exception error) when (error is ArgumentException or InvalidOperationException or Win32Exception)
        {
            // It has ended already.
        }
    }

    /// <summary>Shares the file in every way, so that its owner can write and delete it meanwhile.</summary>
    private static int? ReadProcessId(string pidFile)
    {
        try
        {
            var file = new FileStream(pidFile, FileMode.Open, FileAccess.Read, FileShare.ReadWrite | FileShare.Delete);
            using var reader = new StreamReader(file);
            string[] lines = reader.ReadToEnd().Split('\n');
            return lines is [var first, _] && int.TryParse(first, CultureInfo.InvariantCulture, out int id) ? id : null;
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            return null;
        }
    }
}
