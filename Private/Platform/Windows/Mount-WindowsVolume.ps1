function Mount-WindowsVolume {
    # Windows keeps a drive letter for good. One that we add is noted as lent, so that a dismount can remove it again.
    [OutputType([void])]
    param([Parameter(Mandatory)][SsdBench.Drive] $Drive)

    if ($lent = Add-WindowsDriveLetter -Drive (Copy-WindowsDrive -Drive $Drive)) { $script:WindowsLentLetters[$lent] = $true }
}

function Add-WindowsDriveLetter {
    # Returns the volume's path if it had no letter before.
    [OutputType([string])]
    param([Parameter(Mandatory)][SsdBench.Drive] $Drive)

    $null = Sync-WindowsDrive -Drive $Drive
    $volume = Resolve-WindowsVolume -Drive $Drive
    if ($volume.MountPath) { return }

    # A letter on such a volume would have Explorer offer to format it.
    if ($volume.FileSystem -in 'None', 'Unknown') {
        throw (New-ErrorRecord -Id VolumeNotMountable -Category InvalidOperation -Target $Drive `
                -Message "Windows finds no file system that it can read on $Drive." `
                -Remedy 'Unlock it, or format it with Format-SsdVolume.')
    }
    Assert-WindowsElevation -Action "Giving $($Drive.Name) a drive letter"
    $used = $script:WindowsSystem.ReadUsedLetters()
    $free = (3..25).Where({ -not ($used -band (1 -shl $_)) }, 'First')
    if (-not $free.Count) {
        throw (New-ErrorRecord -Id NoDriveLetter -Category LimitsExceeded -Target $Drive `
                -Message 'Every drive letter is in use.' -Remedy 'Free one, or mount the volume in a folder with Disk Management.')
    }
    $script:WindowsSystem.AddMountPath("$([char] (65 + $free[0])):\", $volume.DevicePath)
    $volume.DevicePath
}

function Remove-WindowsDriveLetter {
    [OutputType([void])]
    param([Parameter(Mandatory)][SsdBench.Volume] $Volume)

    $script:WindowsSystem.RemoveMountPath($Volume.MountPath)
    $script:WindowsLentLetters.Remove($Volume.DevicePath)
}

function Dismount-WindowsVolume {
    # No eject: that can leave a drive held until it is replugged, and the user may yet skip the link.
    [OutputType([void])]
    param([Parameter(Mandatory)][SsdBench.Drive] $Drive)

    Assert-WindowsElevation -Action "Dismounting $($Drive.Name)"
    $Drive = Copy-WindowsDrive -Drive $Drive
    $disk = Sync-WindowsDrive -Drive $Drive
    $locks = [Collections.Generic.List[IDisposable]]::new()
    try { $busy = Lock-WindowsVolume -Volume $Drive.Volumes -Into $locks }
    finally { foreach ($lock in $locks) { $lock.Dispose() } }
    if ($busy) {
        throw (New-ErrorRecord -Id VolumeBusy -Category ResourceBusy -Target $Drive `
                -Message "A program has files open on $($busy -join ', ')." -Remedy 'Close it, and any window or prompt in that drive.')
    }
    $lent = $Drive.Volumes.Where{ $_.MountPath -and $script:WindowsLentLetters[$_.DevicePath] }
    foreach ($volume in $lent) { Remove-WindowsDriveLetter -Volume $volume }

    # If we had lent no letter, the dismount was to let the user pull the cable.
    if (-not $lent -and $disk.Node.Arrival) {
        $script:WindowsDismounted = @{ InstanceId = $Drive.InstanceId; Arrival = $disk.Node.Arrival; Volumes = $Drive.Volumes }
    }
}

function Get-WindowsDismountedVolume {
    # Any question to a file system mounts it. So a drive that waits for its cable to be pulled is listed from memory,
    # until it has been plugged in again, worked on or restored.
    [OutputType([SsdBench.Volume])]
    param([Parameter(Mandatory)][pscustomobject] $Disk)

    $known = $script:WindowsDismounted
    if ($known -and $known.InstanceId -eq $Disk.Node.InstanceId -and $known.Arrival -eq $Disk.Node.Arrival) { $known.Volumes }
}

function Lock-WindowsVolume {
    # Flushes and dismounts each volume, and adds its lock to a list for the caller to dispose. Returns those that stayed busy.
    [OutputType([string])]
    param(
        [Parameter(Mandatory)][AllowEmptyCollection()][SsdBench.Volume[]] $Volume,
        [Parameter(Mandatory)][AllowEmptyCollection()][Collections.Generic.List[IDisposable]] $Into,
        [int] $Seconds = 15
    )

    foreach ($item in $Volume.Where{ $_.DevicePath -and $_.FileSystem -notin 'None', 'Unknown' }) {
        $lock = [SsdBench.Windows.VolumeDevice]::new($script:WindowsSystem, $item.DevicePath).Dismount($Seconds)
        if ($lock) { $Into.Add($lock) } else { $item.MountPath ?? $item.DevicePath }
    }
}

function Resolve-WindowsVolume {
    # The drive's Volume, which Windows must know as one.
    [OutputType([SsdBench.Volume])]
    param([Parameter(Mandatory)][SsdBench.Drive] $Drive)

    if ($Drive.Volume -and $Drive.Volume.DevicePath) { return $Drive.Volume }
    throw (New-ErrorRecord -Id VolumeNotFound -Category ObjectNotFound -Target $Drive `
            -Message "Windows shows no single volume to work on for $Drive, which holds: $($Drive.Contents)." `
            -Remedy 'In Disk Management, bring the disk online and make a volume on it, or name a volume by its letter.')
}
