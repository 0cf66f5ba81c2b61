function Get-ResumedDrive {
    # The drive that a stored run was measuring. Any other is refused.
    [OutputType([SsdBench.Drive])]
    param(
        [Parameter(Mandatory)][Collections.IDictionary] $Info,
        [object] $Named
    )

    $plan = $Info.Plan
    $drive = if ($Named) { Resolve-Drive -Drive $Named }
    elseif ($plan.Target -eq 'Virtual') { New-PlannedVirtualDrive -Id $Info.Drive.Id -SizeBytes $plan.VirtualBytes }
    elseif ($plan.Target -eq 'Path') { Get-FolderDrive -Path $plan.Path }
    else { Find-RunDrive -Info $Info }
    if (-not $drive) {
        throw (New-ErrorRecord -Id DriveNotFound -Category ObjectNotFound -Target $Info.Drive.Id `
                -Message "The drive of this run, $($Info.Drive.Id) ($($Info.Drive.Name)), is not attached." -Remedy 'Plug it in.')
    }

    # A drive that was found, not named, has already shown its id or the marker.
    $known = $drive.Id -in $Info.DriveIds -or ($Named ? (Test-RunMarker -Info $Info -Drive $drive) : $plan.Target -eq 'Drive')
    if (-not $known -or ($Named -and $plan.Target -ne 'Drive')) {
        throw (New-ErrorRecord -Id WrongDrive -Category InvalidArgument -Target $drive.Id `
                -Message "This run measured drive $($Info.Drive.Id) ($($Info.Drive.Name)), not $drive." `
                -Remedy 'Start a new run for that drive.')
    }
    if ($plan.Target -eq 'Drive') {
        $drive.NamedVolumeOffset = $Info.Drive.NamedVolumeOffset
        Assert-OneVolume -Drive $drive
    }
    $drive
}

function Find-RunDrive {
    # The run's drive under any id: an enclosure can be a USB disk on one port and an NVMe disk, with another serial, on the next.
    [OutputType([SsdBench.Drive])]
    param(
        [Parameter(Mandatory)][Collections.IDictionary] $Info,
        # Drives that were there all along, and so are not the one that was moved.
        [string[]] $BystanderId
    )

    $drives = @(& (Get-Platform).GetDrive)
    $found = $drives.Where{ $_.Id -in $Info.DriveIds }
    if (-not $found -and $Info.Marked) {
        $found = @(foreach ($drive in $drives.Where{ $_.Id -notin $BystanderId }) {
                # Another drive of the same size that cannot be mounted is no reason to stop looking.
                try { if (Test-RunMarker -Info $Info -Drive $drive) { $drive } }
                catch { Write-Verbose "Drive $drive could not be searched for the run's marker: $(Get-ErrorText $_)" }
            })
    }
    if ($found.Count -gt 1) {
        throw (New-ErrorRecord -Id DriveAmbiguous -Category InvalidArgument -Target $Info.Drive.Id `
                -Message "Both $($found.DevicePath -join ' and ') look like the drive of this run." `
                -Remedy 'Unplug all but the one that you mean.')
    }
    if ($found) { $found[0].NamedVolumeOffset = $Info.Drive.NamedVolumeOffset }
    $found
}

function Get-MarkerPath {
    [OutputType([string])]
    param(
        [string] $Folder,
        [Parameter(Mandatory)][Collections.IDictionary] $Info
    )

    [IO.Path]::Combine($Folder, "SsdBench-$($Info.RunId).marker")
}

function Test-RunMarker {
    # Whether a drive has the size of the run's, and the marker that the run left on its volume.
    [OutputType([bool])]
    param(
        [Parameter(Mandatory)][Collections.IDictionary] $Info,
        [Parameter(Mandatory)][SsdBench.Drive] $Drive
    )

    $Drive.NamedVolumeOffset = $Info.Drive.NamedVolumeOffset
    # Some bridges report one sector less than the drive has.
    if ([Math]::Abs($Drive.SizeBytes - $Info.Drive.SizeBytes) -gt 4KB -or $Drive.FileSystem -in $null, 'None') { return $false }
    # Looking needs a mount, which is not for a system disk, nor for -WhatIf.
    if (-not $Drive.MountPath -and ($WhatIfPreference -or -not (& (Get-Platform).TestElevation) -or (Get-DriveHazard -Drive $Drive))) {
        return $false
    }
    Use-MountedVolume -Drive $Drive -Action { [IO.File]::Exists((Get-MarkerPath -Folder $args[0] -Info $Info)) }
}

function Add-RunMarker {
    [OutputType([void])]
    param([Parameter(Mandatory)][hashtable] $Run)

    Use-MountedVolume -Drive $Run.Drive -Action {
        $text = "SsdBench knows this drive by this file when it comes back on another port. It is deleted when the run is complete.`n"
        Write-AtomicFile -Path (Get-MarkerPath -Folder $args[0] -Info $Run.Info) -Text $text
    }
    $Run.Info.Marked = $true
    Write-RunInfo -Path $Run.Path -Info $Run.Info
}

function Remove-RunMarker {
    # The marker stays while a link is still to come, unless -Force.
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][hashtable] $Run,
        [switch] $Force
    )

    if (-not $Run.Info.Marked -or (-not $Force -and (Get-OpenLink -Run $Run))) { return }
    # The user may have moved it, and only then have given up the next link.
    $drive = (Find-Drive -Id $Run.Drive.Id -VolumeOffset $Run.Drive.NamedVolumeOffset -IfPresent) ?? (Find-RunDrive -Info $Run.Info)
    if (-not $drive) { return }
    $Run.Info.Marked = $false
    Write-RunInfo -Path $Run.Path -Info $Run.Info
    Use-MountedVolume -Drive $drive -Action { [IO.File]::Delete((Get-MarkerPath -Folder $args[0] -Info $Run.Info)) }
}

