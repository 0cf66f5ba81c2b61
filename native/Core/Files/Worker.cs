using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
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
    public abstract IReadOnlyList<string> Targets { get; }

    internal void Start(TimedJob job)
    {
        lastTick = Stopwatch.GetTimestamp();
        Run(job);
    }

    protected abstract void Run(TimedJob job);

    /// <summary>Ends one operation, which began when the last one ended.</summary>
    protected void Count()
    {
        long now = Stopwatch.GetTimestamp();
        Latency.Add(now - lastTick);
        lastTick = now;
    }

    protected bool MayGoOn(TimedJob job) => !(WasCutShort = job.IsOver(lastTick));
}

/// <summary>Writes or reads files one after another, in blocks.</summary>
public sealed class FileWorker(List<TestFile> files, FileUse use, int blockBytes) : Worker
{
    private readonly byte[] buffer = use == FileUse.Read ? Touched(blockBytes) : [];
    private readonly string[] paths = use == FileUse.Read ? [] : [.. files.Select(file => file.Path)];
    private int[]? order;

    public bool FlushEachWrite { get; set; }
    public override IReadOnlyList<string> Targets => new ArraySegment<string>(paths, 0, (int)Math.Min(FileCount, paths.Length));

    public static FileWorker[] For(FileSet set, FileUse use, int blockBytes) =>
        [.. set.Streams.Select(stream => new FileWorker(stream, use, blockBytes))];

    /// <summary>Visits each block of the files, which are of one size, once and in random order.</summary>
    public void Shuffle(int seed)
    {
        order = [.. Enumerable.Range(0, (int)((files[0].Bytes + blockBytes - 1) / blockBytes))];
        new Random(seed).Shuffle(order);
    }

    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    protected override void Run(TimedJob job)
    {
        for (int i = 0; i < files.Count && MayGoOn(job); i++)
        {
            TestFile file = files[i];
            using (SafeFileHandle handle = job.Probe.Open(file.Path, use, file.Bytes))
            {
                FileCount++;
                long blocks = (file.Bytes + blockBytes - 1) / blockBytes;
                for (long block = 0; block < blocks; block++)
                {
                    // The open counts with the first block, and the close with the last.
                    if (block > 0)
                    {
                        Count();
                        if (!MayGoOn(job))
                        {
                            return;
                        }
                    }

                    long offset = (order?[block] ?? block) * blockBytes;
                    Transfer(handle, file, offset, Math.Min(offset + blockBytes, file.Bytes));
                }
            }

            Count();
        }
    }

    private static byte[] Touched(int length)
    {
        byte[] bytes = new byte[length];
        Array.Fill(bytes, (byte)1);
        return bytes;
    }

    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    private void Transfer(SafeFileHandle handle, TestFile file, long offset, long end)
    {
        while (offset < end)
        {
            int moved;
            if (use == FileUse.Read)
            {
                moved = RandomAccess.Read(handle, buffer.AsSpan(0, (int)(end - offset)), offset);
                ReadBytes += moved > 0 ? moved : throw new IOException($"'{file.Path}' ends at byte {offset}, but {file.Bytes} were written.");
            }
            else
            {
                ReadOnlySpan<byte> content = file.Content(offset, (int)(end - offset));
                RandomAccess.Write(handle, content, offset);
                WriteBytes += moved = content.Length;
                file.Written = Math.Max(file.Written, offset + moved);
            }

            offset += moved;
        }

        if (FlushEachWrite)
        {
            RandomAccess.FlushToDisk(handle);
        }
    }
}

/// <summary>Copies files into a folder with the system's own call: CopyFileEx on Windows.</summary>
public sealed class CopyWorker(List<TestFile> files, string from, string to) : Worker
{
    private readonly string[] copies = [.. files.Select(file => Path.Combine(to, Path.GetRelativePath(from, file.Path)))];

    public override IReadOnlyList<string> Targets => new ArraySegment<string>(copies, 0, (int)FileCount);

    public static CopyWorker[] For(FileSet set, string from, string to)
    {
        CopyWorker[] workers = [.. set.Streams.Select(stream => new CopyWorker(stream, from, to))];
        foreach (string folder in workers.SelectMany(worker => worker.copies).Select(copy => Path.GetDirectoryName(copy)!).Distinct())
        {
            Directory.CreateDirectory(folder);
        }

        return workers;
    }

    public VerifyWorker Verifier() => new(files.GetRange(0, (int)FileCount), copies);

    protected override void Run(TimedJob job)
    {
        for (int i = 0; i < files.Count && MayGoOn(job); i++)
        {
            File.Copy(files[i].Path, copies[i]);
            WriteBytes += files[i].Bytes;
            FileCount++;
            Count();
        }
    }
}

/// <summary>Reads back what was written, and throws at the first wrong byte.</summary>
public sealed class VerifyWorker(List<TestFile> files, string[]? copies) : Worker
{
    public override IReadOnlyList<string> Targets => [];

    public static VerifyWorker For(FileSet set) => new([.. set.Files], null);

    protected override void Run(TimedJob job)
    {
        byte[] buffer = new byte[1 << 20];
        for (int i = 0; i < files.Count; i++)
        {
            (TestFile file, string path) = (files[i], copies?[i] ?? files[i].Path);
            if (file.Written == 0)
            {
                continue;
            }

            using var stream = new FileStream(job.Probe.Open(path, FileUse.Read, 0), FileAccess.Read, bufferSize: 0);
            for (long offset = 0; offset < file.Written && MayGoOn(job); offset += buffer.Length)
            {
                Span<byte> block = buffer.AsSpan(0, (int)Math.Min(buffer.Length, file.Written - offset));
                int read = stream.ReadAtLeast(block, block.Length, throwOnEndOfStream: false);
                if ((read < block.Length ? offset + read : file.FindDamage(offset, block)) is >= 0 and var damage)
                {
                    throw new InvalidDataException($"'{path}' does not hold what was written, near byte {damage}. The drive or its cable may be faulty.");
                }
            }
        }
    }
}
