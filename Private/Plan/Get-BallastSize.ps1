function Get-BallastSize {
    # How much must be written to bring a volume to a value of the Fill axis. Negative if it is fuller than that already.
    [OutputType([long])]
    param(
        [Parameter(Mandatory)][AllowEmptyString()][string] $Fill,
        [Parameter(Mandatory)][long] $SizeBytes,
        [Parameter(Mandatory)][long] $FreeBytes
    )

    [SsdBench.Planning.Estimate]::BallastBytes($Fill, $SizeBytes, $FreeBytes)
}

function Limit-Ballast {
    [OutputType([long])]
    param(
        [Parameter(Mandatory)][SsdBench.Plan] $Plan,
        [Parameter(Mandatory)][long] $Bytes
    )

    [SsdBench.Planning.Estimate]::Capped($Plan, $Bytes)
}
