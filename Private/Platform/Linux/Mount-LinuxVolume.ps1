function Mount-LinuxVolume {
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][SsdBench.Drive] $Drive,
        [string] $FileSystem = $Drive.FileSystem,
        # An earlier state of the drive. Its mount's place and owner are kept, so that a desktop's user can still use the files.
        [Collections.IDictionary] $Like
    )

    $device = $Drive.Volume.DevicePath
    $old = Get-LinuxMount -DevicePath $device | Select-Object -First 1
    if ($old) {
        if ([SsdBench.Linux.Libc]::GetSpace($old.Path)) { return }
        # Its FUSE daemon has died.
        $Like ??= Get-LinuxDriveState -Drive $Drive
        Dismount-LinuxVolume -Drive $Drive
    }
    if ($Like -and -not $Like.MountPath) { $Like = $null }
    $path = $Like ? $Like.MountPath : (Get-LinuxMountFolder -DriveId $Drive.Id -OffsetBytes $Drive.Volume.OffsetBytes)
    Wait-LinuxDeviceFree -DevicePath $device
    $null = [IO.Directory]::CreateDirectory($path)

    $reasons = @()
    $repair = "Repair it with chkdsk on Windows, or with $($FileSystem -eq 'NTFS' ? 'ntfsfix -d' : 'fsck') $device."
    foreach ($attempt in Get-LinuxMountAttempt -FileSystem $FileSystem -Like $Like) {
        $arguments, $isDaemon = ('-o', ($attempt.Options -join ','), $device, $path), $attempt.Driver.StartsWith('/')
        $result = if ($isDaemon) { Invoke-Tool -Path $attempt.Driver -ArgumentList $arguments -WorkingDirectory / }
        else { Invoke-LinuxTool mount (@('-i', '-t', $attempt.Driver) + $arguments) }
        if ($result.ExitCode -ne 0) { $reasons += ($result.Error.Trim() -split "`n")[0]; continue }
        # ntfs3 refuses a volume that was unplugged while in use; ntfs-3g, next in line, may take it.
        if ($reasons -and $isDaemon) {
            Write-PlatformWarning ("The kernel refused to mount $device, as it does after an unsafe removal. It is mounted through FUSE, whose " +
                "speeds do not compare with the kernel's. $repair")
        }
        return
    }
    Remove-LinuxMountFolder -Path $path
    throw (New-ErrorRecord -Id MountFailed -Category OpenError -Target $device `
            -Message "$device could not be mounted as ${FileSystem}: $($reasons ? $reasons : 'there is no driver for it.')" `
            -Remedy ($reasons ? "An unsafe removal can cause that. $repair" : 'Test-SsdEnvironment names what to install.'))
}

function Get-LinuxMountAttempt {
    # Each Driver to try, with its Options. The file system that was mounted before is first tried just as it was.
    [OutputType([hashtable])]
    param(
        [Parameter(Mandatory)][string] $FileSystem,
        [Collections.IDictionary] $Like
    )

    $known = [bool] (Get-LinuxFileSystem -Name $FileSystem)
    $drivers = @(if ($known) { Get-LinuxDriver -FileSystem $FileSystem } else { 'auto' })
    $options = 'nosuid', 'nodev'
    if ($Like) {
        $options = @('rw') + ($Like.MountOptions -match '^(ro|nosuid|nodev|noexec|noatime)$')
        if ($known) {
            # FUSE and ext4 list no owner among their options, so the top folder's is taken.
            $owner = @($Like.MountOptions -match '^[ug]id=\d+$')
            if (-not $owner -and $Like.MountOwner -and $Like.MountOwner[0]) {
                $owner = "uid=$($Like.MountOwner[0])", "gid=$($Like.MountOwner[1])"
            }
            $options += $owner + ($Like.MountOptions -match '^[udf]mask=\d+$')
        }
        if ($Like.FileSystem -eq $FileSystem -and $Like.MountType -like 'fuse*') { [Array]::Reverse($drivers) }
        elseif ($Like.FileSystem -eq $FileSystem) {
            @{ Driver = $Like.MountType; Options = @(Get-LinuxMountOption -Type $Like.MountType -Option $Like.MountOptions) }
        }
    }
    foreach ($driver in $drivers) { @{ Driver = $driver; Options = $options } }
}

function Get-LinuxMountOption {
    # The options of a mount in a form that can be given again, except sync.
    [OutputType([string])]
    param(
        [Parameter(Mandatory)][string] $Type,
        [Parameter(Mandatory)][string[]] $Option
    )

    'ro' -in $Option ? 'ro' : 'rw'
    if ($Type -like 'fuse*') { $Option -match '^(nosuid|nodev|noexec|noatime|nodiratime|relatime|lazytime|dirsync)$' }
    else { $Option -notmatch '^(ro|rw|sync)$' }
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

    if (-not $Path.StartsWith('/run/ssdbench/') -or (Get-LinuxTopMount -Path $Path)) { return }
    if ([IO.Directory]::Exists($Path) -and -not [IO.Directory]::GetFileSystemEntries($Path)) { Remove-OwnItem -Path $Path }
}
