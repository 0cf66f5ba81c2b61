function Get-LinuxCachePolicy {
    [OutputType([SsdBench.CachePolicy])]
    param([Parameter(Mandatory)][SsdBench.Drive] $Drive)

    $state = Get-LinuxDriveState -Drive $Drive
    $policy = [SsdBench.CachePolicy] @{ DriveId = $Drive.Id; DriveName = $Drive.Name }
    $notes = @()

    if ($state.MountPath) { $policy.RemovalPolicy = $state.Sync ? 'QuickRemoval' : 'BetterPerformance' }
    else { $notes += 'The removal policy is a mount option, and no single volume is mounted.' }

    if ($state.CacheType) { $policy.WriteCache = $state.CacheType -like 'write back*' ? 'On' : 'Off' }
    else { $policy.WriteCache = 'NotAvailable'; $notes += 'Linux has no write cache switch for this kind of drive.' }

    # A drive without a cache reads "write through" too, and there no flush is being withheld.
    if ($state.QueueCache -eq 'write back' -or $policy.WriteCache -eq 'Off') { $policy.BufferFlush = 'On' }
    elseif ($policy.WriteCache -eq 'On' -or $Drive.IsVirtual -or (Read-KernelFile "$($Drive.InstanceId)/queue/fua") -eq '1') {
        $policy.BufferFlush = 'Off'
    }
    else { $notes += 'The drive gets no flushes, perhaps because it reports no cache.' }

    if ($notes) { $policy.Note = $notes -join ' ' }
    $policy
}

function Set-LinuxCachePolicy {
    [OutputType([hashtable])]
    param(
        [Parameter(Mandatory)][SsdBench.Drive] $Drive,
        [Parameter(Mandatory)][hashtable] $Setting
    )

    $refused = @{}
    if ($Setting['RemovalPolicy']) {
        if ($Drive.Volume -and $Drive.FileSystem -ne 'None') {
            if (-not $Drive.MountPath) { Mount-LinuxVolume -Drive $Drive }
            $refused.RemovalPolicy = Set-LinuxSyncMount -Drive $Drive -Sync ($Setting.RemovalPolicy -eq 'QuickRemoval')
        }
        else { $refused.RemovalPolicy = 'The removal policy is a mount option, and the drive has no single formatted volume.' }
    }
    if ($Setting['WriteCache']) {
        $file = Get-LinuxCacheTypeFile -Drive $Drive
        $refused.WriteCache = if (-not $file) { 'Linux has no write cache switch for this kind of drive.' }
        elseif (((Read-KernelFile $file) -like 'write back*') -ne ($Setting.WriteCache -eq 'On')) {
            Write-KernelFile -Path $file -Value ($Setting.WriteCache -eq 'On' ? 'write back' : 'write through')
        }
    }
    if ($Setting['BufferFlush']) {
        $value = $Setting.BufferFlush -eq 'On' ? 'write back' : 'write through'
        $reason = Write-KernelFile -Path "$($Drive.InstanceId)/queue/write_cache" -Value $value
        # Some kernels refuse to turn flushes on while the drive's cache is off. None is withheld then.
        if ($reason -and (Get-LinuxCachePolicy -Drive $Drive).BufferFlush -ne $Setting.BufferFlush) { $refused.BufferFlush = $reason }
    }
    foreach ($axis in @($refused.Keys)) { if (-not $refused[$axis]) { $refused.Remove($axis) } }
    $refused
}

function Set-LinuxSyncMount {
    # Returns why it failed, or nothing. Only a remount acts alike on all drivers: exfat-fuse drops "sync" given at mount time.
    [OutputType([string])]
    param(
        [Parameter(Mandatory)][SsdBench.Drive] $Drive,
        [Parameter(Mandatory)][bool] $Sync
    )

    $mount = Get-LinuxMount -DevicePath $Drive.Volume.DevicePath | Select-Object -First 1
    if (-not $mount -or ('sync' -in $mount.Options) -eq $Sync) { return }
    # A remount resets each option that it does not repeat; on ntfs3 that goes for the files' owner too.
    $options = @('remount', ($Sync ? 'sync' : 'async')) + @(Get-LinuxMountOption -Type $mount.Type -Option $mount.Options) -join ','
    $result = Invoke-LinuxTool mount '-i', '-o', $options, $Drive.Volume.DevicePath, $mount.Path
    if ($result.ExitCode) { "The remount failed: $($result.Error.Trim() -replace '\s+', ' ')" }
}

function Get-LinuxCacheTypeFile {
    [OutputType([string])]
    param([Parameter(Mandatory)][SsdBench.Drive] $Drive)

    foreach ($disk in [SsdBench.Linux.KernelFiles]::List("$($Drive.InstanceId)/device/scsi_disk", '*')) { return "$disk/cache_type" }
}

function Write-KernelFile {
    # Returns why the kernel refused, or nothing.
    [OutputType([string])]
    param(
        [Parameter(Mandatory)][string] $Path,
        [Parameter(Mandatory)][string] $Value
    )

    $reason = [SsdBench.Linux.KernelFiles]::Write($Path, $Value)
    if ($reason) { "The kernel refused '$Value': $reason" }
}
