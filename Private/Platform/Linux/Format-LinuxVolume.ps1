function Format-LinuxVolume {
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][SsdBench.Drive] $Drive,
        [Parameter(Mandatory)][string] $FileSystem,
        [long] $ClusterBytes,
        [string] $Label
    )

    $kind, $device = (Get-LinuxFileSystem -Name $FileSystem), $Drive.Volume.DevicePath
    $sector = [long] (Read-KernelFile "$($Drive.InstanceId)/queue/logical_block_size")
    $arguments = @($kind.Arguments)
    if ($FileSystem -eq 'exFAT') {
        # Newer versions discard the volume (from 1.3.2) and partition a bare disk (from 1.4.0) unless told not to. Older ones refuse the options.
        $help = (Invoke-LinuxTool $kind.Mkfs '--help').Error
        if ($help.Contains('--no-discard')) { $arguments += '-K' }
        if ($help.Contains('--partition-table')) { $arguments += '-P', 'none' }
    }
    if ($ClusterBytes) { $arguments += $FileSystem -eq 'FAT32' ? ('-s', "$($ClusterBytes / $sector)") : ('-c', "$ClusterBytes") }
    if ($Label) { $arguments += $kind.LabelOption, $Label }

    $state = Get-LinuxDriveState -Drive $Drive
    $udevLock = $null
    try {
        for ($attempt = 0; -not ($udevLock = [SsdBench.Linux.Libc]::TryLock($Drive.DevicePath)) -and $attempt -lt 50; $attempt++) {
            Start-Sleep -Milliseconds 100
        }
        Dismount-LinuxVolume -Drive $Drive
        # Another file system's signature would survive, since these three write only the start of the volume.
        if ($Drive.FileSystem -notin 'None', 'NTFS', 'exFAT', 'FAT32') { $null = Invoke-LinuxTool wipefs '--all', $device -Check }
        # Trimming an image would punch holes in it, and the host would then have to allocate during the measurement.
        if ($Drive.SupportsTrim -and -not $Drive.IsVirtual) { $null = Invoke-LinuxTool blkdiscard '--force', $device }
        $null = Invoke-LinuxTool $kind.Mkfs ($arguments + $device) -Check
        # Every format gets the best driver and its defaults, whatever was there before, so that file systems compare alike.
        $state.FileSystem, $state.MountOptions = 'None', @($state.MountOptions -ne 'ro')
        Mount-LinuxVolume -Drive $Drive -FileSystem $FileSystem -Like $state
        $null = Set-LinuxSyncMount -Drive $Drive -Sync $state.Sync
    }
    finally {
        if ($udevLock) { $udevLock.Dispose() }
    }
}
