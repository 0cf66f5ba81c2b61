using static System.FormattableString;

namespace SsdBench.Tests.Reader;

/// <summary>One time span of a made-up run, and its reports in the dialect that DiskSpd's source shows for each version.</summary>
/// <param name="Reads">For each thread, as are the writes.</param>
internal sealed record DiskSpdRun(
    int Block = 4096, int Depth = 8, int Threads = 2, int WritePercent = 30, bool IsRandom = true, string Cache = "Su", double Seconds = 5,
    long Reads = 7000, long Writes = 3000, int MissingBytes = 0, string? Error = null)
{
    public static string Xml(DiskSpdRun[] spans, string version = "2.2.0") => string.Join("\r\n", (string[])
    [
        "<Results>",
        $"""<System><ComputerName>PC</ComputerName><Tool><Version>{version}</Version></Tool><PowerScheme Name="<unknown>" Guid=""/></System>""",
        "<Profile><TimeSpans>", .. spans.SelectMany(span => span.XmlSettings(version)), "</TimeSpans></Profile>",
        .. spans.SelectMany(span => span.XmlResults()), "</Results>",
    ]);

    public static string Text(DiskSpdRun[] spans, string version = "2.2.0") => string.Join("\r\n", (string[])
    [
        "Input parameters:",
        .. spans.SelectMany((span, i) => (string[])
            [$"\ttimespan:   {i + 1}", "\tduration: 5s", .. span.TextSettings(version).Select(line => "\t\t" + line)]),
        .. If(version == "2.3.0",
            "System information:", "  computer name:   PC", "  Cache |   Size   | Line  | Assoc  | CPU", "  L3    |     8MiB |   64B | 16-way | 0"),
        .. spans.SelectMany((span, i) => (string[])[$"Results for timespan {i + 1}:", new('*', 79), .. span.TextResults(version)]),
        .. If(spans.Length > 1, "Totals:", "type   |  bytes |  I/Os |  MiB/s |  I/O per s", "total  | 1 | 1 | 1.00 | 1.00", "total test time:\t9.00s"),
    ]);

    private static string[] If(bool condition, params string[] lines) => condition ? lines : [];

    private string[] XmlSettings(string version)
    {
        string cache = (version, Cache) switch
        {
            ("2.0.15", "Sh") => "<DisableAllCache>true</DisableAllCache>",
            (_, "Sh") => "<DisableOSCache>true</DisableOSCache><WriteThrough>true</WriteThrough>",
            (_, "Su") => "<DisableOSCache>true</DisableOSCache>",
            _ => "",
        };
        return
        [
            "<TimeSpan><Duration>5</Duration><ThreadCount>0</ThreadCount><IoBucketDuration>1000</IoBucketDuration>",
            .. If(version == "2.3.0",
                """<AffinityTraversal Group="Fill" Efficiency="PFirst">Cpu</AffinityTraversal><BufferSeparation>PDECacheLine</BufferSeparation>"""),
            $@"<Targets><Target><Path>E:\R&D\test.dat</Path><BlockSize>{Block}</BlockSize><RandomAccess>true</RandomAccess>{cache}",
            IsRandom ? $"<Random>{Block}</Random>" : $"<StrideSize>{Block}</StrideSize><InterlockedSequential>true</InterlockedSequential>",
            $"<RequestCount>{Depth}</RequestCount><WriteRatio>{WritePercent}</WriteRatio><Throughput>0</Throughput></Target></Targets></TimeSpan>",
        ];
    }

    private string[] XmlResults()
    {
        (long read, long written) = ((Reads * Block) - MissingBytes, Writes * Block);
        string[] thread =
        [
            $"<Thread><Target><BytesCount>{read + written}</BytesCount><IOCount>{Reads + Writes}</IOCount>",
            $"<ReadBytes>{read}</ReadBytes><ReadCount>{Reads}</ReadCount><WriteBytes>{written}</WriteBytes><WriteCount>{Writes}</WriteCount>",
            "<Iops></Iops></Target></Thread>",
        ];
        return Error is not null ? [$"<TimeSpan><Error>{Error}</Error></TimeSpan>"] :
        [
            Invariant($"<TimeSpan><TestTimeSeconds>{Seconds:F2}</TestTimeSeconds><ThreadCount>{Threads}</ThreadCount><CpuUtilization>"),
            .. "5.00 40.00 20.00".Split(' ').Select(percent => $"<CPU><UsagePercent>{percent}</UsagePercent></CPU>"),
            "</CpuUtilization><Iops></Iops>", .. Enumerable.Repeat(thread, Threads).SelectMany(lines => lines), "</TimeSpan>",
        ];
    }

    private string[] TextSettings(string version)
    {
        (bool isOld, bool isNew) = (version == "2.0.15", version is "2.2.0" or "2.3.0");
        string size = isNew && Block >= 1024 ? $"{Block / 1024}KiB" : $"{Block}";
        string[] cache = (Cache, isOld) switch
        {
            ("Sb", true) => ["using software and hardware write cache"],
            ("Sb", false) => ["using software cache", "using hardware write cache, writethrough off"],
            ("Su", true) => ["software cache disabled"],
            ("Su", false) => ["software cache disabled", "using hardware write cache, writethrough off"],
            (_, true) => ["software and hardware write cache disabled"],
            (_, false) => ["software cache disabled", "hardware write cache disabled, writethrough on"],
        };
        string test = WritePercent switch
        {
            0 => "read test",
            100 => "write test",
            _ when isOld => $"mix test (write/read ratio: {WritePercent}/100)",
            _ => $"mix test (read/write ratio: {100 - WritePercent}/{WritePercent})",
        };
        return
        [
            @"path: 'E:\test.dat'", "think time: 0ms", .. cache, $"performing {test}", $"block size: {size}",
            IsRandom ? $"using random I/O (alignment: {size})" : $"using interlocked sequential I/O (stride: {size})",
            $"number of outstanding I/O operations{(isNew ? " per thread" : "")}: {Depth}",
        ];
    }

    private string[] TextResults(string version)
    {
        string[] Table(string name, long count) =>
        [
            $"{name} IO", $"thread |  bytes |  I/Os |  {(version == "2.0.15" ? "MB/s" : "MiB/s")} |  I/O per s |  file",
            Invariant($"total:  {count * Block} | {count} | {count * Block / 1048576.0 / Seconds:F2} | {count / Seconds:F2}"),
        ];
        return Error is not null ? [Error] :
        [
            Invariant($"actual test time:\t{Seconds:F2}s"), $"thread count:\t\t{Threads}",
            .. Table("Total", (Reads + Writes) * Threads), .. Table("Read", Reads * Threads), .. Table("Write", Writes * Threads),
            .. If(version == "2.3.0", "IoRing Statistics", "thread |  Submits/s", "     0 |       10.00", "total: |       10.00"),
        ];
    }
}
