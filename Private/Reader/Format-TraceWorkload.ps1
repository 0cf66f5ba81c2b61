function Format-TraceWorkload {
    # The text of its workload file. Neither its name nor its description can hold a quote.
    [OutputType([string])]
    param([Parameter(Mandatory)][SsdBench.Workload] $Workload)

    $lines = @(
        '@{', '    FormatVersion   = 1'
        foreach ($key in 'Name', 'Description', 'Kind') { "    $($key.PadRight(15)) = '$($Workload.$key)'" }
        foreach ($key in 'SizeBytes', 'DurationSeconds') { "    $($key.PadRight(15)) = $($Workload.$key)" }
        "    TraceData       = '", ($Workload.TraceData -replace '.{1,120}', "`$0`n").TrimEnd(), "'", '}', ''
    )
    $lines -join "`n"
}
