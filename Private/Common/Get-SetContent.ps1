function Get-SetContent {
    # The files of a Set workload: generated, or those of the user's folder as it is now.
    [OutputType([SsdBench.Sets.SetContents])]
    param([Parameter(Mandatory)][SsdBench.Workload] $Workload)

    if (-not $Workload.SourcePath) { return [SsdBench.Sets.SetContents]::Generate($Workload.Model, $Workload.SizeBytes, $Workload.Seed) }
    $reason = 'it holds no data that you can read.'
    try {
        if (-not [IO.Directory]::Exists($Workload.SourcePath)) { $reason = 'there is no such folder.' }
        elseif (($set = [SsdBench.Sets.SetContents]::Scan($Workload.SourcePath, $Workload.SizeBytes)).Bytes) { return $set }
    }
    catch { $reason = Get-ErrorText $_ }
    throw (New-ErrorRecord -Id SourceUnreadable -Category ReadError -Target $Workload.SourcePath `
            -Message "'$($Workload.SourcePath)' cannot be the file set of ${Workload}: $reason" -Remedy 'Give a folder with files in it.')
}
