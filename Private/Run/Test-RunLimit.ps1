function Test-RunLimit {
    # Whether the next row would pass -Deadline or -MaxWrite. If so, the run is marked as stopped.
    [OutputType([bool])]
    param(
        [Parameter(Mandatory)][hashtable] $Run,
        [Parameter(Mandatory)][SsdBench.Workload] $Workload
    )

    if (-not $Run.Deadline -and -not $Run.MaxWrite) { return $false }
    $cost = Measure-WorkloadCost -Workload $Workload -MBps (Get-AssumedSpeed -Link $Run.Drive.Link)
    if (Test-Deadline -Run $Run -Seconds ($cost.Seconds + $Run.Plan.PauseSeconds)) { return $true }
    Test-WriteBudget -Run $Run -Bytes ($Run.Heaviest[$Workload.Name] ?? $cost.WriteBytes + $cost.FixtureBytes)
}

function Test-Deadline {
    [OutputType([bool])]
    param(
        [Parameter(Mandatory)][hashtable] $Run,
        [Parameter(Mandatory)][double] $Seconds
    )

    $late = $Run.Deadline -and [datetime]::UtcNow.AddSeconds($Seconds) -gt $Run.Deadline
    if ($late) { $Run.StopReason = 'The next step would have ended after -Deadline.' }
    $late
}

function Test-WriteBudget {
    [OutputType([bool])]
    param(
        [Parameter(Mandatory)][hashtable] $Run,
        [Parameter(Mandatory)][long] $Bytes
    )

    $over = $Run.MaxWrite -and $Run.Written + $Bytes -gt $Run.MaxWrite
    if ($over) {
        $Run.StopReason = "After $([SsdBench.Units]::Bytes($Run.Written)) written, another $([SsdBench.Units]::Bytes($Bytes)) would have passed -MaxWrite."
    }
    $over
}

function Add-TrialWear {
    # Counts what a trial wrote, with its fixture and warm-up, and expects as much of that workload from now on.
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][hashtable] $Run,
        [Parameter(Mandatory)][SsdBench.Workload] $Workload,
        [Parameter(Mandatory)][SsdBench.Measurement] $Row,
        [Nullable[SsdBench.DeviceCounters]] $Before,
        [Nullable[SsdBench.DeviceCounters]] $After
    )

    $bytes = if ($Before -and $After) { $After.WriteBytes - $Before.WriteBytes }
    else { 1e6 * $Row.WriteMBps * ($Row.Seconds + $Workload.WarmupSeconds) + (Measure-WorkloadCost -Workload $Workload -MBps 1).FixtureBytes }
    $Run.Written += [long] $bytes
    $Run.Heaviest[$Workload.Name] = [Math]::Max([long] $Run.Heaviest[$Workload.Name], [long] $bytes)
}
