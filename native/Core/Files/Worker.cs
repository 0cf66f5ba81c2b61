using System.Diagnostics;
using System.Runtime.CompilerServices;
using Microsoft.Win32.SafeHandles;

namespace SsdBench.Files;

/// <summary>One thread's share of a timed job. Whatever can be prepared is prepared in the constructor.</summary>
public abstract class Worker
{
    private long lastTick;

    public long ReadBytes { get; protected set; }
    public long WriteBytes { get; protected set; }
    public long FileCount { get; protected set; }
    public bool WasCutShort { get; private set; }
    public LatencyHistogram Latency { get; } = new();

    /// <summary>What must be flushed for this worker's writes to be safe.</summary>
    public abstract IReadOnlyList<string> WrittenPaths { get; }

    internal void Start(TimedJob job)
    {
        lastTick = Stopwatch.GetTimestamp();
        Run(job);
    }

    protected abstract void Run(TimedJob job);

    /// <summary>Ends one operation, which began when the last one ended.</summary>
    protected void EndOperation()
    {
        long now = Stopwatch.GetTimestamp();
        Latency.Add(now - lastTick);
        lastTick = now;
    }

    protected bool MayGoOn(TimedJob job) => !(WasCutShort = job.IsOver(lastTick));

    /// <summary>It is filled now, so that the system does not have to map its pages while the clock runs.</summary>
    protected static byte[] NewReadBuffer(int length)
    {
        byte[] bytes = new byte[length];
        Array.Fill(bytes, (byte)1);
        return bytes;
    }

    /// <summary>Reads a stretch of a file into the buffer. With no buffer, it writes that stretch of the file's content.</summary>
    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    protected void Transfer(SafeFileHandle handle, TestFile file, long offset, long end, byte[]? readBuffer)
    {
        for (int moved; offset < end; offset += moved)
        {
            if (readBuffer is not null)
            {
                moved = RandomAccess.Read(handle, readBuffer.AsSpan(0, (int)(end - offset)), offset);
                ReadBytes += moved > 0 ? moved : throw new IOException($"'{file.Path}' ends at byte {offset}, but {file.Bytes} were written.");
            }
            else
            {
                ReadOnlySpan<byte> content = file.Content(offset, (int)(end - offset));
                RandomAccess.Write(handle, content, offset);
                WriteBytes += moved = content.Length;
                file.Written = Math.Max(file.Written, offset + moved);
            }
        }
    }
}
