function New-WindowsVirtualDrive {
    [OutputType([SsdBench.Drive])]
    param([Parameter(Mandatory)][string] $Path, [Parameter(Mandatory)][long] $SizeBytes)

    Assert-WindowsElevation -Action 'Attaching a virtual drive'
    $obstacle = if ([IO.Path]::GetExtension($Path) -ne '.vhdx') {
        'Windows attaches an image only if its name ends in .vhdx.', 'Name it so.'
    }
    # Wine, for one, has no disks, and ends the process on a call for a virtual one.
    elseif (-not (Get-WindowsDisk)) { 'This system shows no disks, so it cannot attach a virtual one.', 'Use -Path instead.' }
    if ($obstacle) { throw (New-ErrorRecord -Id VirtualDriveFailed -Target $Path -Message $obstacle[0] -Remedy $obstacle[1]) }

    $created = $drive = $null
    try {
        $script:WindowsSystem.CreateImage($Path, $SizeBytes - $SizeBytes % 4096)
        $created = $true
        $devicePath = $script:WindowsSystem.AttachImage($Path)

        # The number must lead to this very image before anything is written to it.
        $blank = Wait-WindowsResult { Get-WindowsDrive -DevicePath $devicePath | Where-Object { $_.ImagePath } }
        if (-not $blank -or [IO.Path]::GetFileName($blank.ImagePath) -ne [IO.Path]::GetFileName($Path)) { throw 'Its disk did not appear.' }
        Initialize-WindowsDisk -Drive $blank
        $null = Resolve-WindowsVolume -Drive $blank
        if ((Read-WindowsDriverState -Disk (Resolve-WindowsDisk -Drive $blank)).PowerProtected) {
            Write-PlatformWarning ('Windows starts every virtual disk in this slot with buffer flushing off, as it was set for an earlier one. To end that, ' +
                "delete CacheIsPowerProtected in HKLM\$(Get-WindowsStoredSettingKey -InstanceId $blank.InstanceId -Name CacheIsPowerProtected).")
        }
        ($drive = $blank)
    }
    catch {
        throw (New-ErrorRecord -Id VirtualDriveFailed -Category WriteError -Target $Path `
                -Message "The virtual drive $Path could not be made. $(Get-ErrorText $_)" `
                -Remedy 'Choose a new file, on a local disk with room, in a folder that is neither compressed nor encrypted.')
    }
    finally {
        if ($created -and -not $drive) { Dismount-WindowsVirtualDrive -Path $Path }
    }
}

function Dismount-WindowsVirtualDrive {
    [OutputType([void])]
    param([Parameter(Mandatory)][string] $Path)

    if (-not [IO.File]::Exists($Path)) { return }
    Assert-WindowsElevation -Action 'Detaching a virtual drive'
    foreach ($drive in Get-WindowsDrive | Where-Object ImagePath -EQ $Path) {
        Dismount-WindowsVolume -Drive $drive
        $null = Sync-WindowsDrive -Drive $drive

        # The mount manager would remember the letter for a volume that never comes back.
        foreach ($volume in $drive.Volumes.Where{ $_.MountPath }) { Remove-WindowsDriveLetter -Volume $volume }
    }

    # Detaching fails for an image that is not attached, so its file decides: an attached one is held open.
    $problems = [Collections.Generic.List[string]]::new()
    try { $script:WindowsSystem.DetachImage($Path) }
    catch { $problems.Add((Get-ErrorText $_)) }
    $detached = Wait-WindowsResult -Seconds 10 {
        try { [IO.File]::Open($Path, 'Open', 'Read', 'None').Dispose(); $true }
        catch { $problems.Add((Get-ErrorText $_)) }
    }
    if (-not $detached) {
        throw (New-ErrorRecord -Id VolumeBusy -Category ResourceBusy -Target $Path `
                -Message "$Path could not be detached. $(($problems | Select-Object -Unique) -join ' ')" `
                -Remedy 'Close what uses it and try again.')
    }
}
