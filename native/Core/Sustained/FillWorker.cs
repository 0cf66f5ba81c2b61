using System.Diagnostics;
using System.Numerics;
using System.Runtime.InteropServices;
using Microsoft.Win32.SafeHandles;
using SsdBench.Files;

namespace SsdBench.Sustained;

/// <summary>Writes space in order, past the system's cache, and then over it again. No sample ends before the drive has its data.</summary>
public sealed class FillWorker : Worker
{
    public const long FileBytes = 1 << 30;
    private const int PageBytes = 4096, LargestBlock = 8 << 20, PoolBlocks = 8;

    private readonly string folder;
    private readonly int passes;
    private readonly double passSeconds;
    private readonly long bytes, sampleBytes, salt = Random.Shared.NextInt64();
    private readonly Memory<byte> pool;
    private readonly Stopwatch clock = new();
    private long sampledBytes;
    private long? deviceBytes;

    public FillWorker(string folder, long bytes, int passes, double passSeconds)
    {
        (this.folder, this.passes, this.passSeconds) = (folder, passes, passSeconds > 0 ? passSeconds : double.MaxValue);

        // Samples are cut by bytes, and small enough to place the end of a 3 GB cache on a drive of any size.
        sampleBytes = 1L << BitOperations.Log2((ulong)Math.Clamp(bytes / 128, 256 << 10, 128 << 20));
        BlockBytes = (int)Math.Min(sampleBytes, LargestBlock);
        this.bytes = bytes - (bytes % BlockBytes);

        // Unbuffered writes need memory that starts on a page.
        byte[] memory = GC.AllocateUninitializedArray<byte>((PoolBlocks * LargestBlock) + PageBytes, pinned: true);
        Random.Shared.NextBytes(memory);
        pool = memory.AsMemory((int)(-Marshal.UnsafeAddrOfPinnedArrayElement(memory, 0) & (PageBytes - 1)), PoolBlocks * LargestBlock);
    }

    public int BlockBytes { get; }
    public List<Sample> Series { get; } = [];
    public int FirstPassSamples { get; private set; }
    public double? LaterPassMBps { get; private set; }
    public bool HitTimeLimit { get; private set; }

    /// <summary>The counters did not see the writes arrive by themselves, as under FUSE, or there are no counters.</summary>
    public bool FlushesEachSample { get; private set; }
    public override IReadOnlyList<string> WrittenPaths => [.. Enumerable.Range(0, (int)FileCount).Select(file => PathOf(file))];

    protected override void Run(TimedJob job)
    {
        deviceBytes = job.Probe.ReadCounters()?.WriteBytes;
        clock.Start();
        long written = WritePass(job, bytes, isNew: true);
        FirstPassSamples = Series.Count;
        for (int pass = 1; pass < passes; pass++)
        {
            WritePass(job, written, isNew: false);
        }

        LaterPassMBps = Series.Count > FirstPassSamples ? new Curve(Series).MBps(FirstPassSamples, Series.Count) : null;
    }

    private string PathOf(long file) => Path.Combine(folder, $"fill{file}.bin");

    private long WritePass(TimedJob job, long length, bool isNew)
    {
        double deadline = clock.Elapsed.TotalSeconds + passSeconds;
        long done = 0;
        bool GoesOn() => done < length && MayGoOn(job) && clock.Elapsed.TotalSeconds < deadline;
        while (GoesOn())
        {
            long end = Math.Min(length, done + FileBytes);
            using SafeFileHandle handle = job.Probe.OpenUnbuffered(PathOf(done / FileBytes), isNew, end - done);
            FileCount += isNew ? 1 : 0;
            for (bool more = true; more;)
            {
                RandomAccess.Write(handle, NextBlock(), done % FileBytes);
                (done, WriteBytes) = (done + BlockBytes, WriteBytes + BlockBytes);
                more = done < end && GoesOn();
                if (!more || WriteBytes - sampledBytes >= sampleBytes || clock.Elapsed.TotalSeconds - LastSampleEnd() >= 1)
                {
                    EndSample(job.Probe, handle);
                }

                EndOperation();
            }
        }

        HitTimeLimit |= done < length;
        return done;
    }

    private double LastSampleEnd() => Series.Count > 0 ? Series[^1].Seconds : 0;

    /// <summary>Random bytes with a stamp in each page, so that nothing compresses or repeats.</summary>
    private Span<byte> NextBlock()
    {
        Span<byte> block = pool.Span.Slice((int)(WriteBytes % pool.Length), BlockBytes);
        for (int page = 0; page < block.Length; page += PageBytes)
        {
            MemoryMarshal.Write(block[page..], salt ^ (WriteBytes + page));
        }

        return block;
    }

    private void EndSample(IVolumeProbe probe, SafeFileHandle handle)
    {
        long fresh = WriteBytes - sampledBytes;
        long? counted = probe.ReadCounters()?.WriteBytes;
        FlushesEachSample |= !(counted - deviceBytes >= 0.9 * fresh);
        if (FlushesEachSample)
        {
            RandomAccess.FlushToDisk(handle);
        }

        double now = clock.Elapsed.TotalSeconds;
        Series.Add(new(now, fresh / (now - LastSampleEnd()) / 1e6));
        (sampledBytes, deviceBytes) = (WriteBytes, counted);
    }
}
