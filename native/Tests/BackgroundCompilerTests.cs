using SsdBench.Timing;
using Xunit;

namespace SsdBench.Tests;

// Whether the compiler really stays idle is a matter of time, which the benchmark's Controller line measures.
public sealed class BackgroundCompilerTests
{
    [Fact]
    public void It_is_put_off_for_over_two_minutes_and_then_waited_for()
    {
        int times = 0;
        while (times < 100_000 && BackgroundCompiler.PostponeOrWait(1))
        {
            times++;
        }

        Assert.InRange(times * 0.09, 120, 600);
    }
}
