function Get-Caveat {
    # Sentences that a reader must know before trusting the figures of these rows.
    [OutputType([string])]
    param([Parameter(Mandatory)][AllowEmptyCollection()][SsdBench.Measurement[]] $Measurement)

    (New-Analyst $Measurement).Caveats()
}
