using System.Runtime.CompilerServices;
using Microsoft.Win32.SafeHandles;

namespace SsdBench.Files;

/// <summary>Writes or reads files one after another, in blocks.</summary>
public sealed class FileWorker(List<TestFile> files, FileUse use, int blockBytes) : Worker
{
    private readonly byte[]? buffer = use == FileUse.Read ? NewReadBuffer(blockBytes) : null;
    private readonly string[] paths = use == FileUse.Read ? [] : [.. files.Select(file => file.Path)];
    private int[]? order;

    public bool FlushEachWrite { get; set; }
    public override IReadOnlyList<string> WrittenPaths => new ArraySegment<string>(paths, 0, (int)Math.Min(FileCount, paths.Length));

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
                        EndOperation();
                        if (!MayGoOn(job))
                        {
                            return;
                        }
                    }

                    long offset = (order?[block] ?? block) * blockBytes;
                    Transfer(handle, file, offset, Math.Min(offset + blockBytes, file.Bytes), buffer);
                    if (FlushEachWrite)
                    {
                        RandomAccess.FlushToDisk(handle);
                    }
                }
            }

            EndOperation();
        }
    }
}
