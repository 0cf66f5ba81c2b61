function Get-PlanInput {
    # The full path of each file of the user's that a plan was made from, and of each folder that it will read.
    # A resumed run needs no workload or suite file, since its stored plan holds the workloads whole.
    [OutputType([string])]
    param(
        [Parameter(Mandatory)][SsdBench.Plan] $Plan,
        [Parameter(Mandatory)][hashtable] $Request
    )

    # The request is read too: of two workloads with one name, the plan keeps only the first.
    $paths = @(
        foreach ($name in @($Request['Suite']).Where{ Test-DataFileName "$_" }) {
            ($path = Resolve-FullPath $name)
            @(Get-SuiteEntry -Entry (Read-DataFile -Path $path).Workloads -Source $path).ForEach{ $_['Name'] }.Where{ Test-DataFileName "$_" }
        }
        foreach ($item in $Plan.Workloads + $Request['Workload']) {
            if ($item -is [SsdBench.Workload]) { $item.Path; $item.SourcePath }
            elseif (Test-DataFileName "$item") { Resolve-FullPath $item }
        }
    )
    [Linq.Enumerable]::Distinct([string[]] $paths.Where{ $_ })
}
