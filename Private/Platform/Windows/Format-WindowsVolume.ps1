function Format-WindowsVolume {
    # By volume GUID path, which no other disk can take over. A new volume gets its letter last, so Explorer has nothing to ask.
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][SsdBench.Drive] $Drive,
        [Parameter(Mandatory)][string] $FileSystem,
        [long] $ClusterBytes,
        [string] $Label
    )

    Assert-WindowsElevation -Action 'Formatting'
    $Drive = Copy-WindowsDrive -Drive $Drive
    $disk = Sync-WindowsDrive -Drive $Drive
    $size = $Drive.Volume ? $Drive.Volume.SizeBytes : $Drive.SizeBytes
    if ($obstacle = Get-WindowsFormatObstacle -FileSystem $FileSystem -SizeBytes $size -ClusterBytes $ClusterBytes -Label $Label) {
        throw (New-ErrorRecord -Id FormatNotPossible -Category InvalidArgument -Target $Drive -Message $obstacle `
                -Remedy 'Nothing was erased.')
    }
    if ($Drive.Volume -and -not $Drive.Volume.DevicePath -and $disk.Control.GetLayout().HasNoTable) { Initialize-WindowsDisk -Drive $Drive }
    $volume = Resolve-WindowsVolume -Drive $Drive

    # Format-Volume would cut off whoever has files open.
    $locks = [Collections.Generic.List[IDisposable]]::new()
    if (Lock-WindowsVolume -Volume $volume -Into $locks) {
        throw (New-ErrorRecord -Id VolumeBusy -Category ResourceBusy -Target $Drive `
                -Message "A program has files open on $($Drive.Name), so it was not formatted." -Remedy 'Close it and try again.')
    }
    foreach ($lock in $locks) { $lock.Dispose() }

    # Windows trims only NTFS, so the others pass through it. Trimming an image would make its host allocate during a measurement.
    $trim = $Drive.SupportsTrim -and -not $Drive.IsVirtual
    if ($trim -and $FileSystem -ne 'NTFS') {
        Invoke-WindowsFormat -Drive $Drive -FileSystem NTFS
        Optimize-WindowsVolume -Drive $Drive | Write-Verbose
    }
    Invoke-WindowsFormat -Drive $Drive -FileSystem $FileSystem -ClusterBytes $ClusterBytes -Label $Label
    if ($trim -and $FileSystem -eq 'NTFS') { Optimize-WindowsVolume -Drive $Drive | Write-Verbose }
    $null = Add-WindowsDriveLetter -Drive $Drive
}

function Get-WindowsFormatObstacle {
    [OutputType([string])]
    param([Parameter(Mandatory)][string] $FileSystem, [long] $SizeBytes, [long] $ClusterBytes, [string] $Label)

    $longestLabel = $FileSystem -eq 'NTFS' ? 32 : 11
    if ($FileSystem -eq 'FAT32' -and $SizeBytes -gt 32GB) { 'Windows makes FAT32 volumes of at most 32 GiB.' }
    # With fewer than 65,525 clusters it would be FAT16.
    elseif ($FileSystem -eq 'FAT32' -and $SizeBytes -and $SizeBytes -lt 65525 * [Math]::Max($ClusterBytes, 512L) + 4MB) {
        'The volume has too few clusters for FAT32.'
    }
    elseif ($Label.Length -gt $longestLabel) { "A label of $FileSystem has at most $longestLabel characters." }
    elseif (-not [Environment]::Is64BitProcess -and [Environment]::Is64BitOperatingSystem) {
        'A 32-bit PowerShell cannot format on 64-bit Windows.'
    }
}

function Invoke-WindowsFormat {
    # One quick format, read back.
    [OutputType([void])]
    param([Parameter(Mandatory)][SsdBench.Drive] $Drive, [Parameter(Mandatory)][string] $FileSystem, [long] $ClusterBytes, [string] $Label)

    $ProgressPreference = 'SilentlyContinue'
    $options = @{ FileSystem = $FileSystem; Force = $true; Confirm = $false; ErrorAction = 'Stop' }
    if ($ClusterBytes) { $options.AllocationUnitSize = $ClusterBytes }
    if ($Label) { $options.NewFileSystemLabel = $Label }
    $target = Get-WindowsStorageVolume -Drive $Drive
    try { $null = Format-Volume -InputObject $target @options }
    catch {
        throw (New-ErrorRecord -Id FormatFailed -Category WriteError -Target $Drive `
                -Message "Windows could not format $($Drive.Name) as ${FileSystem}: $(Get-ErrorText $_)" `
                -Remedy 'Check that it is not write-protected, or try another cluster size.')
    }

    $formatted = Wait-WindowsResult -Seconds 10 {
        $null = Sync-WindowsDrive -Drive $Drive
        $Drive.FileSystem -eq $FileSystem -and (-not $ClusterBytes -or $Drive.Volume.ClusterBytes -eq $ClusterBytes)
    }
    if (-not $formatted) {
        throw (New-ErrorRecord -Id FormatFailed -Category InvalidResult -Target $Drive `
                -Message "$($Drive.Name) does not read back as the $FileSystem that was asked for. It holds: $($Drive.Contents)." `
                -Remedy 'Look at it in Disk Management.')
    }
}

function Optimize-WindowsVolume {
    [OutputType([string])]
    param([Parameter(Mandatory)][SsdBench.Drive] $Drive)

    $ProgressPreference = 'SilentlyContinue'
    if (-not $Drive.SupportsTrim) { return 'The drive or its bridge does not pass on TRIM.' }
    if (-not (Test-WindowsElevation)) { return 'TRIM needs an administrator.' }
    if ($Drive.FileSystem -notin 'NTFS', 'ReFS') { return "Windows does not trim $($Drive.FileSystem)." }
    try {
        $target = Get-WindowsStorageVolume -Drive (Copy-WindowsDrive -Drive $Drive)
        $null = Optimize-Volume -InputObject $target -ReTrim -NormalPriority -ErrorAction Stop
    }
    catch { "TRIM failed: $(Get-ErrorText $_)" }
}

function Get-WindowsStorageVolume {
    # The Storage module's object for the drive's Volume. Its cache lags behind a restart or a new partition.
    [OutputType([object])]
    param([Parameter(Mandatory)][SsdBench.Drive] $Drive)

    $found = Wait-WindowsResult {
        $disk = Sync-WindowsDrive -Drive $Drive
        $path = "$((Resolve-WindowsVolume -Drive $Drive).DevicePath)\"
        $volumes = @(Get-Volume -Path $path -ErrorAction SilentlyContinue).Where{ $_.Path -eq $path }
        if ($volumes.Count -eq 1) { $volumes[0] } else { $null = Update-Disk -Number $disk.Number -ErrorAction SilentlyContinue }
    }
    if ($found) { return $found }
    throw (New-ErrorRecord -Id VolumeNotFound -Category ObjectNotFound -Target $Drive `
            -Message "The Storage module does not list the volume of $Drive." -Remedy 'Check that Get-Volume works in this PowerShell.')
}
