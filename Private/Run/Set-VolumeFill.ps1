function Set-VolumeFill {
    # Brings the volume to a value of the Fill axis with ballast, and keeps what was reached in Session.Fill. Returns why it cannot.
    [OutputType([string])]
    param(
        [Parameter(Mandatory)][hashtable] $Run,
        [Parameter(Mandatory)][hashtable] $Session,
        [Parameter(Mandatory)][AllowEmptyString()][string] $Fill
    )

    if ($Run.Plan.Precondition -and -not $Session.Conditioned) { Invoke-Precondition -Run $Run -Session $Session }
    if ($Session.Fill -and $Session.Fill.Asked -eq $Fill) { return $Session.Fill.Refusal }
    $untrimmed = $null
    if ($Session.Fill) {
        $hadBallast = [IO.Directory]::Exists([IO.Path]::Combine($Session.WorkFolder, 'ballast'))
        $Session.WorkFolder = $null
        Initialize-WorkFolder -Run $Run -Session $Session
        # Until it is trimmed, the drive still carries the old ballast.
        if ($hadBallast) { $untrimmed = Clear-DeletedSpace -Session $Session }
    }

    $volume = Get-WorkVolume -Session $Session
    $state = $Session.Fill = @{ Asked = $Fill; Value = Get-FillValue -Volume $volume; Note = $null; Refusal = $null }
    if ($untrimmed) { $state.Note = "The earlier ballast was deleted but not trimmed. $untrimmed" }
    if (-not $Fill) {
        # A change of a point or two, from other programs' files, must not split a scenario's rows in two.
        $earlier = $Run.Rows.Where({ $_.Status -eq 'Ok' -and $_.Scenario -in $Run.Plan.Scenarios.Where{ -not $_.Fill }.Name }, 'First')
        $was, $now = ($earlier ? $earlier[0].Fill : $state.Value), $state.Value
        if ([Math]::Abs([int] ($was -replace '\D') - [int] ($now -replace '\D')) -le 3) { $state.Value = $was }
        return
    }

    $wanted = Get-BallastSize -Fill $Fill -SizeBytes $volume.SizeBytes -FreeBytes $volume.FreeBytes
    if ($state.Value -eq $Fill) { $wanted = 0 }
    $bytes = Limit-Ballast -Plan $Run.Plan -Bytes $wanted
    $needed = Measure-WorkloadSpace -Workload $Run.Plan.Workloads -ClusterBytes ($volume.ClusterBytes ?? 4KB)
    if ($wanted -lt 0 -or ($Fill -eq 'Empty' -and $state.Value -ne 'Empty')) {
        $free, $size = [SsdBench.Units]::Bytes($volume.FreeBytes), [SsdBench.Units]::Bytes($volume.SizeBytes)
        $state.Refusal = "The volume cannot be $Fill, with $free of $size free."
    }
    elseif ($volume.FreeBytes - $bytes -lt $needed + (Get-SpaceReserve -SizeBytes $volume.SizeBytes)) {
        $state.Refusal = "At $Fill the workloads' $([SsdBench.Units]::Bytes($needed)) would not fit."
    }
    elseif ($bytes) {
        Add-Ballast -Run $Run -Session $Session -Bytes $bytes
        $state.Value = $bytes -eq $wanted ? $Fill : (Get-FillValue -Volume (Get-WorkVolume -Session $Session))
        if ($bytes -lt $wanted) { $state.Note = "$($state.Note) -Size capped the ballast at $([SsdBench.Units]::Bytes($bytes)).".Trim() }
    }
    $state.Refusal
}

function Invoke-Precondition {
    # Puts the drive into a used state: fills it once, deletes that, and trims.
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][hashtable] $Run,
        [Parameter(Mandatory)][hashtable] $Session
    )

    $volume = Get-WorkVolume -Session $Session
    $bytes = Limit-Ballast -Plan $Run.Plan -Bytes ($volume.FreeBytes - (Get-SpaceReserve -SizeBytes $volume.SizeBytes))
    if ($bytes) { Add-Ballast -Run $Run -Session $Session -Bytes $bytes }
    Remove-OwnItem -Path ([IO.Path]::Combine($Session.WorkFolder, 'ballast'))
    $reason = Clear-DeletedSpace -Session $Session
    if ($reason) { Write-Warning "The drive was preconditioned without TRIM. $reason" }
    $Session.Conditioned = $true
}

function Clear-DeletedSpace {
    # Trims, after a flush: a file system trims only what it has recorded as free. Returns why it could not, or nothing.
    [OutputType([string])]
    param([Parameter(Mandatory)][hashtable] $Session)

    $probe = & (Get-Platform).OpenProbe -Path $Session.WorkFolder -Drive $Session.Drive
    try { $probe.Flush([string[]] @()) }
    finally { $probe.Dispose() }
    & (Get-Platform).TrimVolume -Drive $Session.Drive
}

function Add-Ballast {
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][hashtable] $Run,
        [Parameter(Mandatory)][hashtable] $Session,
        [Parameter(Mandatory)][long] $Bytes
    )

    $seconds = $Bytes / 1e6 / (Get-AssumedSpeed -Link $Run.Drive.Link)
    if ((Test-Deadline -Run $Run -Seconds $seconds) -or (Test-WriteBudget -Run $Run -Bytes $Bytes)) { return }
    Assert-SafeFill -Run $Run -Session $Session
    Write-Progress -Activity SsdBench -Status "Filling the drive with $([SsdBench.Units]::Bytes($Bytes))"
    $probe = & (Get-Platform).OpenProbe -Path $Session.WorkFolder -Drive $Session.Drive
    try { Write-Ballast -Folder ([IO.Path]::Combine($Session.WorkFolder, 'ballast')) -Bytes $Bytes -Probe $probe }
    finally { $probe.Dispose() }
    $Run.Written += $Bytes
}

function Assert-SafeFill {
    # The plan was checked at its start, which may be hours ago. This is the last look before the volume is filled.
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][hashtable] $Run,
        [Parameter(Mandatory)][hashtable] $Session
    )

    Update-SessionDrive -Session $Session
    Assert-SafeTarget -Drive $Session.Drive -Action filled -OutputPath $Run.Path
}

function Get-WorkVolume {
    [OutputType([SsdBench.Volume])]
    param([Parameter(Mandatory)][hashtable] $Session)

    & (Get-Platform).GetPathVolume -Path $Session.WorkFolder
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
