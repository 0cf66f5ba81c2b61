function Get-PlanInput {
    # The full path of each file of the user's that a plan was made from, and of each folder that it will read.
    # A stored plan holds its workloads whole and names no suite file, so a resumed one has none.
    [OutputType([string])]
    param(
        [Parameter(Mandatory)][SsdBench.Plan] $Plan,
        [Parameter(Mandatory)][hashtable] $Request
    )

    # The plan alone would lack the file of a workload that another of the same name displaced.
    $paths = @(
        $workloads = $Plan.Workloads + @($Request['Workload']).Where{ $_ -is [SsdBench.Workload] }
        foreach ($name in @($Request['Suite']).Where{ Test-DataFileName "$_" }) {
            Resolve-FullPath $name
            $workloads += (Read-Suite -Name $name).Workloads
        }
        foreach ($name in @($Request['Workload']).Where{ Test-DataFileName "$_" }) { Resolve-FullPath $name }
        foreach ($workload in $workloads) { $workload.Path; $workload.SourcePath }
    )
    [Linq.Enumerable]::Distinct([string[]] $paths.Where{ $_ })
}
