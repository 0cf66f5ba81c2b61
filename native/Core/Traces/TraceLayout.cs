using SsdBench.Files;

namespace SsdBench.Traces;

/// <summary>
/// As much of a trace as fits in a size, on numbered files of our own. Each file keeps, in their order, only the pieces of
/// 128 KiB that the trace touches, so that a read at the far end of a disk needs no file as large as that disk.
/// </summary>
public sealed class TraceLayout
{
    private const int PiecePages = 32;

    private readonly Dictionary<int, TracedFile> files = [];

    public TraceLayout(IEnumerable<TraceStep> trace, long mostBytes)
    {
        List<TraceStep> taken = [];
        foreach (TraceStep whole in trace)
        {
            TracedFile file = files.GetValueOrDefault(whole.File) ?? new(files.Count);

            // A first request that is too large by itself is shortened, so that there is something to replay.
            TraceStep step = taken.Count == 0 && file.GrowthBytes(whole) > mostBytes
                ? whole with { Pages = (int)Math.Clamp((mostBytes / TraceStep.PageBytes) - PiecePages, 1, whole.Pages) }
                : whole;
            long growth = file.GrowthBytes(step);
            if (IsCut = SpaceBytes + growth > mostBytes)
            {
                break;
            }

            if (step.Pages > 0 || files.ContainsKey(step.File))
            {
                files[step.File] = file;
                file.Add(step);
                taken.Add(step);
                SpaceBytes += growth;
            }
        }

        Steps = [.. taken.Select(step => files[step.File].Place(step))];
    }

    public IReadOnlyList<TraceStep> Steps { get; }
    public long SpaceBytes { get; }
    public int FileCount => files.Count;
    public bool IsCut { get; }
    public long ReadBytes => Steps.Where(step => step.Action == TraceAction.Read).Sum(step => step.Bytes);
    public long WriteBytes => Steps.Where(step => step.Action == TraceAction.Write).Sum(step => step.Bytes);

    /// <summary>The size of the files that must be there before the replay.</summary>
    public long ExistingBytes => files.Values.Where(file => !file.IsCreated).Sum(file => file.Bytes);

    public static TraceLayout For(Workload workload) => new(
        workload.TraceData is { } text
            ? TraceText.Unpack(text) ?? throw new InvalidDataException($"The trace of {workload.Name} is damaged.")
            : SyntheticTrace.Generate(workload.Model!, workload.Seed),
        workload.SizeBytes);

    /// <summary>Makes the folders, and returns the worker that writes the files that the trace expects to find.</summary>
    public FileWorker Writer(string folder)
    {
        FileSet set = SetIn(folder);
        set.CreateFolders();
        bool[] isCreated = Created();
        return new([.. set.Files.Where((_, number) => !isCreated[number])], FileUse.Create, 1 << 20);
    }

    public TraceWorker Player(string folder) => new(Steps, [.. SetIn(folder).Files], Created());

    private bool[] Created() => [.. files.Values.OrderBy(file => file.Number).Select(file => file.IsCreated)];

    private FileSet SetIn(string folder) => new(files.Values.OrderBy(file => file.Number)
        .Select(file => KeyValuePair.Create(Path.Combine(folder, $"d{file.Number / 100}", $"f{file.Number}.bin"), file.Bytes)), 1);

    private sealed class TracedFile(int number)
    {
        private readonly HashSet<long> pieces = [];
        private long[]? order;
        private long endPage, writtenPages;

        public int Number => number;
        public long Bytes => Size(pieces.Count, endPage);

        /// <summary>It is never read and grows without gaps, so the replay can create it as the program did.</summary>
        public bool IsCreated { get; private set; } = true;

        public long GrowthBytes(TraceStep step) => step.Pages == 0 ? 0
            : Size(
                pieces.Count + PiecesOf(step).Count(piece => !pieces.Contains(piece)), Math.Max(endPage, step.Page + step.Pages)) - Bytes;

        public void Add(TraceStep step)
        {
            pieces.UnionWith(PiecesOf(step));
            endPage = Math.Max(endPage, step.Page + step.Pages);
        }

        /// <summary>To be called for each step in turn, once all have been added.</summary>
        public TraceStep Place(TraceStep step)
        {
            order ??= [.. pieces.Order()];
            long page = step.Pages == 0 ? 0
                : ((long)Array.BinarySearch(order, step.Page / PiecePages) * PiecePages) + (step.Page % PiecePages);
            IsCreated &= step.Action != TraceAction.Read && page <= writtenPages;
            writtenPages = Math.Max(writtenPages, page + step.Pages);
            return step with { File = number, Page = page };
        }

        private static long Size(long count, long end) =>
            count == 0 ? 0 : (((count - 1) * PiecePages) + ((end - 1) % PiecePages) + 1) * TraceStep.PageBytes;

        private static IEnumerable<long> PiecesOf(TraceStep step)
        {
            for (long piece = step.Page / PiecePages; step.Pages > 0 && piece * PiecePages < step.Page + step.Pages; piece++)
            {
                yield return piece;
            }
        }
    }
}
