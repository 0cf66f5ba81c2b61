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
    private readonly byte[] buffer = NewReadBuffer(TraceStep.MostPages * TraceStep.PageBytes);

    internal TraceWorker(IReadOnlyList<TraceStep> steps, TestFile[] files, bool[] isMissing)
    {
        (this.steps, this.files, this.isMissing) = ([.. steps], files, isMissing);
        (lastStep, isUsed) = (new int[files.Length], new bool[files.Length]);
        for (int i = 0; i < steps.Count; i++)
        {
            lastStep[steps[i].File] = i;
        }
    }

    public override IReadOnlyList<string> WrittenPaths => [.. files.Where(file => file.Written > 0).Select(file => file.Path)];

    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    protected override void Run(TimedJob job)
    {
        try
        {
            for (int i = 0; i < steps.Length && MayGoOn(job); i++)
            {
                TraceStep step = steps[i];
                SafeFileHandle handle = Open(job.Probe, step.File, step.Action != TraceAction.Read);
                long offset = step.Page * TraceStep.PageBytes;
                Transfer(handle, files[step.File], offset, offset + step.Bytes, step.Action == TraceAction.Read ? buffer : null);
                if (step.Action == TraceAction.Flush)
                {
                    RandomAccess.FlushToDisk(handle);
                }

                if (lastStep[step.File] == i)
                {
                    Close(step.File);
                }

                EndOperation();
            }
        }
        finally
        {
            Array.ForEach([.. open.Keys], Close);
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
