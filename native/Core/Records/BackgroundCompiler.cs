using System.Diagnostics;
using System.Runtime;
using System.Threading;

namespace SsdBench;

/// <summary>
/// .NET optimises PowerShell's busiest code on a thread of its own, for several seconds in all during a process's first rows. A running
/// process cannot switch that off, so it is given time before a clock starts, and takes no core from the workload.
/// </summary>
public static class BackgroundCompiler
{
    // After new code has run, .NET holds its backlog for up to 200 ms, and looks idle meanwhile. Half this wait was at times too short.
    private const int HeldMilliseconds = 420, IdleMilliseconds = 15, LongestMilliseconds = 5000;
    private const int FewMethods = 100, TrialSeconds = 3;

    private static long compiledAtLastWait;

    /// <param name="timedSeconds">The limit of the clock that follows. One of a second or two is a trial, and not worth a long wait.</param>
    public static void Wait(double timedSeconds)
    {
        long compiled = JitInfo.GetCompiledMethodCount();
        bool mayHoldBacklog = compiled - compiledAtLastWait > FewMethods && timedSeconds >= TrialSeconds;
        int enough = mayHoldBacklog ? HeldMilliseconds : IdleMilliseconds;
        compiledAtLastWait = compiled;

        var (waited, idle) = (Stopwatch.StartNew(), Stopwatch.StartNew());
        while (idle.ElapsedMilliseconds < enough && waited.ElapsedMilliseconds < LongestMilliseconds)
        {
            Thread.Sleep(5);
            if (compiled != (compiled = JitInfo.GetCompiledMethodCount()))
            {
                idle.Restart();
            }
        }
    }
}
