using System.Reflection;
using SsdBench.Analysis;
using SsdBench.Windows;
using Xunit;

namespace SsdBench.Tests;

/// <summary>Whoever reviews Helper has seen every call that bypasses .NET.</summary>
public sealed class LayerTests
{
    private static readonly Assembly Core = typeof(Measurement).Assembly, Helper = typeof(IWindowsSystem).Assembly, Results = typeof(Analyst).Assembly;

    [Fact]
    public void Only_the_helper_declares_system_calls()
    {
        Assert.Contains("fsync", SystemCalls(Helper));
        Assert.Empty(SystemCalls(Core));
        Assert.Empty(SystemCalls(Results));
    }

    [Fact]
    public void The_helper_and_the_core_use_no_library()
    {
        Assert.Equal(["SsdBench.Core"], Libraries(Helper));
        Assert.Empty(Libraries(Core));
    }

    private static string[] SystemCalls(Assembly assembly) =>
    [
        .. assembly.GetTypes().SelectMany(type => type.GetMethods(BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic))
            .Where(method => method.Attributes.HasFlag(MethodAttributes.PinvokeImpl)).Select(method => method.Name),
    ];

    private static string[] Libraries(Assembly assembly) =>
    [
        .. assembly.GetReferencedAssemblies().Where(name => !IsPartOfDotNet(Assembly.Load(name))).Select(name => name.Name!),
    ];

    private static bool IsPartOfDotNet(Assembly assembly) =>
        Path.GetDirectoryName(assembly.Location) == Path.GetDirectoryName(typeof(object).Assembly.Location);
}
