using System.Collections;
using SsdBench.Runs;

namespace SsdBench.Contracts;

/// <summary>Measures one kind of workload. The classes in Private/Engine/Get-Engine.ps1 implement it.</summary>
public interface IEngine
{
    /// <summary>Finds the programs that the workload needs, and returns their versions by name. Throws, with the remedy, if it cannot run here.</summary>
    IDictionary Prepare(Workload workload, IBlockTool blockTool);

    /// <summary>Measures it once, and throws if that failed. The row may be Unsupported, with the reason in its note.</summary>
    EngineResult Measure(Workload workload, TrialContext context);
}

/// <summary>The program that does block I/O. The engines see to the test file, the warm-up, device counters and the durable clock.</summary>
public interface IBlockTool
{
    string Name { get; }

    /// <summary>Null until Locate has found the program, as is the version.</summary>
    string? Path { get; }
    string? Version { get; }

    /// <summary>Throws EngineMissing, with the remedy, if the program is not there.</summary>
    void Locate();

    /// <summary>Why it cannot send such requests, or null.</summary>
    string? GetObstacle(BlockShape shape);

    /// <summary>Gives the program's own figures. Throws if the run was bad.</summary>
    EngineResult Run(BlockJob job);
}
