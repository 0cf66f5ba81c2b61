function Get-LinuxDriveState {
    [OutputType([hashtable])]
    param([Parameter(Mandatory)][SsdBench.Drive] $Drive)

    $mount = if ($Drive.Volume) { Get-LinuxMount -DevicePath $Drive.Volume.DevicePath | Select-Object -First 1 }
    $cacheFile = Get-LinuxCacheTypeFile -Disk $Drive.InstanceId
    $sequence = (Read-KernelFile "$($Drive.InstanceId)/diskseq") ?? $Drive.InstanceId
    @{
        DriveId      = $Drive.Id
        # Mounts and the queue's flag last only until the drive is unplugged or the computer restarts.
        Attachment   = "$(Read-KernelFile /proc/sys/kernel/random/boot_id) $sequence"
        MountPath    = $mount ? $mount.Path : $null
        MountType    = $mount ? $mount.Type : $null
        MountOptions = @(if ($mount) { $mount.Options })
        MountOwner   = @(if ($mount) { [SsdBench.Linux.Libc]::GetOwner($mount.Path) })
        FileSystem   = $Drive.FileSystem
        Sync         = $mount -and 'sync' -in $mount.Options
        CacheType    = $cacheFile ? (Read-KernelFile $cacheFile) : $null
        QueueCache   = Read-KernelFile "$($Drive.InstanceId)/queue/write_cache"
    }
}
