function New-ReportMask {
    # A mask that knows every name of these kinds in the rows, in their runs and in their fleets. -Verbose lists who is who.
    [OutputType([SsdBench.Reports.Mask])]
    param(
        [Parameter(Mandatory)][SsdBench.Measurement[]] $Measurement,
        [SsdBench.Reports.ReportedRun[]] $Run,
        [SsdBench.FleetComputer[]] $Computer,
        [Parameter(Mandatory)][ValidateSet('ComputerName', 'SerialNumber')][string[]] $Kind
    )

    $mask = [SsdBench.Reports.Mask]::new()
    if ('ComputerName' -in $Kind) {
        $names = @($Measurement.ComputerName) + $Computer.ForEach{ $_.Name } + $Run.ForEach{ $_.Part('Host')['ComputerName'] }
        foreach ($name in [Linq.Enumerable]::Distinct([string[]] $names)) { $null = $mask.Hide('Computer', $name) }
        # A name that several computers share stands for none of them. This computer's can be part of a path.
        $others = $Computer.ForEach{ $_.Address, $_.HostName, $_.Folder | Sort-Object -Unique }
        $mask.HideAs('Computer', [string[]] @($others | Group-Object | Where-Object Count -GT 1 | ForEach-Object Name))
        foreach ($one in $Computer) { $mask.HideAs($mask.Hide('Computer', $one.Name), [string[]] ($one.Address, $one.HostName, $one.Folder)) }
        $mask.HideAs('Computer', [string[]] [Environment]::MachineName)
    }
    if ('SerialNumber' -in $Kind) {
        foreach ($one in $Run) { $null = $mask.Hide('Serial', "$($one.Drive['SerialNumber'])") }
        # An id is made from the serial number, and would confirm a guess at it. A refusal names drives that have no rows.
        $quoted = $Computer.ForEach{ $_.DriveId; [regex]::Matches($_.Note, '\b[a-f][0-9a-f]{7}\b') }
        $ids = @($Measurement.DriveId) + $Run.ForEach{ $_.Drive['Id']; $_.Info['DriveIds'] } + $quoted
        foreach ($id in [Linq.Enumerable]::Distinct([string[]] $ids)) { $null = $mask.Hide('Drive', $id) }
    }
    foreach ($entry in $mask.StandIns.GetEnumerator()) { Write-Verbose "$($entry.Value) stands for $($entry.Key)." }
    $mask
}
