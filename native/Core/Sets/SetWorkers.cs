using System;
using System.Collections.Generic;
using System.IO;
using SsdBench.Files;

namespace SsdBench.Sets;

/// <summary>Copies the content of a user's files, and nothing else of them. No tool ever gets the user's own folder.</summary>
internal sealed class StageWorker(IReadOnlyList<SetFile> files, string[] paths) : Worker
{
    public override IReadOnlyList<string> Targets => new ArraySegment<string>(paths, 0, (int)FileCount);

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

/// <summary>Throws at the first copy that differs from its original.</summary>
public sealed class CompareWorker(string[] originals, string[] copies) : Worker
{
    public override IReadOnlyList<string> Targets => [];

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
