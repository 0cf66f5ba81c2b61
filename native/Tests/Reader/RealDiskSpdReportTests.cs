using System.Text.Json.Nodes;
using SsdBench.Reader.DiskSpd;
using SsdBench.Input;

namespace SsdBench.Tests.Reader;

public sealed class RealDiskSpdReportTests
{
    [SampleFact("results")]
    public void Reports_from_other_people_match_their_known_values()
    {
        JsonNode[] files = [.. Items(JsonNode.Parse(Read("results/expected.json"))).Where(file => $"{file["format"]}" is "DiskSpdXml" or "DiskSpdText")];
        Assert.True(files.Length > 5);
        foreach (JsonNode file in files)
        {
            string text = Read($"results/{file["file"]}");
            DiskSpdSpan[] spans = $"{file["format"]}" == "DiskSpdXml" ? DiskSpdXmlReport.Read(text) : DiskSpdTextReport.Read(text);
            Assert.Equal(Items(file["rows"]).Length, spans.Length);
            foreach (var (span, expected) in spans.Zip(Items(file["rows"])))
            {
                foreach (var (name, value) in expected.AsObject())
                {
                    double actual = Convert.ToDouble(typeof(Measurement).GetProperty(name)!.GetValue(span.ToMeasurement()), null);
                    Assert.Equal(($"{file["file"]} {name}", (double)value!), ($"{file["file"]} {name}", Math.Round(actual, 6)));
                }
            }
        }
    }

    [SampleFact("diskspd")]
    public void Reports_from_version_2_2_give_their_figures_and_series_or_an_error() =>
        Assert.All(Items(JsonNode.Parse(Read("diskspd/index.json"))!["samples"]), sample =>
        {
            (string output, JsonNode[] expected) = (Read($"diskspd/{sample["stdout"]}"), Items(sample["timeSpans"]));
            if (expected.Length == 0 || expected[0]["error"] is not null)
            {
                Assert.Throws<UnreadableInputException>(() => DiskSpdXmlReport.Read(output));
                return;
            }

            DiskSpdSpan[] spans = DiskSpdXmlReport.Read(output);
            Assert.Equal(expected.Length, spans.Length);
            foreach (var (span, want) in spans.Zip(expected))
            {
                Measurement row = span.ToMeasurement();
                Assert.Equal(Numbers(want, "bytes", "seconds", "threads", "blockSize", "MBps", "iops"),
                    [row.Bytes, row.Seconds, row.Threads, row.BlockBytes, Math.Round(row.MBps!.Value, 3), Math.Round(row.Iops!.Value, 3)]);
                Assert.Equal(Numbers(want["latencyMs"]?["total"], "mean", "p50", "p99", "p99_9"),
                    [row.LatencyMeanMs, row.LatencyP50Ms, row.LatencyP99Ms, row.LatencyP999Ms]);
                Assert.Equal($"{sample["name"]}" == "warn-short-transfer" ? "Failed" : "Ok", row.Status);
                var whole = Items(want["buckets"]).Where(bucket => (double)bucket["endMs"]! <= 1000 * row.Seconds);
                Assert.Equal(whole.Select(bucket => (double)bucket["MBps"]!), span.GetSeries().Select(point => Math.Round(point.MBps, 3)));
            }
        });

    private static string Read(string name) => File.ReadAllText(SampleFactAttribute.PathOf(name));

    private static JsonNode[] Items(JsonNode? list) => [.. list?.AsArray().OfType<JsonNode>() ?? []];

    private static double?[] Numbers(JsonNode? parent, params string[] names) => [.. names.Select(name => (double?)parent?[name])];
}
