using System.Globalization;
using System.Text.RegularExpressions;
using SsdBench.Reader.Text;
using static System.FormattableString;

namespace SsdBench.Reader.DiskMark;

/// <summary>One test line of CrystalDiskMark or KDiskMark.</summary>
internal sealed class DiskMarkLine(GroupCollection parts, int line)
{
    private static readonly string[] Figures = ["rate", "iops", "latency"];

    public bool HasPoint => Figures.Any(name => NumberText.Parse(parts[name].Value) is { WithPoint: not null } number
        && number.WithComma != number.WithPoint && parts[name].Value.Contains('.', StringComparison.Ordinal));

    /// <summary>The tools print three decimals, so 505,825 has a decimal comma, unless somebody has retyped the figures.</summary>
    public bool HasDoubtfulComma =>
        Figures.Any(name => parts[name].Value.Contains(',', StringComparison.Ordinal) && NumberText.Parse(parts[name].Value).IsAmbiguous);

    /// <param name="tool">Null if no banner named it. Only KDiskMark puts a space inside a size.</param>
    /// <param name="direction">read, write or mix.</param>
    public Measurement ToMeasurement(string? tool, string direction, int? mixWrites)
    {
        var row = new Measurement
        {
            Engine = tool ?? (parts["gap"].Length > 0 && !parts["direction"].Success ? "KDiskMark" : "CrystalDiskMark"),
            BlockBytes = (long?)Count("size") << (parts["unit"].Value is "M" or "m" ? 20 : 10),
            QueueDepth = Count("queue"),
            Threads = Count("threads"),
        };
        row.IoMode = row.Engine == "CrystalDiskMark" ? "Unbuffered" : null;
        row.Workload = Name(row, direction switch { "read" => 0, "write" => 100, _ => mixWrites });
        if (Figure("rate") is not { } rate)
        {
            row.Status = "Failed";
            row.AddNote($"{row.Engine} shows 0 MB/s: the test was not run, or it failed.");
            return row;
        }

        (row.MBps, row.Iops, row.LatencyMeanMs) = (rate, Figure("iops"), (double?)((decimal?)Figure("latency") / 1000));
        (row.ReadMBps, row.WriteMBps) = direction switch { "read" => (rate, 0), "write" => (0, rate), _ => ((double?)null, (double?)null) };
        if (row.Engine == "KDiskMark")
        {
            row.AddNote("KDiskMark prints KiB/s divided by 1000 as MB/s, so the true rate is 2.4% higher.");
        }

        // The margin covers KDiskMark's unit and the rounding of both figures.
        if (Math.Abs((row.Iops * row.BlockBytes / 1e6) - rate ?? 0) > (rate * 0.05) + (row.BlockBytes * 0.1 / 1e6) + 0.02)
        {
            row.AddNote("The line's MB/s and IOPS do not agree, so one of them is wrong.");
        }

        return row;
    }

    /// <summary>Our name for the shape. Where the line leaves part of it out, so does the name.</summary>
    private string Name(Measurement row, int? writePercent)
    {
        bool random = parts["kind"].Value[0] is 'R' or 'r';
        string[] words = new BlockShape(random, writePercent ?? 0, row.BlockBytes ?? 1, 1, 1, "Unbuffered").ToString().Split('-');
        string load =
            (row.QueueDepth is { } depth ? Invariant($"q{depth}") : "") + (row.Threads is { } count ? Invariant($"t{count}") : "");
        string[] known = [words[0], writePercent is null ? "mix" : words[1], row.BlockBytes is null ? "" : words[2], load];
        return string.Join('-', known.Where(word => word.Length > 0));
    }

    private int? Count(string name) => !parts[name].Success ? null
        : int.Parse(parts[name].ValueSpan, CultureInfo.InvariantCulture) is > 0 and var count ? count
        : throw new UnreadableInputException(line, "the block size, queue depth or thread count is 0.", "Copy the result again.");

    /// <summary>Null for 0, which the tools print for what they did not measure.</summary>
    private double? Figure(string name)
    {
        NumberText number = NumberText.Parse(parts[name].Value);
        return !parts[name].Success ? null
            : new[] { number.WithPoint, number.WithComma }.Min() is { } value ? (value > 0 ? value : null)
            : throw new UnreadableInputException(
                line, $"{UnreadableInputException.Quote(parts[name].Value)} is not a number.", "Copy the result again.");
    }
}
