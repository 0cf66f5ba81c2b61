namespace SsdBench.Analysis;

/// <summary>Puts the verdicts on a safe and a cached policy into a recommendation's figures and sentences.</summary>
internal sealed class PolicyAdvice
{
    private const double LongCopyBytes = 50e9;

    private readonly Recommendation advice;
    private readonly Evidence evidence;
    private readonly Comparison? apparent;
    private readonly Comparison? durable;
    private readonly string safe;
    private readonly string cached;

    private PolicyAdvice(Recommendation advice, Evidence evidence)
    {
        (this.advice, this.evidence) = (advice, evidence);
        durable = evidence.Decider is { } decider && evidence.IsWon ? decider : evidence.Durable.FirstOrDefault();
        apparent = durable is null
            ? Array.Find(evidence.Apparent, row => row.Traits.IsWrite)
            : Array.Find(evidence.Apparent, row => row.Workload == durable.Workload);
        (safe, cached) = (Name(evidence.Baseline.Levels), Name(evidence.Candidate.Levels));
        cached += evidence.Baseline.Levels.RemovalPolicy == "QuickRemoval" ? "" : " with the drive's write cache on";
    }

    public static string Name(Levels levels) => levels.RemovalPolicy == "QuickRemoval" ? "Quick removal"
        : levels.WriteCache == "Off" ? "Better performance with the drive's write cache off"
        : "Better performance";

    public static void Write(Recommendation advice, Evidence? evidence, MeasuredScenario? best)
    {
        if (evidence is null || best is null)
        {
            advice.Summary = "No policy is recommended, since policies were not compared. "
                + "Run Invoke-SsdBenchmark with -RemovalPolicy QuickRemoval, BetterPerformance.";
            return;
        }

        if (evidence.HasInterval)
        {
            advice.RemovalPolicy = best.Levels.RemovalPolicy;
            advice.WriteCache = best.Levels is { RemovalPolicy: "BetterPerformance", WriteCache: "On" or "Off" }
                ? best.Levels.WriteCache
                : null;
            advice.BufferFlush = best.Levels.BufferFlush == "On" ? "On" : null;
        }

        var writer = new PolicyAdvice(advice, evidence);
        writer.Summarise();
        writer.WriteSpeed();
        writer.WriteRisk();
        writer.WriteConfidence();
    }

    /// <summary>True where the copy returns sooner by more than any durable gain can account for.</summary>
    private bool IsDeferred(Comparison? row) =>
        Array.Find(evidence.Apparent, other => other.Workload == row?.Workload) is { Verdict: "Faster" } sooner
        && (row!.Verdict is "Same" or "Slower" || row.RatioHigh < sooner.RatioLow);

    /// <summary>An interval above 1 is a durable gain that may yet be shown, though it has no verdict.</summary>
    private bool IsOnlyDeferred(Comparison row) => IsDeferred(row) && row.Verdict != "Faster" && row is not { Verdict: "Inconclusive", RatioLow: > 1 };

    private void Summarise() => (advice.Gain, advice.Summary) = durable switch
    {
        null => ("NotMeasured",
            "No policy is recommended: no write was timed to the end of its flush, so any gain may be only deferred work."),
        { RatioLow: null } => ("Unproven", "No policy is recommended yet: one round cannot tell a gain from chance."),
        _ when evidence.IsWon => ("Real", $"Use {cached}, and always eject the drive before unplugging it: "
            + $"in {durable.Workload}, data is safely written {Words.Times(durable.Ratio!.Value)} as fast as with {safe}."),
        { Verdict: "Inconclusive" } when IsOnlyDeferred(durable) => ("Deferred", $"Use {safe}. {cached} looks faster, but as far as was shown "
            + "that is only deferred work: the copy returns while data is still being written."),
        _ when IsOnlyDeferred(durable) => ("Deferred", $"Use {safe}. {cached} looks faster, but that is only deferred work: "
            + "the copy returns sooner, and the drive is safe to unplug no sooner."),
        _ when evidence.Decider is { } loss => ("None", $"Use {safe}. It is the safer choice, and {cached} is slower in {loss.Workload}."),
        { Verdict: "Same" } => ("None", $"Use {safe}. It is the safer choice, and {cached} is no faster."),
        _ => ("Unproven", $"Use {safe} for now. It is the safer choice, and {cached} was not shown to be faster."),
    };