function Confirm-RunDrive {
    # An id can be shared by two enclosures, so what is on the volume must fit the run too. Then the run is stored.
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][hashtable] $Run,
        [Parameter(Mandatory)][hashtable] $Session
    )

    $info, $drive = $Run.Info, $Session.Drive
    $Run.Drive = $drive
    $doubt = if ($info.Marked -and -not (Test-RunMarker -Info $info -Drive $drive)) { 'the marker that the run left on it is gone' }
    elseif ($info.Erased -and $Run.Elevated -and $Run.Plan.Target -eq 'Drive' -and $drive.FileSystem -ne 'None') {
        $own = "^(SsdBench-$($info.RunId)(\.marker.*)?|" + 'System Volume Information|\$RECYCLE\.BIN|\.Trash.*|\.fseventsd|\.Spotlight-V100)$'
        $names = Use-MountedVolume -Drive $drive -Action {
            [IO.Directory]::GetFileSystemEntries($args[0]).ForEach{ [IO.Path]::GetFileName($_) }
        }
        @($names) -notmatch $own | Where-Object { $_ } | Select-Object -First 1 |
            ForEach-Object { "the run left it empty, and now it holds '$_'" }
    }
    if ($doubt) {
        throw (New-ErrorRecord -Id WrongDrive -Category InvalidData -Target $drive.Id `
                -Message "Drive $drive may not be the one of this run: $doubt." `
                -Remedy 'Attach the right drive, or move those files off it, or start a new run.')
    }

    if ($Run.Plan.Target -eq 'Drive' -and $drive.Id -notin $info.DriveIds) { $info.DriveIds += $drive.Id }
    Write-RunInfo -Path $Run.Path -Info $info
    Remove-RunMarker -Run $Run -Force
    # A run that died between formats is left in its first file system too.
    $Session.Formatted = $info.Erased -and $Run.Elevated -and $drive.FileSystem -ne $Run.Plan.FirstFileSystem
    if ($drive.LinkWarning) { Write-Warning $drive.LinkWarning }
    $Run.LinkLabel ??= $Run.Rows.Where({ $_.Link -eq $drive.Link }, 'Last').ForEach{ $_.LinkLabel } | Select-Object -First 1
}
