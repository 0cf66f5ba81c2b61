function Set-VolumeFill {
    # Brings the volume to a value of the Fill axis with ballast, and keeps what was reached in Session.Fill. Returns why it cannot.
    [OutputType([string])]
    param(
        [Parameter(Mandatory)][SsdBench.Runs.Run] $Run,
        [Parameter(Mandatory)][SsdBench.Runs.DriveSession] $Session,
        [Parameter(Mandatory)][AllowEmptyString()][string] $Fill
    )

    if ($Run.Plan.Precondition -and -not $Session.IsPreconditioned) { Invoke-Precondition -Run $Run -Session $Session }
    if ($Session.Fill -and $Session.Fill.Asked -eq $Fill) { return $Session.Fill.Refusal }
    $untrimmed = $null
    if ($Session.Fill) {
        $hadBallast = [IO.Directory]::Exists([IO.Path]::Combine($Session.TestFolder, 'ballast'))
        $Session.TestFolder = $null
        Initialize-TestFolder -Run $Run -Session $Session
        # Until it is trimmed, the drive still carries the old ballast.
        if ($hadBallast) { $untrimmed = Clear-DeletedSpace -Session $Session }
    }

    $volume = Get-TestVolume -Session $Session
    $state = $Session.Fill = [SsdBench.Runs.FillState] @{ Asked = $Fill; Reached = Get-FillValue -Volume $volume }
    if ($untrimmed) { $state.Note = "The earlier ballast was deleted but not trimmed. $untrimmed" }
    if (-not $Fill) {
        # A change of a point or two, from other programs' files, must not split a scenario's rows in two.
        $earlier = $Run.Rows.Where({ $_.Status -eq 'Ok' -and $_.Scenario -in $Run.Plan.Scenarios.Where{ -not $_.Fill }.Name }, 'First')
        $was, $now = ($earlier ? $earlier[0].Fill : $state.Reached), $state.Reached
        if ([Math]::Abs([int] ($was -replace '\D') - [int] ($now -replace '\D')) -le 3) { $state.Reached = $was }
        return
    }

    $wanted = [SsdBench.Planning.PlanEstimate]::BallastBytes($Fill, $volume.SizeBytes, $volume.FreeBytes)
    if ($state.Reached -eq $Fill) { $wanted = 0 }
    $bytes = [SsdBench.Planning.PlanEstimate]::Capped($Run.Plan, $wanted)
    $needed = Measure-WorkloadSpace -Workload $Run.Plan.Workloads -ClusterBytes ($volume.ClusterBytes ?? 4KB)
    if ($wanted -lt 0 -or ($Fill -eq 'Empty' -and $state.Reached -ne 'Empty')) {
        $free, $size = [SsdBench.Units]::Bytes($volume.FreeBytes), [SsdBench.Units]::Bytes($volume.SizeBytes)
        $state.Refusal = "The volume cannot be $Fill, with $free of $size free."
    }
    elseif ($volume.FreeBytes - $bytes -lt $needed + (Get-SpaceReserve -SizeBytes $volume.SizeBytes)) {
        $state.Refusal = "At $Fill the workloads' $([SsdBench.Units]::Bytes($needed)) would not fit."
    }
    elseif ($bytes) {
        Add-Ballast -Run $Run -Session $Session -Bytes $bytes
        $state.Reached = $bytes -eq $wanted ? $Fill : (Get-FillValue -Volume (Get-TestVolume -Session $Session))
        if ($bytes -lt $wanted) { $state.Note = "$($state.Note) -Size capped the ballast at $([SsdBench.Units]::Bytes($bytes)).".Trim() }
    }
    $state.Refusal
}

function Invoke-Precondition {
    # Puts the drive into a used state: fills it once, deletes that, and trims.
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][SsdBench.Runs.Run] $Run,
        [Parameter(Mandatory)][SsdBench.Runs.DriveSession] $Session
    )

    $volume = Get-TestVolume -Session $Session
    $bytes = [SsdBench.Planning.PlanEstimate]::Capped($Run.Plan, $volume.FreeBytes - (Get-SpaceReserve -SizeBytes $volume.SizeBytes))
    if ($bytes) { Add-Ballast -Run $Run -Session $Session -Bytes $bytes }
    Remove-OwnItem -Path ([IO.Path]::Combine($Session.TestFolder, 'ballast'))
    $reason = Clear-DeletedSpace -Session $Session
    if ($reason) { Write-Warning "The drive was preconditioned without TRIM. $reason" }
    $Session.IsPreconditioned = $true
}

function Clear-DeletedSpace {
    # Trims, after a flush: a file system trims only what it has recorded as free. Returns why it could not, or nothing.
    [OutputType([string])]
    param([Parameter(Mandatory)][SsdBench.Runs.DriveSession] $Session)

    $probe = (Get-Platform).OpenProbe($Session.TestFolder, $Session.Drive)
    try { $probe.Flush([string[]] @()) }
    finally { $probe.Dispose() }
    (Get-Platform).TrimVolume($Session.Drive)
}

function Add-Ballast {
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][SsdBench.Runs.Run] $Run,
        [Parameter(Mandatory)][SsdBench.Runs.DriveSession] $Session,
        [Parameter(Mandatory)][long] $Bytes
    )

    $seconds = $Bytes / 1e6 / [SsdBench.Planning.PlanEstimate]::AssumedMBps($Run.Drive.Link)
    if ($Run.StopIfOverLimit($seconds, $Bytes)) { return }
    Assert-SafeFill -Run $Run -Session $Session
    Write-Progress -Activity SsdBench -Status "Filling the drive with $([SsdBench.Units]::Bytes($Bytes))"
    $probe = (Get-Platform).OpenProbe($Session.TestFolder, $Session.Drive)
    try { Write-Ballast -Folder ([IO.Path]::Combine($Session.TestFolder, 'ballast')) -Bytes $Bytes -Probe $probe }
    finally { $probe.Dispose() }
    $Run.WrittenBytes += $Bytes
}

function Assert-SafeFill {
    # The plan was checked at its start, which may be hours ago. This is the last look before the volume is filled.
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][SsdBench.Runs.Run] $Run,
        [Parameter(Mandatory)][SsdBench.Runs.DriveSession] $Session
    )

    Update-SessionDrive -Session $Session
    Assert-SafeTarget -Drive $Session.Drive -Action filled -OutputPath $Run.Path
}

function Get-TestVolume {
    [OutputType([SsdBench.Volume])]
    param([Parameter(Mandatory)][SsdBench.Runs.DriveSession] $Session)

    (Get-Platform).GetPathVolume($Session.TestFolder)
}

function Get-FillValue {
    [OutputType([string])]
    param([Parameter(Mandatory)][SsdBench.Volume] $Volume)

    if (-not $Volume.SizeBytes -or $null -eq $Volume.FreeBytes) { return 'Unknown' }
    # A new file system takes a few megabytes for itself.
    $used = $Volume.SizeBytes - $Volume.FreeBytes
    $used -le [Math]::Max($Volume.SizeBytes / 100.0, [Math]::Min(32.0 * 1MB, $Volume.SizeBytes / 10.0)) ? 'Empty' :
    "Full$([Math]::Clamp([int] (100 * $used / $Volume.SizeBytes), 1, 99))"
}
