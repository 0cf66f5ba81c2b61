function Read-DiskSpdTextResult {
    # One measurement for each time span of each run in DiskSpd's text report.
    [OutputType([SsdBench.Measurement])]
    param([Parameter(Mandatory)][AllowEmptyString()][string] $Text)

    foreach ($span in Read-DiskSpdSpan -Report ([SsdBench.DiskSpdTextReport]) -Text $Text) { $span.ToMeasurement() }
}

function Test-DiskSpdPlainText {
    [OutputType([bool])]
    param([Parameter(Mandatory)][AllowEmptyString()][string] $Text)

    [SsdBench.DiskSpdTextReport]::Matches($Text)
}
