using System.Diagnostics;
using System.Runtime;

namespace SsdBench.Timing;

/// <summary>
/// .NET optimises PowerShell's busiest code on a thread of its own, for several seconds in all during a process's first rows. That must
/// take no core from a workload, and a running process cannot switch it off. So it is put off while another program is timed, and
/// waited for before our own file loop is, which gains from being optimised.
/// </summary>
public static class BackgroundCompiler
{
    // .NET holds its backlog until no method has had its first call for 100 to 200 ms, and looks idle meanwhile.
    private const int PostponeMilliseconds = 90, HeldMilliseconds = 420, IdleMilliseconds = 15, LongestMilliseconds = 5000;
    private const int FewMethods = 100, TrialSeconds = 3;

    // Each three of these make another method out of Nothing. That is enough for six minutes, and bounds the memory that they take.
    private static readonly Type[] ValueTypes =
    [
        typeof(bool), typeof(char), typeof(byte), typeof(sbyte), typeof(short), typeof(ushort), typeof(int), typeof(uint), typeof(long), typeof(ulong),
        typeof(float), typeof(double), typeof(decimal), typeof(Guid), typeof(DateTime), typeof(TimeSpan),
    ];

    private static readonly System.Reflection.MethodInfo Template = new Action(Nothing<int, int, int>).Method.GetGenericMethodDefinition();
    private static int methodsUsed;
    private static long compiledAtLastWait;
    private static bool postponingFailed;

    /// <summary>
    /// Puts off the compiler for a program that is about to start. Returns whether WaitForExit is to go on doing so. Where it cannot for
    /// that long, this waits for the compiler instead, which by then is little beside the time that has been measured.
    /// </summary>
    public static bool PostponeOrWait(double timedSeconds)
    {
        if (postponingFailed || methodsUsed + (timedSeconds * 1000 / PostponeMilliseconds) > Math.Pow(ValueTypes.Length, 3))
        {
            Wait(timedSeconds);
            return false;
        }

        CallNewMethod();
        return true;
    }

    /// <summary>Waits up to a second for a program to end, and puts off the compiler meanwhile.</summary>
    public static bool WaitForExit(Process process)
    {
        long compiled = JitInfo.GetCompiledMethodCount();
        for (int waited = 0; waited < 1000; waited += PostponeMilliseconds)
        {
            CallNewMethod();
            if (process.WaitForExit(PostponeMilliseconds))
            {
                return true;
            }
        }

        // .NET does not promise to hold its backlog. Should it work all the same, later rows wait for it.
        postponingFailed |= JitInfo.GetCompiledMethodCount() - compiled > FewMethods;
        return false;
    }

    /// <summary>Returns when the compiler is idle.</summary>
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

    private static void CallNewMethod()
    {
        (int number, int count) = (methodsUsed++, ValueTypes.Length);
        Template.MakeGenericMethod(ValueTypes[number % count], ValueTypes[number / count % count], ValueTypes[number / count / count % count])
            .CreateDelegate<Action>()();
    }

    private static void Nothing<T1, T2, T3>()
    {
    }
}
