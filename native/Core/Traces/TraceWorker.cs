using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Runtime.CompilerServices;
using Microsoft.Win32.SafeHandles;
using SsdBench.Files;

namespace SsdBench.Traces;

/// <summary>Replays steps one after another, with no pause. Opening a file counts with its first step, and closing with its last.</summary>
public sealed class TraceWorker : Worker
{
    private const int MostOpen = 256;

    private readonly TraceStep[] steps;
    private readonly TestFile[] files;
    private readonly bool[] isMissing, isUsed;
    private readonly int[] lastStep;
    private readonly Dictionary<int, (SafeFileHandle Handle, bool Writes)> open = [];
    private readonly byte[] buffer = new byte[TraceStep.MostPages * TraceStep.PageBytes];

    internal TraceWorker(IReadOnlyList<TraceStep> steps, TestFile[] files, bool[] isMissing)
    {
        (this.steps, this.files, this.isMissing) = ([.. steps], files, isMissing);
        (lastStep, isUsed) = (new int[files.Length], new bool[files.Length]);
        Array.Fill(buffer, (byte)1);
        for (int i = 0; i < steps.Count; i++)
        {
            lastStep[steps[i].File] = i;
        }
    }

    public override IReadOnlyList<string> Targets => [.. files.Where(file => file.Written > 0).Select(file => file.Path)];

    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    protected override void Run(TimedJob job)
    {
        try
        {
            for (int i = 0; i < steps.Length && MayGoOn(job); i++)
            {
                TraceStep step = steps[i];
                Play(step, Open(job.Probe, step.File, step.Action != TraceAction.Read), files[step.File]);
                if (lastStep[step.File] == i)
                {
                    Close(step.File);
                }

                Count();
            }
        }
        finally
        {
            Array.ForEach([.. open.Keys], Close);
        }
    }

    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    private void Play(TraceStep step, SafeFileHandle handle, TestFile file)
    {
        if (step.Action == TraceAction.Flush)
        {
            RandomAccess.FlushToDisk(handle);
        }

        for (long offset = step.Page * TraceStep.PageBytes, end = offset + step.Bytes, moved; offset < end; offset += moved)
        {
            if (step.Action == TraceAction.Read)
            {
                moved = RandomAccess.Read(handle, buffer.AsSpan(0, (int)(end - offset)), offset);
                ReadBytes += moved > 0 ? moved : throw new IOException($"'{file.Path}' is shorter than it was written.");
                continue;
            }

            ReadOnlySpan<byte> content = file.Content(offset, (int)(end - offset));
            RandomAccess.Write(handle, content, offset);
            WriteBytes += moved = content.Length;
            file.Written = Math.Max(file.Written, offset + moved);
        }
    }

    private SafeFileHandle Open(IVolumeProbe probe, int file, bool writes)
    {
        if (open.TryGetValue(file, out var held) && held.Writes == writes)
        {
            return held.Handle;
        }

        Close(open.Count < MostOpen || held.Handle is not null ? file : open.Keys.First());
        FileUse use = isMissing[file] ? FileUse.Create : writes ? FileUse.Overwrite : FileUse.Read;
        open[file] = (probe.Open(files[file].Path, use, files[file].Bytes), writes);
        FileCount += isUsed[file] ? 0 : 1;
        (isMissing[file], isUsed[file]) = (false, true);
        return open[file].Handle;
    }

    private void Close(int file)
    {
        if (open.Remove(file, out var held))
        {
            held.Handle.Dispose();
        }
    }
}
