namespace SsdBench.Files;

/// <summary>Copies files into a folder with the system's own call: CopyFileEx on Windows.</summary>
public sealed class CopyWorker(List<TestFile> files, string from, string to) : Worker
{
    private readonly string[] copies = [.. files.Select(file => Path.Combine(to, Path.GetRelativePath(from, file.Path)))];

    public override IReadOnlyList<string> WrittenPaths => new ArraySegment<string>(copies, 0, (int)FileCount);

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
            EndOperation();
        }
    }
}
