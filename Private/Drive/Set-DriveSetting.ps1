function Set-DriveSetting {
    # Puts settings into force and reads them back. Returns the Policy, and Refused: a reason for each that did not take.
    [OutputType([hashtable])]
    param(
        [Parameter(Mandatory)][hashtable] $Session,
        [Parameter(Mandatory)][hashtable] $Setting
    )

    $said = @{}
    if ($Setting.Count) {
        Update-SessionDrive -Session $Session -Quick
        if (-not $Session['MayReconfigure']) {
            Assert-SafeTarget -Drive $Session.Drive -Action reconfigured -OutputPath $Session.OutputPath
            $Session.MayReconfigure = $true
        }
        Save-DriveState -Session $Session -Settings
        $said = & (Get-Platform).SetCachePolicy -Drive $Session.Drive -Setting $Setting
        Update-SessionDrive -Session $Session -Quick
    }

    $policy, $refused = (Get-DrivePolicy -Drive $Session.Drive), @{}
    foreach ($axis in $Setting.Keys) {
        if ($policy.$axis -eq $Setting[$axis] -and -not $said[$axis]) { continue }
        $refused[$axis] = "$axis could not be set to $($Setting[$axis]). $($said[$axis] ?? "It reads back as $($policy.$axis).")"
    }
    @{ Policy = $policy; Refused = $refused }
}

function Mount-DriveVolume {
    [OutputType([void])]
    param([Parameter(Mandatory)][hashtable] $Session)

    if ($Session.Drive.MountPath) { return }
    Save-DriveState -Session $Session
    & (Get-Platform).MountVolume -Drive $Session.Drive
    Update-SessionDrive -Session $Session -Quick
}

function Dismount-DriveVolume {
    [OutputType([void])]
    param([Parameter(Mandatory)][hashtable] $Session)

    Save-DriveState -Session $Session
    & (Get-Platform).EjectVolume -Drive $Session.Drive
}

function Format-DriveVolume {
    # The only way to a format. Identity, consent and safety are all checked again here, just before it.
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][hashtable] $Session,
        [Parameter(Mandatory)][string] $FileSystem,
        [string[]] $EraseDriveId,
        [long] $ClusterBytes,
        [string] $Label
    )

    Update-SessionDrive -Session $Session
    $drive = $Session.Drive
    Assert-OneVolume -Drive $drive
    Assert-EraseConsent -Drive $drive -EraseDriveId $EraseDriveId
    Assert-SafeTarget -Drive $drive -Action formatted -OutputPath $Session.OutputPath
    # Two enclosures can have one id, so the volume must also be the one that was shown, or the one that the last format made.
    if ($drive.FileSystem -ne 'None' -and (Get-VolumeSignature -Drive $drive) -cne $Session.Signature) {
        throw (New-ErrorRecord -Id WrongDrive -Category InvalidData -Target $drive.Id `
                -Message "Drive $drive now holds $($drive.Volume), which is not what it held before. It was not formatted." `
                -Remedy 'Check that it is the right drive, and start again.')
    }
    Save-DriveState -Session $Session
    Add-SessionEntry -Session $Session -Entry @{ Kind = 'Format'; FileSystem = $drive.FileSystem }

    $options = @{}
    if ($ClusterBytes) { $options.ClusterBytes = $ClusterBytes }
    if ($Label) { $options.Label = $Label }
    & (Get-Platform).FormatVolume -Drive $drive -FileSystem $FileSystem @options

    Update-SessionDrive -Session $Session -Quick
    $Session.Signature = Get-VolumeSignature -Drive $Session.Drive
    if ($Session.Drive.FileSystem -ne $FileSystem -or -not $Session.Drive.MountPath) {
        throw (New-ErrorRecord -Id FormatFailed -Category InvalidResult -Target $drive.Id `
                -Message "After a format as $FileSystem, drive $drive holds: $($Session.Drive.Contents)." -Remedy 'Check the drive and try again.')
    }
}

function Get-VolumeSignature {
    [OutputType([string])]
    param([Parameter(Mandatory)][SsdBench.Drive] $Drive)

    if ($Drive.Volume) { "$($Drive.FileSystem) $($Drive.Volume.Label)" }
}

function Get-FlushWarning {
    [OutputType([string])]
    param()

    'With buffer flushing off, a power cut or a pulled cable can damage files that were saved long before, and the file system too.'
}
