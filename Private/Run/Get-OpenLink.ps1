function Get-OpenLink {
    # The links, other than the one that the drive is on, that still lack rows.
    [OutputType([string])]
    param([Parameter(Mandatory)][SsdBench.Runs.Run] $Run)

    $links = foreach ($group in @($Run.Schedule.Groups()).Where{ $_.Link -notin '', $Run.Drive.Link }) {
        if ($Run.Schedule.OpenCells($group, $Run.Done)) { $group.Link; continue }
        for ($round = $Run.Plan.Rounds + 1; $round -le $Run.Plan.MaxRounds -and (Test-RoundWanted -Run $Run -Group $group -Round $round); $round++) {
            if (@($Run.Schedule.Cells($group, $round)).Where{ $Run.OpenWorkloads($_) }) {
                $group.Link; break
            }
        }
    }
    $links | Select-Object -Unique
}

function Get-LinkObstacle {
    # Why no port can give this drive that link, or nothing if one might.
    [OutputType([string])]
    param(
        [Parameter(Mandatory)][SsdBench.Drive] $Drive,
        [Parameter(Mandatory)][string] $Link
    )

    if ($Drive.IsVirtual) { "A virtual drive cannot be on $Link." }
    # A drive that says Gen2 may still have a second lane, and one with any USB link may also do Thunderbolt.
    # On a slower port than its best, a bridge may not tell all that it can do.
    elseif ($Link -like 'Usb*' -and $Drive.Link -in 'Usb2', 'UsbGen1' -and $Drive.LinkCapability -eq $Drive.Link -and
        [SsdBench.Links]::HardBoundMBps($Link) -gt [SsdBench.Links]::HardBoundMBps($Drive.LinkCapability)) {
        "The drive cannot reach ${Link}: it reports $($Drive.LinkCapability) as its fastest."
    }
}

function Skip-Link {
    # Records every open row of a link as Unsupported.
    [OutputType([SsdBench.Measurement])]
    param(
        [Parameter(Mandatory)][SsdBench.Runs.Run] $Run,
        [Parameter(Mandatory)][string] $Link,
        [Parameter(Mandatory)][string] $Reason
    )

    $state = [SsdBench.Runs.CellState]::new()
    foreach ($group in @($Run.Schedule.Groups()).Where{ $_.Link -eq $Link }) {
        foreach ($cell in $Run.Schedule.OpenCells($group, $Run.Done)) {
            foreach ($workload in $cell.Workloads) {
                Add-Row -Run $Run -Cell $cell -Workload $workload -State $state -Result (New-UnsupportedResult -Reason $Reason)
            }
        }
    }
}
