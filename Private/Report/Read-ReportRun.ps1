function Read-ReportRun {
    # What the run folders behind the rows say about themselves. A folder that has moved or is damaged has a Problem instead.
    [OutputType([SsdBench.Reports.ReportedRun])]
    param([Parameter(Mandatory)][SsdBench.Measurement[]] $Measurement)

    foreach ($rows in [SsdBench.Reports.ReportedRun]::BySource($Measurement)) {
        $path, $info, $problem = $rows[0].Source, @{}, $null
        if (Test-RunFolder -Path $path) {
            try { $info = Read-RunTable -Path $path }
            catch { $problem = Get-ErrorText $_ }
        }
        elseif ($rows[0].RunId -and -not [IO.File]::Exists($path)) { $problem = "The run is no longer in '$path'." }
        else { continue }

        $run = [SsdBench.Reports.ReportedRun]::new($rows[0], $info, [IO.Path]::GetDirectoryName((Get-SeriesPath -Path $path -Sequence 0)))
        if ($problem) { $run.Problem = $problem }
        if ($run.Part('Plan')['Rounds']) { $run.Progress = Read-RunProgress -Path $path -Measurement $rows }

        # A recorded trace takes megabytes in each run, and no report shows it.
        foreach ($workload in $run.Planned('Workloads')) { if ($workload -is [Collections.IDictionary]) { $workload.Remove('TraceData') } }
        $run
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
