function New-TooManyRowsError {
    # For a cmdlet that gathers measurements from the pipeline, as soon as one too many has come.
    [OutputType([Management.Automation.ErrorRecord])]
    param()

    New-ErrorRecord -Id TooManyRows -Category LimitsExceeded -Message "More than the limit of $([SsdBench.Input.InputLimits]::Rows) rows came in." `
        -Remedy 'Filter the measurements with Where-Object, or give them in parts.'
}
