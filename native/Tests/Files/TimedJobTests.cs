using System.IO.Compression;
using SsdBench.Files;
using SsdBench.Linux;
using SsdBench.Windows;
using static SsdBench.Tests.Support;

namespace SsdBench.Tests.Files;

/// <summary>On real files.</summary>
public sealed class TimedJobTests : IDisposable
{
    private const int Page = 4096, Mib = 1 << 20;

    private readonly TempFolder folder = new();

    public void Dispose() => folder.Dispose();

    [Fact]
    public void Test_data_neither_compresses_nor_repeats_also_past_the_end_of_the_pool()
    {
        // 32 streams leave each 2 MiB of the pool, so these files go round it.
        byte[][] files = [.. Write(2, 5 * Mib, streams: 32).WrittenPaths.Select(File.ReadAllBytes)];
        Assert.Equal(10 * Mib / Page, files.SelectMany(file => file.Chunk(Page)).Select(page => Convert.ToBase64String(page)).Distinct().Count());

        using var packed = new MemoryStream();
        using (var zip = new DeflateStream(packed, CompressionLevel.Optimal, leaveOpen: true))
        {
            zip.Write(files[1]);
        }

        Assert.True(packed.Length > 0.99 * files[1].Length);
    }

    [Fact]
    public void Test_data_is_written_whole_and_passes_its_check_for_any_size_block_and_number_of_streams()
    {
        var random = new Random(5);
        for (int number = 0; number < 12; number++)
        {
            (int count, long bytes, int streams, int block) = (random.Next(1, 9), random.Next(1, 3 * Mib), random.Next(1, 65), Page * random.Next(1, 300));
            FileSet set = Write(count, bytes, streams, block);
            Assert.Equal(Enumerable.Repeat(bytes, count), set.WrittenPaths.Select(path => new FileInfo(path).Length));
            Measure([VerifyWorker.For(set)]);
            Assert.Equal(count * bytes, Measure(FileWorker.For(set, FileUse.Read, block)).Bytes);
        }
    }

    [Fact]
    public async Task Test_data_passes_its_check_while_another_runspace_writes_too()
    {
        using var together = new Barrier(2);
        string? WriteAndCheck(string path)
        {
            FileSet set = FileSet.One(path, 32 * Mib);
            together.SignalAndWait();
            return Enumerable.Range(0, 8)
                .Select(pass => FileWorker.For(set, pass == 0 ? FileUse.Create : FileUse.Overwrite, 8 * Mib))
                .Select(writers => Run(writers).Failure ?? Run([VerifyWorker.For(set)]).Failure)
                .FirstOrDefault(failure => failure is not null);
        }

        string[] paths = [folder.NewPath(), folder.NewPath()];
        Assert.All(await Task.WhenAll(paths.Select(path => Task.Factory.StartNew(() => WriteAndCheck(path), TaskCreationOptions.LongRunning))), Assert.Null);
    }

    [Fact]
    public void Test_data_fails_its_check_after_a_changed_bit_swapped_pages_or_a_lost_end()
    {
        (Func<byte[], byte[]> Damage, int At)[] cases =
        [
            (bytes => [.. bytes[..70000], (byte)(bytes[70000] ^ 1), .. bytes[70001..]], 69632),
            (bytes => [.. bytes[Page..(2 * Page)], .. bytes[..Page], .. bytes[(2 * Page)..]], 0),
            (bytes => bytes[..90000], 90000),
        ];
        foreach (var (damage, at) in cases)
        {
            FileSet set = Write(1, 100_000);
            File.WriteAllBytes(set.WrittenPaths[0], damage(File.ReadAllBytes(set.WrittenPaths[0])));
            AssertLike($"*does not hold what was written, near byte {at}.*", Run([VerifyWorker.For(set)]).Failure);
        }
    }

    [Fact]
    public void A_job_counts_only_what_it_wrote_before_its_time_limit_and_says_so()
    {
        FileSet set = FileSet.One(folder.NewPath(), 64 * Mib);
        FileWorker[] workers = FileWorker.For(set, FileUse.Create, Page);
        workers[0].FlushEachWrite = true;
        Measurement row = Measure(workers, limitSeconds: 0.02);
        Assert.True(row.Bytes < 64 * Mib);
        Assert.Equal(set.Files.Sum(file => file.Written), row.Bytes);
        AssertLike("Stopped at the time limit*", row.Note);
    }

    [Fact]
    public void A_job_gives_both_clocks_from_its_own_bytes_and_seconds()
    {
        Measurement row = Measure(FileWorker.For(FileSet.One(folder.NewPath(), 3 * Mib), FileUse.Create, Mib));
        Assert.Equal(3 * Mib / row.Seconds!.Value / 1e6, row.MBps);
        Assert.Equal(3 * Mib / (row.Seconds + row.FlushSeconds)!.Value / 1e6, row.DurableMBps);
        Assert.Null(row.ReadMBps);
    }

    [Fact]
    public void A_shuffled_job_overwrites_every_block_once()
    {
        FileSet set = Write(1, Mib);
        File.WriteAllBytes(set.WrittenPaths[0], new byte[Mib]);
        FileWorker[] workers = FileWorker.For(set, FileUse.Overwrite, 16 * Page);
        workers[0].Shuffle(3);
        Assert.Equal(Mib, Measure(workers).Bytes);
        Assert.Null(Run([VerifyWorker.For(set)]).Failure);
    }

    private FileSet Write(int count, long bytes, int streams = 1, int block = Mib)
    {
        FileSet set = FileSet.Uniform(folder.NewPath(), count, bytes, streams);
        set.CreateFolders();
        Measure(FileWorker.For(set, FileUse.Create, block));
        return set;
    }

    private Measurement Measure(Worker[] workers, double limitSeconds = 0)
    {
        TimedJob job = Run(workers, limitSeconds);
        Assert.Null(job.Failure);
        return job.ToMeasurement();
    }

    private TimedJob Run(Worker[] workers, double limitSeconds = 0)
    {
        using IVolumeProbe probe = OperatingSystem.IsWindows()
            ? new VolumeProbe(new WindowsSystem(), folder.Root)
            : new LinuxVolumeProbe(folder.Root, null, null);
        var job = new TimedJob(probe, workers, limitSeconds);
        job.Start();
        job.Wait(Timeout.Infinite);
        return job;
    }
}
