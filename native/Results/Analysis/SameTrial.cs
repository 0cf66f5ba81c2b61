using System;
using System.Collections.Generic;
using System.Linq;

namespace SsdBench;

/// <summary>A run that is piped in twice must not look like twice the evidence.</summary>
internal sealed class SameTrial : IEqualityComparer<Measurement>
{
    /// <summary>How many rivals a row is held against, so that the time stays in step with the rows.</summary>
    private const int MostCompared = 16;

    /// <summary>
    /// The rows without those that came in again. Copies of a run that were each resumed give one sequence number to different
    /// measurements. The later of those come back under a run id of their own, so that their rounds count and pair apart.
    /// </summary>
    public static Measurement[] Once(Measurement[] rows)
    {
        var seen = new HashSet<Measurement>(new SameTrial());

        // Without a sequence, a round or a time, two equal figures may well be two measurements.
        Measurement?[] once = Array.FindAll(rows, row => row is { Sequence: null, Round: null, StartTime: null } || seen.Add(row));
        foreach (var rivals in Enumerable.Range(0, once.Length).Where(at => once[at] is { RunId: not null, Sequence: not null })
            .GroupBy(at => Trial(once[at]!)).Where(rivals => rivals.Count() > 1))
        {
            List<int> distinct = [];
            foreach (int at in rivals)
            {
                if (distinct.TakeLast(MostCompared).Any(earlier => IsRoundedCopy(once[earlier]!, once[at]!)))
                {
                    once[at] = null;
                }
                else
                {
                    distinct.Add(at);
                }
            }

            int copy = 1;
            foreach (int at in distinct.OrderBy(at => once[at]!.StartTime).Skip(1))
            {
                Measurement later = once[at] = once[at]!.Copy();
                later.RunId += $", copy {++copy}";
            }
        }

        return [.. once.OfType<Measurement>()];
    }

    public bool Equals(Measurement? x, Measurement? y) =>
        x is not null && y is not null && Trial(x) == Trial(y) && x.StartTime == y.StartTime && Metric.HaveSameFigures(x, y);

    public int GetHashCode(Measurement row) =>
        Metric.All.Aggregate(HashCode.Combine(Trial(row), row.StartTime), (hash, metric) => HashCode.Combine(hash, metric.Read(row)));

    private static (string?, int?, int?, string?, string?, string?, string?, Setting) Trial(Measurement row) =>
        (row.RunId, row.Sequence, row.Round, row.ComputerName, row.DriveId, row.DriveName, row.Workload, Setting.Of(row));

    /// <summary>On its way through a spreadsheet a row can lose columns, digits, and the seconds of its time.</summary>
    private static bool IsRoundedCopy(Measurement x, Measurement y) =>
        (x.StartTime is not { } a || y.StartTime is not { } b || (a - b).Duration().TotalSeconds < (a.Second == 0 || b.Second == 0 ? 60 : 1))
        && Metric.All.All(metric => metric.Read(x) is not { } p || metric.Read(y) is not { } q || IsRounded(p, q) || IsRounded(q, p));

    private static bool IsRounded(double exact, double shown) => Math.Abs(exact - shown) <= 1e-9 * Math.Abs(exact)
        || Enumerable.Range(0, 12).Any(digits => Math.Round(shown, digits) == shown && Math.Abs(exact - shown) <= 0.500001 * Math.Pow(10, -digits));
}
