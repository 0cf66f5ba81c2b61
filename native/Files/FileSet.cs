using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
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

    private static readonly Lazy<byte[]> Pool = new(() =>
    {
        byte[] pool = GC.AllocateUninitializedArray<byte>(PoolBytes, pinned: true);
        Random.Shared.NextBytes(pool);
        return pool;
    });

    private readonly byte[] pool = Pool.Value;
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

/// <summary>Files, dealt out to the streams that write or read them.</summary>
public sealed class FileSet
{
    public const int MostStreams = 64;
    private const int FilesPerFolder = 100;

    public FileSet(IEnumerable<KeyValuePair<string, long>> files, int streams)
    {
        ArgumentOutOfRangeException.ThrowIfGreaterThan(streams, MostStreams);
        int sliceBytes = (TestFile.PoolBytes / streams) & -(1 << 20);
        int[] cursors = new int[streams];
        Streams = [.. Enumerable.Range(0, streams).Select(_ => new List<TestFile>())];
        int stream = 0;
        foreach ((string path, long bytes) in files)
        {
            Streams[stream].Add(new TestFile(path, bytes, stream * sliceBytes, sliceBytes, cursors[stream]));
            cursors[stream] = (int)((cursors[stream] + ((bytes + TestFile.PageBytes - 1) & -TestFile.PageBytes)) % sliceBytes);
            stream = (stream + 1) % streams;
        }
    }

    public IReadOnlyList<List<TestFile>> Streams { get; }
    public IEnumerable<TestFile> Files => Streams.SelectMany(stream => stream);
    public long WrittenBytes => Files.Sum(file => file.Written);
    public string[] WrittenPaths => [.. Files.Where(file => file.Written > 0).Select(file => file.Path)];

    /// <summary>Files of one size. Many are spread over subfolders, as people's are; FAT drivers search a folder from its start.</summary>
    public static FileSet Uniform(string folder, long count, long fileBytes, int streams)
    {
        IEnumerable<KeyValuePair<string, long>> Files()
        {
            for (long i = 0; i < count; i++)
            {
                string subfolder = count > FilesPerFolder ? $"d{i / FilesPerFolder}" : "";
                yield return new(Path.Combine(folder, subfolder, $"f{i}.bin"), fileBytes);
            }
        }

        return new FileSet(Files(), streams);
    }

    public static FileSet One(string path, long bytes) => new([new(path, bytes)], 1);

    public void CreateFolders()
    {
        foreach (string folder in Files.Select(file => Path.GetDirectoryName(file.Path)!).Distinct())
        {
            Directory.CreateDirectory(folder);
        }
    }
}
