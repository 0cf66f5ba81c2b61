function Get-VaryingFactor {
    # The factors for which Get-Comparison, with its defaults, finds something in these rows.
    [OutputType([string])]
    param([Parameter(Mandatory)][AllowEmptyCollection()][SsdBench.Measurement[]] $Measurement)

    (New-Analyst $Measurement).VaryingFactors()
}
