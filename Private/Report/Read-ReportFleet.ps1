function Read-ReportFleet {
    # The computers of the fleets that the rows' run folders belong to.
    [OutputType([SsdBench.FleetComputer])]
    param([Parameter(Mandatory)][SsdBench.Measurement[]] $Measurement)

    $folders = foreach ($rows in [SsdBench.Reports.ReportedRun]::BySource($Measurement)) {
        if ($rows[0].RunId) { [IO.Path]::GetDirectoryName($rows[0].Source) }
    }
    foreach ($folder in $folders | Select-Object -Unique) {
        if (-not $folder -or -not (Test-FleetFolder -Path $folder)) { continue }
        try { (Read-FleetRecord -Path $folder).Computers }
        catch { Write-Warning "The report cannot list the missing computers. $(Get-ErrorText $_)" }
    }
}
