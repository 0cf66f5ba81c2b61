using System.IO.Compression;

namespace SsdBench.Traces;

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
