using SsdBench.Sets;

namespace SsdBench.Tests.Sets;

public sealed class SetContentsTests
{
    [Theory]
    [InlineData("Images", 3, 5)]
    [InlineData("Program", 5000, 20000)]
    [InlineData("Documents", 3000, 8000)]
    public void A_set_of_8_GB_has_its_usual_number_of_files_and_is_the_same_for_a_seed(string model, int least, int most)
    {
        SetContents Generate(int seed) => SetContents.Generate(model, 8_000_000_000, seed);
        SetContents set = Generate(1);
        Assert.Equal(8_000_000_000, set.Bytes);
        Assert.InRange(set.Files.Count, least, most);
        Assert.InRange(set.LargestBytes, 1, (4L << 30) - 1);
        Assert.Equal(set.Files, Generate(1).Files);
        Assert.NotEqual(set.Files[0].Bytes, Generate(2).Files[0].Bytes);
    }

    [Fact]
    public void Any_set_adds_up_to_its_size_and_has_no_empty_file_and_no_name_twice()
    {
        var random = new Random(6);
        for (int seed = 0; seed < 100; seed++)
        {
            long bytes = random.NextInt64(1, 1L << random.Next(1, 29));
            SetContents set = SetContents.Generate(random.Pick([.. SetContents.Models]), bytes, seed);
            Assert.Equal(bytes, set.Bytes);
            Assert.DoesNotContain(set.Files, file => file.Bytes < 1);
            Assert.Equal(set.Files.Count, set.Files.DistinctBy(file => file.Name).Count());
        }
    }
}
