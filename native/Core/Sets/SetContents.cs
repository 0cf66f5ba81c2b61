using SsdBench.Files;

namespace SsdBench.Sets;

/// <param name="Name">Relative to the set's folder.</param>
/// <param name="Original">The user's file that it is a copy of.</param>
public sealed record SetFile(string Name, long Bytes, string? Original = null);

/// <summary>The names and sizes of a file set. It can be put into any folder.</summary>
public sealed class SetContents
{
    public const int MostFiles = 1_000_000;

    private SetContents(List<SetFile> files, int folders) => (Files, Folders) = (files, folders);

    public static IReadOnlyList<string> Models { get; } = ["Images", "Program", "Documents"];
    public IReadOnlyList<SetFile> Files { get; }
    public int Folders { get; }
    public long Bytes => Files.Sum(file => file.Bytes);
    public long LargestBytes => Files.Max(file => (long?)file.Bytes) ?? 0;

    /// <summary>The files of a Set workload: generated, or those of the user's folder as it is now.</summary>
    public static SetContents For(Workload workload) => workload.SourcePath is { } source
        ? Scan(source, workload.SizeBytes)
        : Generate(workload.Model!, workload.SizeBytes, workload.Seed);

    /// <summary>The same files for the same arguments, on every computer. Their sizes add up to <paramref name="bytes"/>.</summary>
    public static SetContents Generate(string model, long bytes, int seed)
    {
        List<SetFile> files = [];
        int folders = 0;
        foreach ((long size, int folder, string extension) in DrawFiles(model, bytes, seed))
        {
            files.Add(new(Path.Combine(model == "Images" ? "" : FolderName(folder), $"f{files.Count}.{extension}"), size));
            folders = folder + 1;
        }

        return new(files, folders);
    }

    /// <summary>As much as a plan needs. For a generated set it makes no names, which are most of the work.</summary>
    internal static (long[] Sizes, int Folders) SizesFor(Workload workload)
    {
        if (workload.SourcePath is not null)
        {
            SetContents set = For(workload);
            return ([.. set.Files.Select(file => file.Bytes)], set.Folders);
        }

        (List<long> sizes, int folders) = ([], 0);
        foreach ((long size, int folder, _) in DrawFiles(workload.Model!, workload.SizeBytes, workload.Seed))
        {
            sizes.Add(size);
            folders = folder + 1;
        }

        return ([.. sizes], folders);
    }

    /// <summary>
    /// The files of a user's folder in name order, up to a size; links are left out. Each gets a plain name, so that every
    /// file system can hold it and no log shows the real one.
    /// </summary>
    public static SetContents Scan(string source, long mostBytes)
    {
        Dictionary<string, int> folders = [];
        List<SetFile> files = [];
        long left = mostBytes;
        foreach (FileInfo file in SourceFolder.List(source).Select(path => new FileInfo(path)).TakeWhile(one => left > 0 || one.Length == 0))
        {
            folders.TryAdd(file.DirectoryName!, folders.Count);
            string name = Path.Combine(FolderName(folders[file.DirectoryName!]), $"f{files.Count}.bin");
            files.Add(new(name, Math.Min(left, file.Length), file.FullName));
            left -= files[^1].Bytes;
        }

        return left < mostBytes ? new(files, folders.Count) : throw new IOException("it holds no data that you can read.");
    }

    public static long LengthOf(string[]? paths) => paths?.Sum(path => new FileInfo(path).Length) ?? 0;

    /// <summary>The room that files of these sizes take on a volume, with an allowance for each one's entry.</summary>
    public static long SpaceBytes(IEnumerable<long> sizes, int folders, long clusterBytes) =>
        sizes.Sum(bytes => ((bytes + clusterBytes - 1) / clusterBytes * clusterBytes) + 1024) + (folders * clusterBytes);

    public long SpaceBytes(long clusterBytes) => SpaceBytes(Files.Select(file => file.Bytes), Folders, clusterBytes);

    public string[] PathsIn(string folder) => [.. Files.Select(file => Path.Combine(folder, file.Name))];

    /// <summary>Makes the folders, and returns the worker that writes the files.</summary>
    public Worker Writer(string folder)
    {
        FileSet set = SetIn(folder);
        set.CreateFolders();
        return Files[0].Original is null ? FileWorker.For(set, FileUse.Create, 1 << 20)[0] : new StageWorker(Files, PathsIn(folder));
    }

    public Worker Reader(string folder) => FileWorker.For(SetIn(folder), FileUse.Read, 1 << 20)[0];

    private FileSet SetIn(string folder) => new(PathsIn(folder).Zip(Files, (path, file) => KeyValuePair.Create(path, file.Bytes)), 1);

    private static IEnumerable<(long Bytes, int Folder, string Extension)> DrawFiles(string model, long bytes, int seed)
    {
        var random = new Random(seed);
        int folder = 0;
        for (long left = bytes, count = 1; left > 0; count++)
        {
            // Outside the disc images, no file takes more than a twentieth, so that a small set is still a mixture.
            (double drawn, string extension) = Draw(model, random, bytes);
            long most = model == "Images" ? left : Math.Min(left, Math.Max(1, bytes / 20));
            long size = count == MostFiles ? left : Math.Clamp((long)drawn, 1, most);
            folder += model != "Images" && random.Next(25) == 0 ? 1 : 0;
            left -= size;
            yield return (size, folder, extension);
        }
    }

    private static string FolderName(long number) => Path.Combine($"a{number / 20}", $"d{number}");

    private static (double Bytes, string Extension) Draw(string model, Random random, long total) => (model, random.Next(100)) switch
    {
        ("Images", _) => (total * (0.2 + (0.2 * random.NextDouble())), "iso"),
        ("Program", < 70) => (random.LogNormal(6e3, 1.5), "res"),
        ("Program", < 98) => (random.LogNormal(250e3, 1.5), "lib"),
        ("Program", _) => (random.LogNormal(12e6, 1.2), "pak"),
        ("Documents", < 60) => (random.LogNormal(60e3, 1.3), "text"),
        ("Documents", < 85) => (random.LogNormal(700e3, 1.2), "slides"),
        ("Documents", < 99) => (random.LogNormal(4e6, 0.6), "photo"),
        ("Documents", _) => (random.LogNormal(40e6, 1), "video"),
        _ => throw new ArgumentException($"'{model}' is no file set.", nameof(model)),
    };
}
