using SsdBench.Planning;
using Xunit;

namespace SsdBench.Tests;

public sealed class ScheduleTests
{
    public static TheoryData<int, int> CountsAndSeeds => new() { { 1, 11 }, { 2, 11 }, { 3, 11 }, { 4, 11 }, { 6, 11 }, { 7, 11 }, { 12, 5 }, { 13, 99 } };

    [Theory]
    [MemberData(nameof(CountsAndSeeds))]
    public void Every_round_has_each_scenario_once(int count, int seed) =>
        Assert.All(Rounds(count, seed), order => Assert.Equal(Enumerable.Range(0, count), order.Order()));

    [Theory]
    [MemberData(nameof(CountsAndSeeds))]
    public void Each_scenario_has_the_same_mean_place_in_every_pair_of_rounds(int count, int seed) =>
        Assert.All(Rounds(count, seed).Chunk(2), pair => Assert.All(
            pair[0], scenario => Assert.Equal(count - 1, Array.IndexOf(pair[0], scenario) + Array.IndexOf(pair[1], scenario))));

    [Theory]
    [MemberData(nameof(CountsAndSeeds))]
    public void Each_scenario_follows_every_other_equally_often(int count, int seed)
    {
        int[] times = [.. Rounds(count, seed).SelectMany(order => order.Zip(order.Skip(1))).GroupBy(pair => pair, (_, same) => same.Count())];
        Assert.Equal(Enumerable.Repeat(2, count * (count - 1)), times);
    }

    [Fact]
    public void The_seed_fixes_the_order()
    {
        Assert.Equal(Schedule.Order(8, 1, 1), Schedule.Order(8, 1, 1));
        Assert.NotEqual(Schedule.Order(8, 1, 1), Schedule.Order(8, 1, 2));
    }

    [Fact]
    public void A_resume_does_exactly_what_is_missing_in_the_same_order()
    {
        var random = new Random(15);
        for (int study = 0; study < 200; study++)
        {
            Scenario[] scenarios = [.. Enumerable.Range(0, random.Next(1, 9)).Select(i => new Scenario { Name = $"s{i}", Link = $"link{random.Next(3)}" })];
            var schedule = new Schedule(new Plan
            {
                Scenarios = scenarios, Rounds = random.Next(1, 6), Seed = random.Next(),
                Workloads = [new() { Name = "seq-read-1m-q8t1" }, new() { Name = "file-write-1", Kind = "File" }],
                UserSpaceScenarios = [.. scenarios.Where(_ => random.Next(3) == 0).Select(scenario => scenario.Name)],
            });
            List<string> all = Trials(schedule, []);
            HashSet<string> done = [.. all.Where(_ => random.Next(2) == 0)];
            Assert.Distinct(all);
            Assert.Equal(all.Where(trial => !done.Contains(trial)), Trials(schedule, done));
        }
    }

    private static int[][] Rounds(int count, int seed) => [.. Enumerable.Range(1, 2 * count).Select(round => Schedule.Order(count, round, seed))];

    private static List<string> Trials(Schedule schedule, HashSet<string> done) =>
    [
        .. from scenarios in schedule.Groups()
           from cell in schedule.OpenCells(scenarios, done)
           from workload in cell.Workloads
           select Schedule.TrialKey(cell.Scenario.Name, workload.Name, cell.Round),
    ];
}
