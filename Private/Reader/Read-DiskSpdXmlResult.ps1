function Read-DiskSpdXmlResult {
    # One measurement for each time span of each run in DiskSpd's XML.
    [OutputType([SsdBench.Measurement])]
    param([Parameter(Mandatory)][AllowEmptyString()][string] $Text)

    foreach ($span in Read-DiskSpdSpan -Report ([SsdBench.DiskSpdXmlReport]) -Text $Text) { $span.ToMeasurement() }
}

function Test-DiskSpdXmlText {
    [OutputType([bool])]
    param([Parameter(Mandatory)][AllowEmptyString()][string] $Text)

    [SsdBench.DiskSpdXmlReport]::Matches($Text)
}

function Read-DiskSpdSpan {
    [OutputType([SsdBench.DiskSpdSpan])]
    param(
        [Parameter(Mandatory)][type] $Report,
        [Parameter(Mandatory)][AllowEmptyString()][string] $Text
    )

    try { $Report::Read($Text) }
    catch [FormatException] {
        throw (New-ErrorRecord -Id BadDiskSpdResult -Category InvalidData -Message (Get-ErrorText $_) `
                -Remedy 'Use the whole, unchanged output of a run that finished.')
    }
}
