class BlockEngine : SsdBench.Contracts.IEngine {
    [Collections.IDictionary] Prepare([SsdBench.Workload] $Workload, [SsdBench.Contracts.IBlockTool] $BlockTool) {
        return Initialize-BlockTool $Workload $BlockTool
    }
    [SsdBench.EngineResult] Measure([SsdBench.Workload] $Workload, [SsdBench.Runs.TrialContext] $Context) { return Invoke-BlockWorkload $Workload $Context }
}

class SustainedEngine : SsdBench.Contracts.IEngine {
    [Collections.IDictionary] Prepare([SsdBench.Workload] $Workload, [SsdBench.Contracts.IBlockTool] $BlockTool) {
        return $Workload.IsUnbuffered ? (Initialize-BlockTool $Workload $BlockTool) : @{}
    }
    [SsdBench.EngineResult] Measure([SsdBench.Workload] $Workload, [SsdBench.Runs.TrialContext] $Context) { return Invoke-SustainedWorkload $Workload $Context }
}

class SetEngine : SsdBench.Contracts.IEngine {
    [Collections.IDictionary] Prepare([SsdBench.Workload] $Workload, [SsdBench.Contracts.IBlockTool] $BlockTool) { return Get-SetToolVersion $Workload }
    [SsdBench.EngineResult] Measure([SsdBench.Workload] $Workload, [SsdBench.Runs.TrialContext] $Context) { return Invoke-SetWorkload $Workload $Context }
}

class FileEngine : SsdBench.Contracts.IEngine {
    [Collections.IDictionary] Prepare([SsdBench.Workload] $Workload, [SsdBench.Contracts.IBlockTool] $BlockTool) { return @{} }
    [SsdBench.EngineResult] Measure([SsdBench.Workload] $Workload, [SsdBench.Runs.TrialContext] $Context) { return Invoke-FileWorkload $Workload $Context }
}

class TraceEngine : SsdBench.Contracts.IEngine {
    [Collections.IDictionary] Prepare([SsdBench.Workload] $Workload, [SsdBench.Contracts.IBlockTool] $BlockTool) { return @{} }
    [SsdBench.EngineResult] Measure([SsdBench.Workload] $Workload, [SsdBench.Runs.TrialContext] $Context) { return Invoke-TraceWorkload $Workload $Context }
}

function Get-Engine {
    [OutputType([SsdBench.Contracts.IEngine])]
    param([Parameter(Mandatory)][SsdBench.Workload] $Workload)

    switch ($Workload.Kind) {
        'Block' { [BlockEngine]::new() }
        'Sustained' { [SustainedEngine]::new() }
        'Set' { [SetEngine]::new() }
        'File' { [FileEngine]::new() }
        'Trace' { [TraceEngine]::new() }
    }
}

function New-UnsupportedResult {
    [OutputType([SsdBench.EngineResult])]
    param([Parameter(Mandatory)][string] $Reason)

    [SsdBench.EngineResult]::new([SsdBench.Measurement] @{ Status = 'Unsupported'; Note = $Reason })
}
