function Get-IntervalWidth {
    # The widest 95% half-width in percent among a run's interleaved comparisons, or with one scenario, of each workload's
    # own mean. Null while there is no interval. It tells nothing of significance, so a run may stop on it.
    [OutputType([double])]
    param([Parameter(Mandatory)][AllowEmptyCollection()][SsdBench.Measurement[]] $Measurement)

    (New-Analyst $Measurement).IntervalWidth()
}
