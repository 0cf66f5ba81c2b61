function Write-RunProgress {
    # Only between rows: nothing is drawn while a workload is timed.
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][SsdBench.Runs.Run] $Run,
        [Parameter(Mandatory)][SsdBench.Cell] $Cell,
        [Parameter(Mandatory)][SsdBench.Workload] $Workload
    )

    $progress = $Run.Progress
    $done = $Run.Rows.Count - $progress.RowsAtStart
    $total = [Math]::Max($progress.Estimate.Rows, $done + 1)
    # Seconds a row: the mean of the rows so far, with the plan's estimate counted as one more.
    $pace = ($progress.Clock.Elapsed.TotalSeconds + $progress.Estimate.Seconds / $total) / ($done + 1)
    Write-Progress -Activity SsdBench -Status "Round $($Cell.Round): $($Cell.Scenario), $Workload" `
        -PercentComplete (100 * $done / $total) -SecondsRemaining ($pace * ($total - $done))
}
