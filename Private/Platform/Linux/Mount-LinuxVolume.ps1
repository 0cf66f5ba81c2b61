function Mount-LinuxVolume {
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][SsdBench.Drive] $Drive,
        [string] $FileSystem = $Drive.FileSystem,
        [string] $Path,
        # An earlier mount's options. Those that say who may use the files are kept, so that a desktop's user still can.
        [string[]] $Option = @()
    )

    $device = $Drive.Volume.DevicePath
    $old = Get-LinuxMount -DevicePath $device | Select-Object -First 1
    if ($old) {
        if ([SsdBench.Linux.Libc]::GetSpace($old.Path)) { return }
        # Its FUSE daemon has died.
        if (-not $Path) { $Path, $Option = $old.Path, $old.Options }
        Dismount-LinuxVolume -Drive $Drive
    }
    if (-not $Path) { $Path = Get-LinuxMountFolder -DriveId $Drive.Id -OffsetBytes $Drive.Volume.OffsetBytes }
    Wait-LinuxDeviceFree -DevicePath $device
    $null = [IO.Directory]::CreateDirectory($Path)

    $known = [bool] (Get-LinuxFileSystem -Name $FileSystem)
    $kept = $Option -match ($known ? '^(ro|nosuid|nodev|noexec|(uid|gid|[udf]mask)=\d+)$' : '^(ro|nosuid|nodev|noexec)$')
    $arguments = '-o', (@($Option ? 'rw' : 'nosuid,nodev') + $kept -join ','), $device, $Path
    $reasons = @()
    # ntfs3 refuses a volume that was unplugged while in use; ntfs-3g, next in line, takes it.
    foreach ($driver in ($known ? @(Get-LinuxDriver -FileSystem $FileSystem) : 'auto')) {
        $result = if ($driver.StartsWith('/')) { Invoke-Tool -Path $driver -ArgumentList $arguments -WorkingDirectory / }
        else { Invoke-LinuxTool mount (@('-i', '-t', $driver) + $arguments) }
        if ($result.ExitCode -eq 0) { return }
        $reasons += $result.Error.Trim() -replace '\s+', ' '
    }
    Remove-LinuxMountFolder -Path $Path
    throw (New-ErrorRecord -Id MountFailed -Category OpenError -Target $device `
            -Message "$device could not be mounted as ${FileSystem}: $($reasons ? $reasons : 'there is no driver for it.')" `
            -Remedy 'Run Test-SsdEnvironment, and check the volume with ntfsfix or fsck.')
}

function Dismount-LinuxVolume {
    [OutputType([void])]
    param([Parameter(Mandatory)][SsdBench.Drive] $Drive)

    $mounts = @(Get-LinuxMount -DevicePath $Drive.Volume.DevicePath)
    [Array]::Reverse($mounts)
    foreach ($mount in $mounts) { Dismount-LinuxPath -Path $mount.Path }
    Wait-LinuxDeviceFree -DevicePath $Drive.Volume.DevicePath
}

function Dismount-LinuxPath {
    # Never lazily: the volume would live on unseen, and mkfs.ntfs would format it under its users.
    [OutputType([void])]
    param([Parameter(Mandatory)][string] $Path)

    foreach ($attempt in 1..12) {
        $result = Invoke-LinuxTool umount '-i', '--no-canonicalize', $Path
        if ($result.ExitCode -eq 0 -or -not [SsdBench.Linux.KernelFiles]::ReadMounts().Where{ $_.Path -ceq $Path }) {
            return Remove-LinuxMountFolder -Path $Path
        }
        Start-Sleep -Milliseconds 250
    }
    $users = foreach ($process in [SsdBench.Linux.KernelFiles]::List('/proc', '*') -match '/\d+$') {
        $open = (@("$process/cwd") + [SsdBench.Linux.KernelFiles]::List("$process/fd", '*')).ForEach{ [SsdBench.Linux.KernelFiles]::LinkTarget($_) }
        if ($open.Where{ "$_/".StartsWith("$Path/", 'Ordinal') }) { "$(Read-KernelFile "$process/comm") ($($process -replace '\D'))" }
    }
    throw (New-ErrorRecord -Id VolumeBusy -Category ResourceBusy -Target $Path `
            -Message "'$Path' could not be unmounted: $($users ? "it is in use by $($users -join ', ')." : $result.Error.Trim())" `
            -Remedy 'Close what uses it and try again.')
}

function Wait-LinuxDeviceFree {
    # A FUSE daemon outlives its mount for a moment, and for longer if it has data to write.
    [OutputType([void])]
    param([Parameter(Mandatory)][string] $DevicePath)

    $clock = [Diagnostics.Stopwatch]::StartNew()
    while ([SsdBench.Linux.Libc]::IsClaimed($DevicePath)) {
        if ($clock.Elapsed.TotalSeconds -gt 10) {
            throw (New-ErrorRecord -Id VolumeBusy -Category ResourceBusy -Target $DevicePath `
                    -Message "$DevicePath is still in use, perhaps after a lazy unmount or in a container." -Remedy 'Close what uses it and try again.')
        }
        Start-Sleep -Milliseconds 5
    }
}

function Get-LinuxMountFolder {
    [OutputType([string])]
    param(
        [Parameter(Mandatory)][string] $DriveId,
        [long] $OffsetBytes
    )

    "/run/ssdbench/$DriveId" + ($OffsetBytes ? "-$OffsetBytes" : '')
}

function Remove-LinuxMountFolder {
    # Only one of ours, and only if nothing is mounted on it.
    [OutputType([void])]
    param([Parameter(Mandatory)][string] $Path)

    if (-not $Path.StartsWith('/run/ssdbench/') -or [SsdBench.Linux.KernelFiles]::ReadMounts().Where{ $_.Path -ceq $Path }) { return }
    if ([IO.Directory]::Exists($Path) -and -not [IO.Directory]::GetFileSystemEntries($Path)) { [IO.Directory]::Delete($Path) }
}
