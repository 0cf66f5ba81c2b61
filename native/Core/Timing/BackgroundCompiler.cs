using System.Diagnostics;
using System.Numerics;
using System.Reflection;
using System.Runtime;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace SsdBench.Timing;

/// <summary>
/// .NET optimises PowerShell's busiest code on a thread of its own, for several seconds in all during a process's first rows. That must
/// take no core from a workload, and a running process cannot switch it off. So it is put off while another program is timed, and
/// waited for before our own file loop is, which gains from being optimised.
/// </summary>
public static class BackgroundCompiler
{
    // .NET holds its backlog until no method has been prepared for its first call for 100 to 200 ms, and looks idle meanwhile.
    private const int PostponeMilliseconds = 90, HeldMilliseconds = 420, IdleMilliseconds = 15, LongestMilliseconds = 5000;
    private const int FewMethods = 100, TrialSeconds = 3;

    private static readonly Lazy<MethodInfo[]> UnusedMethods = new(() =>
    [
        // Next to none of these is called, and .NET ships most of them compiled, which makes preparing one cheap. They last over two minutes.
        .. new[]
        {
            typeof(NFloat), typeof(Half), typeof(Complex), typeof(nuint), typeof(nint), typeof(sbyte), typeof(short), typeof(ushort), typeof(TimeOnly),
            typeof(BigInteger), typeof(Matrix3x2), typeof(Matrix4x4), typeof(Quaternion), typeof(Int128), typeof(UInt128),
        }
            .SelectMany(type => type.GetMethods(BindingFlags.DeclaredOnly | BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic))
            .Where(method => !method.IsGenericMethod),
    ]);

    private static int methodsUsed;
    private static long compiledAtLastWait;
    private static bool postponingFailed;

    /// <summary>Keeps the compiler out of the way of a program that is about to start. Returns whether WaitForExit must go on doing so.</summary>
    public static bool PostponeOrWait(double timedSeconds)
    {
        // Once the methods are used up, the wait is little beside the time that has been measured.
        if (postponingFailed || methodsUsed + (timedSeconds * 1000 / PostponeMilliseconds) > UnusedMethods.Value.Length)
        {
            Wait(timedSeconds);
            return false;
        }

        Postpone();
        return true;
    }

    /// <summary>Waits up to a second for a program to end, and puts off the compiler meanwhile.</summary>
    public static bool WaitForExit(Process process)
    {
        long compiled = JitInfo.GetCompiledMethodCount();
        for (int waited = 0; waited < 1000; waited += PostponeMilliseconds)
        {
            Postpone();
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

    private static void Postpone() => RuntimeHelpers.PrepareMethod(UnusedMethods.Value[methodsUsed++ % UnusedMethods.Value.Length].MethodHandle);
}
