using System.Runtime;
using SsdBench.Timing;
using Xunit;

namespace SsdBench.Tests;

// Whether the compiler really stays idle is a matter of time, which the benchmark's Controller line measures.
public sealed class BackgroundCompilerTests
{
    [Fact]
    public void Each_postponement_calls_a_method_that_never_ran()
    {
        for (int time = 0; time < 300; time++)
        {
            long compiled = JitInfo.GetCompiledMethodCount(currentThread: true);
            Assert.True(BackgroundCompiler.PostponeOrWait(1));
            Assert.True(JitInfo.GetCompiledMethodCount(currentThread: true) > compiled);
        }
    }

    [Fact]
    public void A_program_that_would_outlast_the_supply_of_methods_gets_a_wait() => Assert.False(BackgroundCompiler.PostponeOrWait(3600));
}
