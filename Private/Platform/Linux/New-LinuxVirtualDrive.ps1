function New-LinuxVirtualDrive {
    [OutputType([SsdBench.Drive])]
    param(
        [Parameter(Mandatory)][string] $Path,
        [Parameter(Mandatory)][long] $SizeBytes
    )

    # Written in full: under a sparse image, a full host shows only as a failed fsync.
    $options = [IO.FileStreamOptions] @{ Mode = 'CreateNew'; Access = 'Write'; BufferSize = 0; UnixCreateMode = 'UserRead, UserWrite' }
    $image, $zeros = [IO.FileStream]::new($Path, $options), [byte[]]::new(4MB)
    try {
        for ($left = $SizeBytes; $left -gt 0; $left -= $zeros.Length) { $image.Write($zeros, 0, [Math]::Min($left, [long] $zeros.Length)) }
        $image.Flush($true)
    }
    finally {
        $image.Dispose()
    }

    # Without direct I/O the host's cache would answer for the drive.
    $device = (Invoke-LinuxTool losetup '--find', '--show', '--direct-io=on', $Path -Check).Output.Trim()
    $drive = Get-LinuxDrive -DevicePath $device
    # This setting outlasts a detach, so the last user of the loop device may have left flushes off.
    $null = Write-KernelFile -Path "$($drive.InstanceId)/queue/write_cache" -Value 'write back'
    $drive
}

function Dismount-LinuxVirtualDrive {
    [OutputType([void])]
    param([Parameter(Mandatory)][string] $Path)

    $folder = [SsdBench.Linux.Libc]::RealPath([IO.Path]::GetDirectoryName($Path))
    $image = $folder ? [IO.Path]::Combine($folder, [IO.Path]::GetFileName($Path)) : $Path
    foreach ($loop in [SsdBench.Linux.KernelFiles]::List('/sys/block', 'loop*')) {
        if ((Get-LinuxImagePath -Folder $loop) -cne $image) { continue }
        $drive = Get-LinuxDrive -DevicePath $loop
        foreach ($volume in $drive.Volumes) {
            $drive.NamedVolumeOffset = $volume.OffsetBytes
            Dismount-LinuxVolume -Drive $drive
        }
        $null = Write-KernelFile -Path "$loop/queue/write_cache" -Value 'write back'
        $null = Invoke-LinuxTool losetup '--detach', $drive.DevicePath -Check

        # While anything has the device open, a detach only marks it.
        for ($attempt = 0; (Get-LinuxImagePath -Folder $loop) -ceq $image; $attempt++) {
            if ($attempt -eq 500) {
                throw (New-ErrorRecord -Id VolumeBusy -Category ResourceBusy -Target $drive.DevicePath `
                        -Message "$($drive.DevicePath) is still open in another program." -Remedy 'Close it and try again.')
            }
            Start-Sleep -Milliseconds 10
        }
    }
    Remove-LinuxMountFolder -Path (Get-LinuxMountFolder -DriveId ([SsdBench.Drive]::MakeId('image', $image)))
}
