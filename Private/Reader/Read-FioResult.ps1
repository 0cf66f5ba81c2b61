function Read-FioResult {
    # fio's whole standard output, messages included, as one measurement for each job entry.
    [OutputType([SsdBench.Measurement[]])]
    param([Parameter(Mandatory)][AllowEmptyString()][string] $Text)

    try { [SsdBench.Reader.Fio.FioReport]::Read($Text) }
    catch [SsdBench.Input.UnreadableInputException] {
        throw (New-UnreadableInputError -Id FioResultUnreadable -Subject "fio's output" -Exception $_.Exception)
    }
}
