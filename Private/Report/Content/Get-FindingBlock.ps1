function Get-FindingBlock {
    [OutputType([SsdBench.Reports.Block])]
    param([Parameter(Mandatory)][SsdBench.Reports.Grid] $Grid)

    New-ReportTopic 'Sustained work' -Content ([SsdBench.Reports.Findings]::Sustained($Grid)) -Explanation (
        'The fast (SLC) cache is how much the drive takes at full speed before its speed drops. Steady speed is where random writes settle, ' +
        'and consistency is how even they stay. Recovered is the share of its fresh speed that the drive regained. A stall is how long ' +
        'reads waited after a large file was deleted. A drive throttles when it slows down to keep cool.')
    New-ReportTopic 'Application traces' -Content ([SsdBench.Reports.Findings]::Traces($Grid)) -Explanation (
        "A trace replays a program's reads and writes without its pauses. Synthetic traces are generated, not recorded. " +
        'The geometric mean gives each trace the same weight.')
    New-ReportTopic 'Many files' -Content ([SsdBench.Reports.Findings]::Files($Grid)) -Explanation (
        'A file system hands out space in whole clusters, so small files can take far more room than their data.')
    New-ReportTopic 'Best pass beside the median' -Content ([SsdBench.Reports.Findings]::BestPass($Grid)) -Explanation (
        'CrystalDiskMark shows the best of its passes. The median is what to expect.')
}

function Get-LatencyBlock {
    [OutputType([SsdBench.Reports.Block])]
    param([Parameter(Mandatory)][SsdBench.Reports.Grid] $Grid)

    $most = 8
    $charts = [SsdBench.Reports.BarCharts]::OfLatency($Grid, $most + 1)
    New-ReportTopic 'How long a request waits' -Explanation ('In milliseconds (ms), as medians of the rounds; shorter is better. ' +
        'Half of the requests, 99% and 99.9% of them were answered within the time shown. The last two are the pauses that a user notices.'
    ) -Content @(
        [SsdBench.Reports.Findings]::Latency($Grid)
        $charts | Select-Object -First $most
        if ($charts.Count -gt $most) { New-ReportText Small "The first $most workloads are drawn." }
    )
}

function Get-GapBlock {
    [OutputType([SsdBench.Reports.Block])]
    param([Parameter(Mandatory)][SsdBench.Reports.Grid] $Grid)

    New-ReportTopic 'What was not measured, and why' -Content ([SsdBench.Reports.Matrix]::Gaps($Grid)) -Explanation (
        'These rounds count in no median and no verdict. Failed: the workload broke off. Unsupported: the drive or the system cannot do it. ' +
        "Cached: the computer's memory answered in place of the drive.")
}