    private void WriteSpeed()
    {
        if ((durable ?? apparent)?.Workload is not { } workload)
        {
            return;
        }

        double? bytes = evidence.Candidate.Results[workload]
            .Median(row => (row.Bytes ?? row.MBps * row.Seconds * 1e6) is > 0 and < 1e18 and var size ? size : null);
        double? Sooner(Comparison? row) => (bytes ?? 1e9) / 1e6 * (1 / row?.BaselineValue - 1 / row?.CandidateValue);
        (advice.Workload, advice.CopyBytes, advice.ApparentRatio) = (workload, (long)Math.Round(bytes ?? 1e9), apparent?.Ratio);
        (advice.DurableRatio, advice.DurableRatioLow, advice.DurableRatioHigh) = (durable?.Ratio, durable?.RatioLow, durable?.RatioHigh);
        (advice.ReturnsSoonerSeconds, advice.SafeSoonerSeconds) = (Sooner(apparent), Sooner(durable));

        string?[] clauses =
        [
            Clause("the copy returns", apparent, advice.ReturnsSoonerSeconds),
            Clause("the drive is safe to unplug", durable, advice.SafeSoonerSeconds),
        ];
        string size = bytes is null ? "each GB" : Units.Bytes(bytes.Value);
        string deferred = Words.List(evidence.Durable.Where(row => row != durable && IsOnlyDeferred(row)).Select(row => row.Workload));
        advice.SpeedText = Words.Join(
            $"For {size} in {workload} with {cached}, {string.Join(" and ", clauses.OfType<string>())}.",
            evidence.IsWon && IsDeferred(durable) ? "What the copy gains beyond that is only deferred work." : null,
            evidence.IsWon && !advice.IsVirtual && bytes < LongCopyBytes && durable!.Traits is { IsWrite: true, HasLargeFiles: true }
                ? $"If both durable speeds held for {Units.Bytes(LongCopyBytes)}, which was not measured, "
                    + $"the drive would be safe {Units.Duration(advice.SafeSoonerSeconds!.Value * LongCopyBytes / bytes.Value)} sooner."
                : null,
            deferred.Length > 0 ? $"In {deferred}, all the gain that was shown is deferred work." : null);
    }

    private static string? Clause(string what, Comparison? row, double? seconds) => row switch
    {
        null => null,
        { Verdict: "Same" } => $"{what} no sooner ({Words.Times(row.Ratio!.Value)})",
        _ => $"{what} {Units.Duration(Math.Abs(seconds!.Value))} {(seconds < 0 ? "later" : "sooner")} "
            + $"({Words.Times(row.Ratio!.Value)}{(row.Verdict == "Inconclusive" ? ", which may be chance" : "")})",
    };

    /// <summary>The risk is that of the workload which leaves most in memory, whichever one the speeds are from.</summary>
    private void WriteRisk()
    {
        if (advice.Workload is null)
        {
            return;
        }

        static double? AtRisk(WorkloadResult result) => result.Median(row => row.BytesAtRisk);
        WorkloadResult worst = evidence.Candidate.Counted.Where(result => !result.Traits.IsSustained)
            .OrderByDescending(AtRisk).ThenBy(result => result.Workload != advice.Workload).First();
        (string workload, double? bytes) = (worst.Workload, AtRisk(worst));
        advice.BytesAtRisk = bytes >= 0 ? (long)bytes : null;
        advice.SecondsAtRisk = Statistics.Median(worst.Rows
            .Select(row => row.FlushSeconds ?? row.Bytes / 1e6 * (1 / row.DurableMBps - 1 / row.MBps)).Where(seconds => seconds >= 0));
        string when = workload == advice.Workload ? "when the copy returns" : $"when {workload} returns";
        string time = advice.SecondsAtRisk is { } seconds ? $", and the flush takes another {Units.Duration(seconds)}" : "";
        advice.RiskText = advice.BytesAtRisk switch
        {
            null => $"How much is at risk with {cached} {when} was not measured{time}.",
            0 => $"With {cached}, nothing is left in the computer's memory {when}{time}. The drive's own cache is out of sight.",
            _ => $"With {cached}, at least {Units.Bytes(advice.BytesAtRisk.Value)} is at risk in memory {when}{time}. "
                + "Unplugging before then loses data.",
        };
    }

    private void WriteConfidence()
    {
        if (durable?.RatioLow is null)
        {
            advice.ConfidenceText = durable is null
                ? "Add the workload file-write-1, which has both clocks."
                : "Measure about 5 rounds of each policy.";
            return;
        }

        // After a win, only an inconclusive verdict on the most usual copy lowers confidence. With no win, any inconclusive verdict does.
        string against = Words.List((evidence.IsWon ? evidence.Losses : evidence.Wins).Select(row => row.Workload));
        string open = Words.List(evidence.Durable.Take(evidence.IsWon ? 1 : int.MaxValue)
            .Where(row => row != durable && row.Verdict == "Inconclusive").Select(row => row.Workload));
        bool isSettled = durable.Verdict != "Inconclusive" || evidence.Decider is not null;
        bool isClear = against.Length + open.Length == 0 && durable.IsPaired && durable == evidence.Durable[0];
        advice.Confidence = !isSettled ? "Low" : isClear && durable.Verdict != "Inconclusive" ? "High" : "Medium";
        string rounds = $"{Words.Number(durable.Samples)} {(durable.IsPaired ? "paired" : "unpaired")} rounds";
        advice.ConfidenceText = Words.Join(
            $"Confidence is {advice.Confidence.ToLowerInvariant()}: over {rounds}, "
                + $"the 95% interval of the durable ratio is {Words.Interval(durable)}.",
            durable.Verdict == "Inconclusive" ? Judge.Settle(durable.RoundsNeeded) : null,
            against.Length > 0 ? $"{cached} is {(evidence.IsWon ? "slower" : "faster")} in {against}." : null,
            evidence.IsWon && evidence.Durable.Length > 1 ? $"It gains in {evidence.Wins.Length} of {evidence.Durable.Length} workloads that write." : null,
            open.Length > 0 ? $"Not settled: {open}." : null);
    }
}
