namespace SsdBench.Files;

/// <summary>Reads back what was written, and throws at the first wrong byte.</summary>
public sealed class VerifyWorker(List<TestFile> files, string[]? copies) : Worker
{
    public override IReadOnlyList<string> WrittenPaths => [];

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
