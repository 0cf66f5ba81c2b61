using SsdBench.Files;

namespace SsdBench.Sets;

/// <summary>Copies the content of a user's files, and nothing else of them. No tool ever gets the user's own folder.</summary>
internal sealed class StageWorker(IReadOnlyList<SetFile> files, string[] paths) : Worker
{
    public override IReadOnlyList<string> WrittenPaths => new ArraySegment<string>(paths, 0, (int)FileCount);

    protected override void Run(TimedJob job)
    {
        byte[] buffer = new byte[1 << 20];
        for (int i = 0; i < files.Count && MayGoOn(job); i++)
        {
            // A pipe or a device has no length, and so is never opened.
            using Stream from = files[i].Bytes == 0 ? Stream.Null
                : new FileStream(files[i].Original!, FileMode.Open, FileAccess.Read, FileShare.ReadWrite | FileShare.Delete, 0);
            using var to = new FileStream(job.Probe.Open(paths[i], FileUse.Create, files[i].Bytes), FileAccess.Write, 0);
            FileCount++;
            for (long left = files[i].Bytes; left > 0 && MayGoOn(job);)
            {
                int read = from.Read(buffer, 0, (int)Math.Min(left, buffer.Length));
                to.Write(buffer, 0, read > 0 ? read : throw new IOException($"'{files[i].Original}' got shorter while it was read."));
                left -= read;
            }
        }
    }
}
