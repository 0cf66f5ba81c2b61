using SsdBench.Files;

namespace SsdBench.Sets;

/// <summary>Throws at the first copy that differs from its original.</summary>
public sealed class CompareWorker(string[] originals, string[] copies) : Worker
{
    public override IReadOnlyList<string> WrittenPaths => [];

    protected override void Run(TimedJob job)
    {
        byte[] expected = new byte[1 << 20], actual = new byte[1 << 20];
        for (int i = 0; i < originals.Length; i++)
        {
            using FileStream original = File.OpenRead(originals[i]), copy = File.OpenRead(copies[i]);
            for (int read = 1; read > 0 && MayGoOn(job);)
            {
                read = original.ReadAtLeast(expected, expected.Length, throwOnEndOfStream: false);
                if (!expected.AsSpan(0, read).SequenceEqual(
                    actual.AsSpan(0, copy.ReadAtLeast(actual, actual.Length, throwOnEndOfStream: false))))
                {
                    throw new InvalidDataException(
                        $"'{copies[i]}' differs from the file that it was made of. The drive or its cable may be faulty.");
                }
            }
        }
    }
}
