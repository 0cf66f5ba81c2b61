using System;
using System.Collections.Generic;
using System.IO;
using System.IO.Compression;
using System.Linq;
using System.Numerics;

namespace SsdBench.Traces;

public enum TraceAction : byte
{
    Read,
    Write,
    Flush,
}

/// <summary>A request for whole pages of 4 KiB. A file is only a number: no path of a recording survives its import.</summary>
public readonly record struct TraceStep(TraceAction Action, int File, long Page, int Pages)
{
    public const int PageBytes = 4096;

    /// <summary>Longer requests are split.</summary>
    public const int MostPages = 2048;

    /// <summary>The page at one petabyte.</summary>
    public const long LastPage = 1L << 38;

    public long Bytes => (long)Pages * PageBytes;
}

/// <summary>Turns what a program asked for into what reaches a drive from a cold start. The system's cache answers the rest.</summary>
public sealed class TraceFilter
{
    private readonly Dictionary<(int File, long Group), ulong> cached = [];
    private readonly Dictionary<int, Dictionary<(int File, long Group), ulong>> unflushed = [];

    /// <summary>A read counts for the pages that nothing has touched yet; a write, for those not written since the last flush.</summary>
    /// <param name="steps">Gains the steps of this request.</param>
    public void Pass(TraceAction action, int file, long offset, long length, List<TraceStep> steps)
    {
        if (action == TraceAction.Flush)
        {
            if (unflushed.Remove(file))
            {
                steps.Add(new(action, file, 0, 0));
            }

            return;
        }

        // Pages are marked in groups of 64, a bit each.
        int earlier = steps.Count;
        long first = offset / TraceStep.PageBytes, last = (offset + length - 1) / TraceStep.PageBytes;
        for (long group = first / 64; length > 0 && group <= last / 64; group++)
        {
            long start = group * 64;
            ulong pages = (ulong.MaxValue << (int)Math.Max(first - start, 0)) & (ulong.MaxValue >> (int)Math.Max(start + 63 - last, 0));
            ulong fresh = Mark(cached, (file, group), pages);
            if (action == TraceAction.Write)
            {
                fresh = Mark(unflushed.GetValueOrDefault(file) ?? (unflushed[file] = []), (file, group), pages);
            }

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

    /// <summary>Returns those of the pages that were not marked before.</summary>
    private static ulong Mark(Dictionary<(int File, long Group), ulong> marked, (int, long) group, ulong pages)
    {
        ulong before = marked.GetValueOrDefault(group);
        marked[group] = before | pages;
        return pages & ~before;
    }
}

/// <summary>A trace as text, for a workload file or a stored plan: numbers of 7 bits a byte, in gzip, in Base64.</summary>
public static class TraceText
{
    public const int MostSteps = 2_000_000;

    public static string Pack(IReadOnlyList<TraceStep> steps)
    {
        using var bytes = new MemoryStream();
        using (var writer = new BinaryWriter(new BufferedStream(new GZipStream(bytes, CompressionLevel.Optimal))))
        {
            writer.Write7BitEncodedInt(steps.Count);
            foreach (TraceStep step in steps)
            {
                writer.Write((byte)step.Action);
                writer.Write7BitEncodedInt(step.File);
                writer.Write7BitEncodedInt64(step.Page);
                writer.Write7BitEncodedInt(step.Pages);
            }
        }

        return Convert.ToBase64String(bytes.ToArray());
    }

    /// <summary>Null if the text is not a whole trace.</summary>
    public static List<TraceStep>? Unpack(string text)
    {
        try
        {
            var packed = new MemoryStream(Convert.FromBase64String(text));
            using var reader = new BinaryReader(new BufferedStream(new GZipStream(packed, CompressionMode.Decompress)));
            int count = reader.Read7BitEncodedInt();
            List<TraceStep> steps = [.. Enumerable.Range(0, Math.Clamp(count, 0, MostSteps)).Select(_ => new TraceStep(
                (TraceAction)reader.ReadByte(), reader.Read7BitEncodedInt(), reader.Read7BitEncodedInt64(), reader.Read7BitEncodedInt()))];
            return count > 0 && reader.BaseStream.ReadByte() < 0 && steps.TrueForAll(IsSound) ? steps : null;
        }
        catch (Exception fault) when (fault is FormatException or IOException or InvalidDataException)
        {
            return null;
        }
    }

    private static bool IsSound(TraceStep step) =>
        step is { Action: <= TraceAction.Flush, File: >= 0, Page: >= 0 and <= TraceStep.LastPage, Pages: >= 0 and <= TraceStep.MostPages }
        && (step.Pages == 0) == (step.Action == TraceAction.Flush);
}
