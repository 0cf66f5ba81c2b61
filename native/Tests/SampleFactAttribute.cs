namespace SsdBench.Tests;

/// <summary>A test on a folder of real files from other tools. They are other people's, so they are not in the repository.</summary>
[AttributeUsage(AttributeTargets.Method)]
internal sealed class SampleFactAttribute : FactAttribute
{
    public SampleFactAttribute(string folder) =>
        Skip = Directory.Exists(PathOf(folder)) ? null : "SSDBENCH_SAMPLES names no folder of outside samples";

    public static string PathOf(string name) => Path.Combine(Environment.GetEnvironmentVariable("SSDBENCH_SAMPLES") ?? "", name);
}
