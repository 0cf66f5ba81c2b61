function Measure-PlanCost {
    # An estimate of what is left to do.
    [OutputType([SsdBench.Planning.PlanEstimate])]
    param(
        [Parameter(Mandatory)][SsdBench.Plan] $Plan,
        [Parameter(Mandatory)][SsdBench.Drive] $Drive,
        [Parameter(Mandatory)][AllowEmptyCollection()][Collections.Generic.HashSet[string]] $Done,
        # By the name of the scenario.
        [Collections.Generic.Dictionary[string, SsdBench.Planning.Obstacle]] $Obstacle
    )

    Initialize-Footprint -Workload $Plan.Workloads
    [SsdBench.Planning.PlanEstimate]::new($Plan, $Drive, $Done, $Obstacle)
}

function Measure-WorkloadSpace {
    # The room that these workloads need on a volume.
    [OutputType([long])]
    param(
        [Parameter(Mandatory)][SsdBench.Workload[]] $Workload,
        [long] $ClusterBytes = 4KB,
        # A workload that fills the volume makes do with what is left. This counts its whole size.
        [switch] $InFull
    )

    Initialize-Footprint -Workload $Workload
    [SsdBench.Planning.WorkloadCost]::Space($Workload, $ClusterBytes, $InFull)
}

function Initialize-Footprint {
    # Goes through each file set and trace once, however many of the workloads use it.
    [OutputType([void])]
    param([Parameter(Mandatory)][SsdBench.Workload[]] $Workload)

    $known, $count = [Collections.Generic.HashSet[SsdBench.Planning.Footprint]]::new(), 0
    foreach ($item in $Workload) {
        if ($item.Kind -notin 'Set', 'Trace') { continue }
        try { $footprint = $item.GetFootprint($known) }
        catch [IO.IOException], [UnauthorizedAccessException] { throw (New-SourceError -Workload $item -ErrorRecord $_) }
        if ($known.Add($footprint)) { Assert-PlanLimit -Name Files -Count ($count += [Math]::Max($footprint.Files, $footprint.Requests)) }
    }
}
