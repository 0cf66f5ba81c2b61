function Get-LinuxDriveState {
    [OutputType([hashtable])]
    param([Parameter(Mandatory)][SsdBench.Drive] $Drive)

    $mount = if ($Drive.Volume) { Get-LinuxMount -DevicePath $Drive.Volume.DevicePath | Select-Object -First 1 }
    $cacheFile = Get-LinuxCacheTypeFile -Drive $Drive
    $sequence = (Read-KernelFile "$($Drive.InstanceId)/diskseq") ?? $Drive.InstanceId
    @{
        DriveId      = $Drive.Id
        # Mounts and the queue's flag last only until the drive is unplugged or the computer restarts.
        Attachment   = "$(Read-KernelFile /proc/sys/kernel/random/boot_id) $sequence"
        MountPath    = $mount ? $mount.Path : $null
        MountOptions = @(if ($mount) { $mount.Options })
        Sync         = $mount -and 'sync' -in $mount.Options
        CacheType    = $cacheFile ? (Read-KernelFile $cacheFile) : $null
        QueueCache   = Read-KernelFile "$($Drive.InstanceId)/queue/write_cache"
    }
}

function Restore-LinuxDriveState {
    [OutputType([string])]
    param(
        [Parameter(Mandatory)][Collections.IDictionary] $State,
        [SsdBench.Drive] $Drive
    )

    foreach ($mount in [SsdBench.Linux.KernelFiles]::ReadMounts()) {
        $known = $mount.Path -ceq $State.MountPath -or $mount.Path -clike "$(Get-LinuxMountFolder -DriveId $State.DriveId)*"
        if ($known -and -not (Get-LinuxMountDevice -Mount $mount)) { Dismount-LinuxPath -Path $mount.Path }
    }
    if (-not $Drive) {
        # A drive may have stored its cache mode in itself.
        if ($State.CacheType) { "Plug it in again, so that its write cache can be put back to '$($State.CacheType)'." }
        return
    }

    $now = Get-LinuxDriveState -Drive $Drive
    $sameAttachment = $now.Attachment -eq $State.Attachment
    if ($State.CacheType -and $now.CacheType -and $now.CacheType -ne $State.CacheType) {
        Write-KernelFile -Path (Get-LinuxCacheTypeFile -Drive $Drive) -Value $State.CacheType
    }
    if ($sameAttachment) {
        # With the cache off the flag cannot be read, and one left set would bite when the cache next goes on.
        $queue = $State.CacheType -and $State.CacheType -notlike 'write back*' ? 'write back' : $State.QueueCache
        $null = Write-KernelFile -Path "$($Drive.InstanceId)/queue/write_cache" -Value $queue
    }
    if ($Drive.Volume) { Restore-LinuxMount -Drive $Drive -State $State -SameAttachment $sameAttachment }

    $now = Get-LinuxDriveState -Drive $Drive
    if ($now.CacheType -and $State.CacheType -and $now.CacheType -ne $State.CacheType) { "Its write cache is still '$($now.CacheType)'." }
    if ($sameAttachment -and $now.QueueCache -ne $State.QueueCache) { "Its queue/write_cache is still '$($now.QueueCache)'." }
}

function Restore-LinuxMount {
    [OutputType([string])]
    param(
        [Parameter(Mandatory)][SsdBench.Drive] $Drive,
        [Parameter(Mandatory)][Collections.IDictionary] $State,
        [Parameter(Mandatory)][bool] $SameAttachment
    )

    $own = Get-LinuxMountFolder -DriveId $Drive.Id -OffsetBytes $Drive.Volume.OffsetBytes
    $wanted = $SameAttachment -and $State.MountPath
    $mounts = @(Get-LinuxMount -DevicePath $Drive.Volume.DevicePath)
    if ($mounts.Where{ $_.Path -ceq $own } -and -not ($wanted -and $State.MountPath -ceq $own)) {
        Dismount-LinuxVolume -Drive $Drive
        $mounts = @()
    }
    Remove-LinuxMountFolder -Path $own
    if (-not $wanted -or $Drive.FileSystem -in 'None', 'Unknown') { return }
    if (-not $mounts -or -not $Drive.MountPath) { Mount-LinuxVolume -Drive $Drive -Path $State.MountPath -Option $State.MountOptions }
    Set-LinuxSyncMount -Drive $Drive -Sync $State.Sync
}
