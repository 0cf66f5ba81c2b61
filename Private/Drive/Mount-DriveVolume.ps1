function Mount-DriveVolume {
    [OutputType([void])]
    param([Parameter(Mandatory)][hashtable] $Session)

    if ($Session.Drive.MountPath) { return }
    Save-DriveState -Session $Session
    & (Get-Platform).MountVolume -Drive $Session.Drive
    Update-SessionDrive -Session $Session -Quick
}

function Dismount-DriveVolume {
    [OutputType([void])]
    param([Parameter(Mandatory)][hashtable] $Session)

    Save-DriveState -Session $Session
    & (Get-Platform).EjectVolume -Drive $Session.Drive
}

function Use-MountedVolume {
    # Calls a script block with the volume's mount path, and flushes what it did. An unmounted volume is mounted just for that.
    [OutputType([object])]
    param(
        [Parameter(Mandatory)][SsdBench.Drive] $Drive,
        [Parameter(Mandatory)][scriptblock] $Action
    )

    $platform, $find = (Get-Platform), @{ Id = $Drive.Id; VolumeOffset = $Drive.NamedVolumeOffset; DevicePath = $Drive.DevicePath }
    Invoke-WithUndo -Change {
        if (-not $Drive.MountPath) { & $platform.MountVolume -Drive $Drive }
        $mounted = $Drive.MountPath ? $Drive : (Find-Drive @find)
        & $Action $mounted.MountPath
        $probe = & $platform.OpenProbe -Path $mounted.MountPath -Drive $mounted
        try { $probe.Flush([string[]] @()) }
        finally { $probe.Dispose() }
    } -Undo {
        $mounted = if (-not $Drive.MountPath) { Find-Drive @find -IfPresent }
        if ($mounted -and $mounted.MountPath) { & $platform.EjectVolume -Drive $mounted }
    }
}
