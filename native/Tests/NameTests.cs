using SsdBench.Windows;
using Xunit;

namespace SsdBench.Tests;

public sealed class NameTests
{
    /// <summary>Nested types count too. Those that the compiler makes have names that no source could give them.</summary>
    [Fact]
    public void No_two_types_have_one_name() => Assert.Empty(
        new[] { typeof(Measurement), typeof(IWindowsSystem), typeof(Comparison) }.SelectMany(type => type.Assembly.GetTypes())
            .Where(type => type.Namespace?.StartsWith("SsdBench", StringComparison.Ordinal) == true && !type.FullName!.Contains('<'))
            .GroupBy(type => type.Name).Where(same => same.Count() > 1).SelectMany(same => same.Select(type => type.FullName)));
}
