using System;
using System.Collections.Generic;
using System.Linq;

namespace SsdBench;

/// <summary>Picks a cache policy for each file system, and then the file system, each with its own best policy.</summary>
internal sealed class Adviser(Judge judge)
{
    public Recommendation Advise(List<Arm> arms, Bottleneck bottleneck)
    {
        Arm first = arms[0];
        var advice = new Recommendation(first.Drive)
        {
            Link = first.Setting.Link, LinkLabel = first.Setting.LinkLabel,
            Bottleneck = bottleneck, IsVirtual = arms.Exists(arm => arm.IsVirtual),
        };

        Choice[] choices = [.. Eligible(arms).GroupBy(arm => arm.Key.FileSystem).Select(ChoosePolicy)
            .OrderBy(choice => Factor.Rank(choice.Best.Setting, "FileSystem"))];
        Choice? chosen = ChooseFileSystem(Array.FindAll(choices, choice => Setting.IsKnown(choice.Best.Setting.FileSystem)), advice);

        // With no file system to recommend, the policy is that of the first on which policies were compared.
        chosen ??= choices.OrderBy(choice => choice.Duel?.HasInterval != true).ThenBy(choice => choice.Duel is null).FirstOrDefault();
        PolicyAdvice.Write(advice, chosen?.Duel, chosen?.Best);
        Choice? dissent = Array.Find(choices, other => chosen?.Duel is not null && other.Duel is { HasInterval: true }
            && other.Best.Setting.RemovalPolicy != chosen.Best.Setting.RemovalPolicy);
        if (dissent is not null && advice.RemovalPolicy is not null)
        {
            advice.Confidence = advice.Confidence == "High" && advice.FileSystem is null ? "Medium" : advice.Confidence;
            advice.Summary += $" That holds on {chosen!.Best.Setting.FileSystem}; on {dissent.Best.Setting.FileSystem} "
                + $"use {PolicyAdvice.Name(dissent.Best.Setting)}.";
        }

        advice.Summary = Words.Join(
            advice.Summary,
            advice.FileSystem is null ? null : $"Of the file systems, choose {advice.FileSystem}.",
            advice.IsVirtual ? "This is a virtual drive, so the advice holds for no real one." : null)!;
        advice.RiskText = Words.Join(advice.RiskText, arms.Exists(arm => arm.Setting.BufferFlush == "Off")
            ? "Leave flushing on, whatever was measured without it: no write is then known to be safe." : null);
        return advice;
    }

    /// <summary>The arms with flushing on, at the one fill level that has most of them; the emptiest where that is a tie.</summary>
    private static IEnumerable<Arm> Eligible(List<Arm> arms) => arms
        .Where(arm => arm.Setting.BufferFlush != "Off" && arm.Setting.FileSystem != "None" && arm.Workloads.Values.Any(cell => !cell.Traits.IsSustained))
        .GroupBy(arm => arm.Key.Fill)
        .OrderByDescending(fill => fill.Count()).ThenBy(fill => Factor.Rank(fill.First().Setting, "Fill"))
        .Take(1).SelectMany(fill => fill);

    /// <summary>From the safest state upward, a riskier one takes over only by winning on the durable clock.</summary>
    private Choice ChoosePolicy(IEnumerable<Arm> arms)
    {
        Arm[] states = [.. arms.Where(arm => arm.Setting.RemovalPolicy is "QuickRemoval" or "BetterPerformance")
            .OrderBy(arm => Factor.Rank(arm.Setting, "RemovalPolicy")).ThenBy(arm => Factor.Rank(arm.Setting, "WriteCache"))];
        Arm safest = states.FirstOrDefault() ?? arms.First(), best = safest;
        Arm[] rivals = [.. states.Skip(1).Where(arm => arm.Setting.RemovalPolicy == "BetterPerformance"
            && (safest.Setting.RemovalPolicy == "QuickRemoval" || (safest.Setting.WriteCache, arm.Setting.WriteCache) is ("Off", "On")))];
        Duel[] duels = Array.ConvertAll(rivals, rival => new Duel(judge, "RemovalPolicy", safest, rival));
        foreach (Duel duel in duels.Where(duel => duel.IsWon))
        {
            best = best == safest || new Duel(judge, "RemovalPolicy", best, duel.Challenger).IsWon ? duel.Challenger : best;
        }

        return new(best, Array.Find(duels, duel => duel.Challenger == best) ?? duels.OrderBy(duel => duel.HasInterval).LastOrDefault());
    }

    private Choice? ChooseFileSystem(Choice[] choices, Recommendation advice)
    {
        if (choices.Length < 2)
        {
            advice.FileSystemText = choices.Length == 1
                ? $"Only {choices[0].Best.Setting.FileSystem} was measured, so file systems were not compared."
                : null;
            return null;
        }

        Choice best = choices.Aggregate((holder, next) => new Duel(judge, "FileSystem", holder.Best, next.Best).IsWon ? next : holder);
        Duel[] duels = [.. choices.Where(other => other != best).Select(other => new Duel(judge, "FileSystem", other.Best, best.Best))];
        bool hasWinner = Array.Exists(duels, duel => duel.IsWon);
        advice.FileSystem = hasWinner ? best.Best.Setting.FileSystem : null;
        advice.FileSystemText = Words.Join([.. duels.Select(Describe), hasWinner
            ? "A format erases the drive, and not every device reads every file system."
            : "Keep the one you have, or choose by what must read the drive."]);
        return hasWinner ? best : null;
    }

    private static string Describe(Duel duel)
    {
        string? best = duel.Challenger.Setting.FileSystem, other = duel.Holder.Setting.FileSystem;
        if (duel.Decider is { } row)
        {
            Comparison[] against = duel.IsWon ? duel.Losses : duel.Wins;
            string but = against.Length == 0 ? ""
                : $", but {(duel.IsWon ? "slower" : "faster")} in {Words.List(against.Select(loss => loss.Workload))}";
            string policies = duel.Holder.Setting.RemovalPolicy == duel.Challenger.Setting.RemovalPolicy
                ? "" : ", each with its own best policy";
            return $"{best} is {Words.Times(row.Ratio!.Value)} as fast as {other} in {row.Workload} "
                + $"(95% interval {Words.Interval(row)}{policies}){but}.";
        }

        return duel.Evidence.Length == 0 ? $"{best} and {other} share no read and no write timed to its flush."
            : !duel.HasInterval ? $"One round cannot tell {best} from {other}."
            : Array.TrueForAll(duel.Evidence, same => same.Verdict == "Same") ? $"{best} and {other} are equally fast."
            : $"Neither {best} nor {other} was shown to be faster.";
    }

    /// <summary>The best state on one file system, and the duel with the safest that explains it.</summary>
    private sealed record Choice(Arm Best, Duel? Duel);
}
