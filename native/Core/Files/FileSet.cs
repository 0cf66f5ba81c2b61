namespace SsdBench.Files;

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
    public string[] WrittenPaths => [.. Files.Where(file => file.Written > 0).Select(file => file.Path)];

    /// <summary>Files of one size. Many files go into subfolders, as a user's do, since FAT drivers slow down as a folder grows.</summary>
    public static FileSet Uniform(string folder, long count, long fileBytes, int streams)
    {
        string PathOf(int file) => Path.Combine(folder, count > FilesPerFolder ? $"d{file / FilesPerFolder}" : "", $"f{file}.bin");
        return new(Enumerable.Range(0, checked((int)count)).Select(file => KeyValuePair.Create(PathOf(file), fileBytes)), streams);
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
