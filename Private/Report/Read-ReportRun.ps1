function Read-ReportRun {
    # What the run folders behind the rows say about themselves. A folder that has moved or is damaged has a Problem instead.
    [OutputType([pscustomobject])]
    param(
        [Parameter(Mandatory)][SsdBench.Reports.Grid] $Grid,
        [SsdBench.Reports.Mask] $Mask
    )

    foreach ($rows in [SsdBench.Reports.Overview]::Sources($Grid)) {
        $row, $info, $problem = $rows[0], @{}, $null
        if (Test-RunFolder -Path $row.Source) {
            try { $info = Read-RunInfo -Path $row.Source -Unchecked }
            catch { $problem = Get-ErrorText $_ }
        }
        elseif ($row.RunId -and -not [IO.File]::Exists($row.Source)) { $problem = "The run is no longer in '$($row.Source)'." }
        else { continue }

        if ($Mask) { $Mask.Values($info) }
        $plan = Get-RunTable $info['Plan']
        foreach ($workload in @($plan['Workloads']).ForEach{ Get-RunTable $_ }) {
            # A recorded trace takes megabytes in each run, and no report shows it.
            $workload.Remove('TraceData')
            if ($workload['Name'] -and $workload['Description']) { $Grid.Descriptions["$($workload['Name'])"] = "$($workload['Description'])" }
        }
        [pscustomobject] @{
            Path     = $row.Source
            Id       = "$($info['RunId'] ?? $row.RunId)"
            Info     = $info
            Drive    = Get-RunTable $info['Drive']
            Plan     = $plan
            Progress = if ($plan['Rounds']) { Read-RunProgress -Path $row.Source -Measurement $rows }
            Problem  = $problem
        }
    }
}

function Read-RunProgress {
    # Nothing if the plan or the rows cannot be read.
    [OutputType([SsdBench.Reports.RunProgress])]
    param(
        [Parameter(Mandatory)][string] $Path,
        [Parameter(Mandatory)][SsdBench.Measurement[]] $Measurement
    )

    try {
        $plan = [SsdBench.Plan]::Read([IO.Path]::Combine($Path, 'run.json'))
        $progress = [SsdBench.Reports.RunProgress]::new($plan, $Measurement)
        if ($progress.IsComplete) { return $progress }
        # The rows at hand may be a selection from a finished run.
        [SsdBench.Reports.RunProgress]::new($plan, [SsdBench.Measurement[]] @(Read-RunMeasurement -Path $Path -Unchecked 3> $null))
    }
    catch { Write-Warning "The report cannot tell whether the run in '$Path' is finished: $(Get-ErrorText $_)" }
}

function Get-RunTable {
    # A part of run.json that should be a table, or an empty one.
    [OutputType([Collections.IDictionary])]
    param([AllowNull()][object] $Value)

    $Value -is [Collections.IDictionary] ? $Value : @{}
}
