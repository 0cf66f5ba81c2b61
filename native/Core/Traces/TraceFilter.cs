using System.Numerics;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace SsdBench.Traces;

/// <summary>Turns what a program asked for into what reaches a drive from a cold start. The system's cache answers the rest.</summary>
public sealed class TraceFilter
{
    private readonly Dictionary<int, CachedFile> files = [];

    /// <summary>A read counts for the pages that nothing has touched yet; a write, for those not written since the last flush.</summary>
    /// <param name="steps">Gains the steps of this request.</param>
    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    public void Pass(TraceAction action, int file, long offset, long length, List<TraceStep> steps)
    {
        CachedFile cached = CollectionsMarshal.GetValueRefOrAddDefault(files, file, out _) ??= new();
        if (action == TraceAction.Flush)
        {
            if (cached.Flush())
            {
                steps.Add(new(action, file, 0, 0));
            }

            return;
        }

        int earlier = steps.Count;
        long first = offset / TraceStep.PageBytes, last = (offset + length - 1) / TraceStep.PageBytes;
        for (long group = first / 64; length > 0 && group <= last / 64; group++)
        {
            long start = group * 64;
            ulong pages = (ulong.MaxValue << (int)Math.Max(first - start, 0)) & (ulong.MaxValue >> (int)Math.Max(start + 63 - last, 0));
            ulong fresh = cached.Touch(group, pages, action == TraceAction.Write);
            while (fresh != 0)
            {
                int bit = BitOperations.TrailingZeroCount(fresh);
                if (steps.Count == earlier || steps[^1] is { Pages: TraceStep.MostPages } || steps[^1].Page + steps[^1].Pages != start + bit)
                {
                    steps.Add(new(action, file, start + bit, 0));
                }

                int count = Math.Min(BitOperations.TrailingZeroCount(~(fresh >> bit)), TraceStep.MostPages - steps[^1].Pages);
                steps[^1] = steps[^1] with { Pages = steps[^1].Pages + count };
                fresh = bit + count == 64 ? 0 : fresh & (ulong.MaxValue << (bit + count));
            }
        }
    }

    /// <summary>The pages of a file that are in memory, in groups of 64 with a bit for each.</summary>
    private sealed class CachedFile
    {
        // Written holds only until the next flush, so each group notes how many flushes there had been when it was set.
        private readonly Dictionary<long, (ulong Touched, ulong Written, int Flushes)> groups = [];
        private int flushes;
        private bool isDirty;

        /// <summary>False if nothing was written since the last flush.</summary>
        public bool Flush()
        {
            bool wasDirty = isDirty;
            (isDirty, flushes) = (false, flushes + 1);
            return wasDirty;
        }

        /// <summary>Returns those of the pages that have to go to or come from the drive.</summary>
        [MethodImpl(MethodImplOptions.AggressiveOptimization)]
        public ulong Touch(long group, ulong pages, bool writes)
        {
            ref var marks = ref CollectionsMarshal.GetValueRefOrAddDefault(groups, group, out _);
            (ulong touched, ulong written) = (marks.Touched, marks.Flushes == flushes ? marks.Written : 0);
            marks = (touched | pages, writes ? written | pages : written, flushes);
            isDirty |= writes;
            return pages & ~(writes ? written : touched);
        }
    }
}
