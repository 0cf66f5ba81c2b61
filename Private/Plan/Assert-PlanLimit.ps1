function Assert-PlanLimit {
    # For each of the PlanLimits on a plan as a whole.
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][string] $Name,
        # The count so far, since counting stops at the limit.
        [Parameter(Mandatory)][double] $Count
    )

    $most = [SsdBench.Planning.PlanLimits]::$Name
    if ($Count -le $most) { return }
    $counts, $remedy = switch ($Name) {
        'Rows' { 'rows (scenarios times workloads times rounds)', 'Give fewer -Rounds, scenarios or workloads.' }
        'Scenarios' { 'scenarios, or values of an axis', 'Split it into several runs.' }
        'Workloads' { 'workloads', 'Split it into several runs. Each pair of braces multiplies the names.' }
        'FileBytes' { 'bytes of workload and suite files', 'Split it into several runs.' }
        'Files' { 'files in its sets and requests in its traces', 'Give a smaller -Size, or fewer of those workloads.' }
        'SyntheticBytes' { 'bytes of synthetic traces', 'Give a smaller -Size, or fewer of those workloads.' }
    }
    $message = [string]::Format([cultureinfo]::InvariantCulture, 'A run may have {0:N0} {1}, and this asks for {2:N0} or more.',
        $most, $counts, [Math]::Min($Count, 1e15))
    throw (New-ErrorRecord -Id PlanTooLarge -Category LimitsExceeded -Target $Name -Message $message -Remedy $remedy)
}

function Assert-WorkloadRunnable {
    # Checks what only a run needs: that each folder workload has its folder, and that the capped sizes are within the limits.
    [OutputType([void])]
    param([Parameter(Mandatory)][SsdBench.Workload[]] $Workload)

    $synthetic = 0.0
    foreach ($item in $Workload) {
        if ($item.Kind -eq 'Set' -and -not $item.Model -and -not $item.SourcePath) {
            throw (New-ErrorRecord -Id UnknownWorkload -Category InvalidArgument -Target $item.Name `
                    -Message "$item works on a folder of yours, and none is given." -Remedy 'Give it with -SourcePath.')
        }
        Assert-WorkloadLimit -Workload $item
        if ($item.Kind -eq 'Trace' -and $item.Model) { $synthetic += $item.SizeBytes }
    }
    Assert-PlanLimit -Name SyntheticBytes -Count $synthetic
}

function Assert-WorkloadLimit {
    # For a workload whose size and time are settled: what a row of it holds in memory must stay under 2 GB.
    [OutputType([void])]
    param([Parameter(Mandatory)][SsdBench.Workload] $Workload)

    $shape = $Workload.Kind -eq 'Block' -or $Workload.IsUnbuffered ? [SsdBench.BlockShape]::Parse($Workload.Pattern ?? $Workload.Name) : $null
    $reason = if ($shape) {
        $requests = [double] $shape.QueueDepth * $shape.Threads
        $samples = $Workload.SampleMilliseconds ? 1000.0 * ($Workload.DurationSeconds + $Workload.WaitSeconds) / $Workload.SampleMilliseconds : 0
        if ($shape.Threads -gt 1024) { 'it has more than 1,024 threads.' }
        elseif ($requests -gt 65536) { 'its depth times its threads is more than 65,536.' }
        elseif ($requests * $shape.BlockBytes -gt 1.5GB) { 'its block size times its depth times its threads is more than 1.5GB.' }
        elseif ($samples * $shape.Threads -gt 2e6) { 'its samples times its threads are more than 2,000,000.' }
    }
    elseif ($Workload.Kind -eq 'File') {
        $reads = $Workload.Operation -ne 'Write'
        if ($reads -and [long] $Workload.BlockBytes * $Workload.Streams -gt 1GB) { 'its BlockBytes times its Streams is more than 1GB.' }
        elseif ($Workload.Operation -eq 'MixedRandom' -and $Workload.SizeBytes / $Workload.BlockBytes -gt 5e7) { 'it has more than 50 million blocks.' }
    }
    elseif ($Workload.TraceData -and $Workload.SizeBytes -gt 1TB) { 'its SizeBytes is more than 1TB.' }
    if ($reason) {
        throw (New-ErrorRecord -Id WorkloadNotSupported -Category LimitsExceeded -Target $Workload.Name `
                -Message "$Workload is too large to run: $reason" -Remedy 'Change the workload or leave it out.')
    }
}

function Assert-TextLimit {
    # For a name that is stored on every row.
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][string] $Subject,
        [string] $Text
    )

    if ($Text.Length -le 256) { return }
    throw (New-ErrorRecord -Id NameTooLong -Category LimitsExceeded -Target $Subject `
            -Message "$Subject may have 256 characters, and has $($Text.Length)." -Remedy 'Shorten it.')
}
