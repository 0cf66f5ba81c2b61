function Get-MatrixBlock {
    [OutputType([SsdBench.Reports.Block])]
    param(
        [Parameter(Mandatory)][SsdBench.Reports.Grid] $Grid,
        [Parameter(Mandatory)][SsdBench.Reports.Sweeps] $Sweep
    )

    if ($shared = [SsdBench.Reports.Matrix]::Shared($Grid)) { New-ReportText Body "The same throughout: $shared." }
    $parts = Get-MatrixPart
    if ([SsdBench.Reports.Matrix]::Fits($Grid)) {
        New-ReportText Body ('Each figure is the median of its rounds. A star marks the best in its row, and a stronger blue is closer to it. ' +
            'A star is no verdict: a small lead may be chance.')
        foreach ($part in $parts) {
            $tables = [SsdBench.Reports.Matrix]::Of($Grid, $part.Figure, $part.Ranking, $part -eq $parts[0])
            New-ReportTopic $part.Figure.Title -Explanation $part.Explanation -Content $tables
        }
    }
    else {
        New-ReportTopic 'Medians' -Explanation 'There are too many scenarios or workloads to set side by side, so each has a line of its own.' `
            -Content ([SsdBench.Reports.Matrix]::List($Grid, $Grid.Cells, [SsdBench.Reports.Figure[]] $parts.Figure, $true))
    }

    $most = 24
    $workloads = [Collections.Generic.List[string]] $Grid.Workloads
    if ($workloads.Count -gt 8 -and $Sweep.Drawn.Count -lt $workloads.Count) { $workloads = $Sweep.Others }
    $charts = @([SsdBench.Reports.BarCharts]::OfWorkloads($Grid, $workloads.GetRange(0, [Math]::Min($most, $workloads.Count))))
    $explanation = @(
        'Longer is faster.'
        if ($workloads.Count -lt $Grid.Workloads.Count) { 'Workloads that form a sweep are drawn under Curves.' }
        if ($workloads.Count -gt $most) { "The first $most of $($workloads.Count) workloads are drawn." }
    )
    New-ReportTopic 'Workload by workload' -Explanation "$explanation" -Content $charts
}

function Get-MatrixPart {
    [OutputType([pscustomobject])]
    param()

    $median = { [SsdBench.Reports.Figure]::Median($args[0], $args[1], 'Figure', $args[2]) }
    [pscustomobject] @{
        Figure      = & $median 'Speed (MB/s)' MBps 1
        Ranking     = 'HighestIsBest'
        Explanation = 'Higher is better. For a copy this is the apparent speed: the clock stops when the copy returns.'
    }
    [pscustomobject] @{
        Figure      = & $median 'Durable speed (MB/s)' DurableMBps 1
        Ranking     = 'HighestIsBest'
        Explanation = 'Higher is better. The clock runs until the drive has all the data, and is safe to unplug.'
    }
    [pscustomobject] @{
        Figure      = & $median 'Data at risk (MB)' BytesAtRisk 1e6
        Ranking     = 'LowestIsBest'
        Explanation = "Lower is better. This much was still in the computer's memory when the copy returned, and unplugging would have lost it."
    }
    [pscustomobject] @{
        Figure      = [SsdBench.Reports.Figure]::Requests
        Ranking     = 'HighestIsBest'
        Explanation = 'Higher is better. For small random requests, their number says more than their megabytes.'
    }
}
