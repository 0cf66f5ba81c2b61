function Get-Bottleneck {
    # What limits each drive on each link, with the evidence.
    [OutputType([SsdBench.Bottleneck])]
    param([Parameter(Mandatory)][AllowEmptyCollection()][SsdBench.Measurement[]] $Measurement)

    (New-Analyst $Measurement).Bottlenecks()
}
