using SsdBench.Sets;

namespace SsdBench.Traces;

/// <summary>Endless traces that imitate kinds of work. They are drawn from a seed: none was recorded or fitted to a recording.</summary>
public sealed class SyntheticTrace
{
    private const int Kib = 1024, Mib = 1 << 20, Archives = 8, Database = Archives;

    private readonly TraceFilter filter = new();
    private readonly List<TraceStep> steps = [];
    private readonly Random random;
    private int nextFile = Database + 1;

    private SyntheticTrace(int seed) => random = new(seed);

    public static IReadOnlyList<string> Models { get; } = ["Game", "Programs", "Office", "Photo"];

    public static IEnumerable<TraceStep> Generate(string model, int seed)
    {
        for (var trace = new SyntheticTrace(seed); ; trace.steps.Clear())
        {
            trace.AddEpisode(model);
            foreach (TraceStep step in trace.steps)
            {
                yield return step;
            }
        }
    }

    private void AddEpisode(string model)
    {
        Action episode = (model, random.Next(100)) switch
        {
            ("Game", < 55) => () => ReadAsset(Size(600e3, 1.2), 256 * Kib),
            ("Game", < 90) => () => ReadAsset(Size(24e3, 1), 64 * Kib),
            ("Game", < 99) => () => ReadFile(Size(20e3, 1.2), 64 * Kib),
            ("Game", _) => () => Save(Size(100e3, 1), 64 * Kib),
            ("Programs", < 40) => () => PageIn(Size(500e3, 1.2)),
            ("Programs", < 90) => () => ReadFile(Size(6e3, 1.3), 32 * Kib),
            ("Programs", < 96) => () => Save(Size(8e3, 1.2), 16 * Kib),
            ("Programs", _) => Commit,
            ("Office", < 25) => () => ReadFile(Size(200e3, 1.3), 64 * Kib),
            ("Office", < 45) => () => ReadFile(Size(8e3, 1), 16 * Kib),
            ("Office", < 55) => () => PageIn(Size(300e3, 1)),
            ("Office", < 80) => () => Save(Size(200e3, 1.3), 64 * Kib),
            ("Office", _) => Commit,
            ("Photo", < 45) => () => ReadFile(Size(6e6, 0.6), Mib),
            ("Photo", < 70) => () => Save(Size(150e3, 0.5), 64 * Kib),
            ("Photo", < 85) => () => Save(Size(4e6, 0.6), Mib),
            ("Photo", _) => Commit,
            _ => throw new ArgumentException($"'{model}' is no synthetic trace.", nameof(model)),
        };
        episode();
    }

    private long Size(double median, double sigma) => (long)Math.Clamp(random.LogNormal(median, sigma), 1, 64 * Mib);

    private void Add(TraceAction action, int file, long offset, long length, int block)
    {
        for (long done = 0; done < length; done += block)
        {
            filter.Pass(action, file, offset + done, Math.Min(block, length - done), steps);
        }
    }

    private void ReadFile(long bytes, int block) => Add(TraceAction.Read, nextFile++, 0, bytes, block);

    /// <summary>A stretch of one of a few large archives.</summary>
    private void ReadAsset(long bytes, int block) =>
        Add(TraceAction.Read, random.Next(Archives), (long)random.Next(1 << 20) * 64 * Kib, bytes, block);

    /// <summary>A library is mapped: its header is read, and then about half of it, piece by piece in any order.</summary>
    private void PageIn(long bytes)
    {
        int file = nextFile++, pieces = (int)(bytes / (32 * Kib)) + 1;
        Add(TraceAction.Read, file, 0, 4 * Kib, 4 * Kib);
        for (int i = 0; i < (pieces * 2 / 3) + 1; i++)
        {
            Add(TraceAction.Read, file, (long)random.Next(pieces) * 32 * Kib, 32 * Kib, 32 * Kib);
        }
    }

    private void Save(long bytes, int block)
    {
        Add(TraceAction.Write, nextFile, 0, bytes, block);
        filter.Pass(TraceAction.Flush, nextFile++, 0, 0, steps);
    }

    /// <summary>A mailbox, catalogue or settings database: a few pages are read and written, and then flushed.</summary>
    private void Commit()
    {
        for (int i = random.Next(2, 8); i > 0; i--)
        {
            Add(i % 2 == 0 ? TraceAction.Read : TraceAction.Write, Database, (long)random.Next(4096) * 4 * Kib, 4 * Kib, 4 * Kib);
        }

        filter.Pass(TraceAction.Flush, Database, 0, 0, steps);
    }
}
