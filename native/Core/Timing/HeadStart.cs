using SsdBench.Files;
using SsdBench.Runs;
using SsdBench.Store;

namespace SsdBench.Timing;

public static class HeadStart
{
    /// <summary>Has another core make the test data and ready the JSON writers, half a second's work, while a run makes its checks.</summary>
    public static void Begin()
    {
        TestFile.BeginPool();
        _ = Task.Run(() =>
        {
            var info = new RunInfo();
            info.SetHost("{}");
            return info.ToJson() + RecordLog.Format(new Measurement());
        });
    }
}
