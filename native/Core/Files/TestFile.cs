using System.Runtime.InteropServices;

namespace SsdBench.Files;

/// <summary>
/// A file and its content. Content comes from a pool of random bytes made once, with the file's salt and the offset stamped into
/// every 4 KiB, so that it neither compresses nor repeats, costs next to nothing while timed, and can be checked afterwards.
/// </summary>
public sealed class TestFile
{
    internal const int PoolBytes = 64 << 20, PageBytes = 4096;
    private const int StampBytes = 16;

    // One for each thread that makes file sets: two runspaces would write their stamps over each other.
    private static readonly ThreadLocal<Task<byte[]>> Pool = new(() => Task.Run(() =>
    {
        byte[] pool = GC.AllocateUninitializedArray<byte>(PoolBytes, pinned: true);
        Random.Shared.NextBytes(pool);
        return pool;
    }));

    private readonly byte[] pool = Pool.Value!.Result;
    private readonly long salt = Random.Shared.NextInt64();
    private readonly int sliceStart, sliceBytes, cursor;

    /// <summary>Files that are written at the same time need slices of their own, since the stamps go into the pool itself.</summary>
    internal TestFile(string path, long bytes, int sliceStart, int sliceBytes, int cursor)
    {
        (Path, Bytes) = (path, bytes);
        (this.sliceStart, this.sliceBytes, this.cursor) = (sliceStart, sliceBytes, cursor);
    }

    public string Path { get; }
    public long Bytes { get; }

    /// <summary>How much of it holds its content. Less than <see cref="Bytes"/> where a write was cut short.</summary>
    public long Written { get; internal set; }

    internal static void BeginPool() => _ = Pool.Value;

    /// <summary>The content from a 4 KiB boundary on: at most <paramref name="length"/> bytes, valid until the next call.</summary>
    internal ReadOnlySpan<byte> Content(long offset, int length)
    {
        Span<byte> block = Slice(offset, (length + PageBytes - 1) & -PageBytes);
        for (int page = 0; page < block.Length; page += PageBytes)
        {
            MemoryMarshal.Write(block[page..], salt);
            MemoryMarshal.Write(block[(page + 8)..], offset + page);
        }

        return block[..Math.Min(length, block.Length)];
    }

    /// <summary>Where in the file the first page of <paramref name="data"/> is that differs from its content, or -1.</summary>
    internal long FindDamage(long offset, ReadOnlySpan<byte> data)
    {
        Span<long> stamp = [salt, 0];
        for (int page = 0; page < data.Length; page += PageBytes)
        {
            ReadOnlySpan<byte> actual = data[page..Math.Min(page + PageBytes, data.Length)];
            int head = Math.Min(StampBytes, actual.Length);
            stamp[1] = offset + page;
            if (!actual[..head].SequenceEqual(MemoryMarshal.AsBytes(stamp)[..head])
                || !actual[head..].SequenceEqual(Slice(offset + page, actual.Length)[head..]))
            {
                return offset + page;
            }
        }

        return -1;
    }

    private Span<byte> Slice(long offset, int length)
    {
        int at = (int)((cursor + offset) % sliceBytes);
        return pool.AsSpan(sliceStart + at, Math.Min(length, sliceBytes - at));
    }
}
