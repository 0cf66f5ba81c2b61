function Dismount-LinuxVolume {
    [OutputType([void])]
    param([Parameter(Mandatory)][SsdBench.Drive] $Drive)

    $mounts = @(Get-LinuxMount -DevicePath $Drive.Volume.DevicePath)
    [Array]::Reverse($mounts)
    foreach ($mount in $mounts) {
        $top = Get-LinuxTopMount -Path $mount.Path
        if ($top -and $top.Device -ne $mount.Device) {
            throw (New-ErrorRecord -Id VolumeBusy -Category ResourceBusy -Target $mount.Path `
                    -Message "'$($mount.Path)' cannot be unmounted: $($top.Source) is mounted over it." `
                    -Remedy 'Unmount that and try again.')
        }
        if ($top) { Dismount-LinuxPath -Path $mount.Path }
    }
    Wait-LinuxDeviceFree -DevicePath $Drive.Volume.DevicePath
}

function Dismount-LinuxPath {
    # Never with --lazy: the volume would stay in use unseen, and mkfs.ntfs would format it all the same.
    [OutputType([void])]
    param([Parameter(Mandatory)][string] $Path)

    foreach ($attempt in 1..12) {
        $result = Invoke-LinuxTool umount '-i', '--no-canonicalize', $Path
        if ($result.ExitCode -eq 0 -or -not (Get-LinuxTopMount -Path $Path)) {
            return Remove-LinuxMountFolder -Path $Path
        }
        Start-Sleep -Milliseconds 250
    }
    $users = foreach ($process in [SsdBench.Linux.KernelFiles]::List('/proc', '*') -match '/\d+$') {
        $links = @("$process/cwd") + [SsdBench.Linux.KernelFiles]::List("$process/fd", '*')
        $open = $links.ForEach{ [SsdBench.Linux.KernelFiles]::LinkTarget($_) }
        if ($open.Where{ "$_/".StartsWith("$Path/", 'Ordinal') }) { "$(Read-KernelFile "$process/comm") ($($process -replace '\D'))" }
    }
    throw (New-ErrorRecord -Id VolumeBusy -Category ResourceBusy -Target $Path `
            -Message "'$Path' could not be unmounted: $($users ? "it is in use by $($users -join ', ')." : $result.Error.Trim())" `
            -Remedy 'Close what uses it and try again.')
}

function Get-LinuxTopMount {
    # Of the mounts on one folder, the one that is seen there and that umount takes.
    [OutputType([SsdBench.Linux.Mount])]
    param([Parameter(Mandatory)][string] $Path)

    [SsdBench.Linux.KernelFiles]::ReadMounts().Where({ $_.Path -ceq $Path }, 'Last')
}

function Wait-LinuxDeviceFree {
    # A FUSE daemon outlives its mount for a moment, and for longer if it has data to write.
    [OutputType([void])]
    param([Parameter(Mandatory)][string] $DevicePath)

    $clock = [Diagnostics.Stopwatch]::StartNew()
    while ([SsdBench.Linux.Libc]::IsClaimed($DevicePath)) {
        if ($clock.Elapsed.TotalSeconds -gt 10) {
            throw (New-ErrorRecord -Id VolumeBusy -Category ResourceBusy -Target $DevicePath `
                    -Message "$DevicePath is still in use, perhaps after a lazy unmount or in a container." `
                    -Remedy 'Close what uses it and try again.')
        }
        Start-Sleep -Milliseconds 5
    }
}
