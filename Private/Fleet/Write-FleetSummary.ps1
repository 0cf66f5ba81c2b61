function Write-FleetSummary {
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][hashtable] $Fleet,
        [string[]] $ReportPath
    )

    $computers = $Fleet.Record.Computers
    $width = ($computers.Name | Measure-Object Length -Maximum).Maximum
    Write-Host ''
    foreach ($computer in $computers) {
        $status = $Fleet.IsWhatIf -and $computer.Status -eq 'Complete' ? 'Ready' : $computer.Status
        $facts = @(if (-not $Fleet.IsWhatIf) { "$($computer.Rows) rows" }; "$($computer.DriveId) $($computer.DriveName)".Trim(); $computer.Note)
        Write-Host "$($computer.Name.PadRight($width))  $($status.PadRight(11))  $($facts.Where{ $_ } -join '  ')"
    }
    foreach ($path in $ReportPath) { Write-Host "Report: $path" }
}
