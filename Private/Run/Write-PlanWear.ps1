function Write-PlanWear {
    # Each suite's share of the estimate, and what a long plan costs of the drive's life.
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][hashtable] $Run,
        [Parameter(Mandatory)][hashtable] $Cost
    )

    $plan, $drive, $all = $Run.Plan, $Run.Drive, $Run.Plan.Workloads
    $suites = @($all.ForEach{ "$($_.Suite)" } | Select-Object -Unique)
    try {
        foreach ($suite in $suites.Count -gt 1 ? $suites : @()) {
            $plan.Workloads = $all.Where{ "$($_.Suite)" -eq $suite }
            $own = Measure-PlanCost -Plan $plan -Drive $drive -Done $Run.Done
            Write-Host ("           $($suite ? $suite : '-Workload') alone: about $([SsdBench.Units]::Duration($own.Seconds)), " +
                "$([SsdBench.Units]::Bytes($own.WriteBytes)) written")
        }
    }
    finally {
        $plan.Workloads = $all
    }

    $isFlash = $drive.DevicePath -and $drive.SizeBytes -and -not $drive.IsVirtual
    if (-not $isFlash -or ($Cost.WriteBytes -lt 100e9 -and $Cost.WriteBytes -lt $drive.SizeBytes / 2)) {
        return
    }
    $share = { [SsdBench.Units]::Number(100 * $Cost.WriteBytes / $drive.SizeBytes / $args[0]) }
    $more = $all.Where{ $_.Operation -in 'Degradation', 'Recovery' } ?
        ' Small random writes wear the flash several times more than that.' : ''
    Write-Warning ("This plan wears the drive. Its $([SsdBench.Units]::Bytes($Cost.WriteBytes)) are about $(& $share 600)% " +
        "of the life of one rated for 600 full writes (typical of TLC), or $(& $share 200)% at 200 (QLC).$more")
}
