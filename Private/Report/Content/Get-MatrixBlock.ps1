function Get-MatrixBlock {
    [OutputType([SsdBench.Reports.Block])]
    param([Parameter(Mandatory)][SsdBench.Reports.Grid] $Grid)

    $speed = [SsdBench.Reports.Figure]::Median('Speed (MB/s)', 'MBps')
    New-ReportText Heading $speed.Title
    [SsdBench.Reports.Matrix]::Of($Grid, $speed, 'HighestIsBest', $true)
    foreach ($workload in $Grid.Workloads | Select-Object -First 24) { [SsdBench.Reports.BarCharts]::OfWorkload($Grid, $workload) | Where-Object { $_ } }
}
