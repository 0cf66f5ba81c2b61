using SsdBench.Sets;
using SsdBench.Traces;

namespace SsdBench.Planning;

/// <summary>What a plan needs to know of a file set or a trace. Finding it out can take seconds, so a workload keeps it.</summary>
public sealed class Footprint
{
    private readonly Workload source;
    private readonly Func<long, long> space;

    internal Footprint(Workload workload)
    {
        source = workload.Copy();
        if (workload.Kind == "Set")
        {
            (long[] sizes, int folders) = SetContents.SizesFor(workload);
            (Files, Bytes, LargestBytes) = (sizes.Length, sizes.Sum(), sizes.DefaultIfEmpty().Max());
            Dictionary<long, long> spaces = [];
            space = cluster => spaces.TryGetValue(cluster, out long known) ? known : spaces[cluster] = SetContents.SpaceBytes(sizes, folders, cluster);
            return;
        }

        var trace = TraceLayout.For(workload);
        (Files, Bytes, Requests, ReadBytes, WriteBytes) = (trace.FileCount, trace.ExistingBytes, trace.Steps.Count, trace.ReadBytes, trace.WriteBytes);
        long touched = trace.SpaceBytes;
        space = cluster => touched + (Files * (cluster + 1024));
    }

    public int Files { get; }

    /// <summary>Of the files that are written before the timed part.</summary>
    public long Bytes { get; }

    /// <summary>Of a set.</summary>
    public long LargestBytes { get; }

    /// <summary>Of a trace, as are the bytes read and written.</summary>
    public int Requests { get; }
    public long ReadBytes { get; }
    public long WriteBytes { get; }

    public long SpaceBytes(long clusterBytes) => space(clusterBytes);

    /// <summary>A folder's workload is given the size that was found in it, and is still the same set.</summary>
    public bool Describes(Workload workload) =>
        (workload.Kind, workload.Model, workload.Seed, workload.SourcePath, workload.TraceData)
            == (source.Kind, source.Model, source.Seed, source.SourcePath, source.TraceData)
        && (workload.SizeBytes == source.SizeBytes || (workload.SourcePath is not null && workload.SizeBytes == Bytes));
}
