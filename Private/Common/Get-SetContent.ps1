function Get-SetContent {
    # The files of a Set workload: generated, or those of the user's folder as it is now.
    [OutputType([SsdBench.Sets.SetContents])]
    param([Parameter(Mandatory)][SsdBench.Workload] $Workload)

    try { [SsdBench.Sets.SetContents]::For($Workload) }
    catch [IO.IOException], [UnauthorizedAccessException] { throw (New-SourceError -Workload $Workload -ErrorRecord $_) }
}

function New-SourceError {
    [OutputType([Management.Automation.ErrorRecord])]
    param(
        [Parameter(Mandatory)][SsdBench.Workload] $Workload,
        [Parameter(Mandatory)][Management.Automation.ErrorRecord] $ErrorRecord
    )

    New-ErrorRecord -Id SourceUnreadable -Category ReadError -Target $Workload.SourcePath -Remedy 'Give a folder with files in it, up to a million.' `
        -Message "'$($Workload.SourcePath)' cannot be the file set of ${Workload}: $(Get-ErrorText $ErrorRecord)"
}
