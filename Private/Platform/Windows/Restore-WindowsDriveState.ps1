function Get-WindowsDriveState {
    # Windows keeps the settings under the instance id, which may differ from port to port.
    [OutputType([hashtable])]
    param([Parameter(Mandatory)][SsdBench.Drive] $Drive)

    $live = Read-WindowsDriverState -Disk (Resolve-WindowsDisk -Drive $Drive)
    $letterless = $Drive.Volume -and -not $Drive.MountPath -and $Drive.FileSystem -notin 'None', 'Unknown'
    @{
        InstanceId       = $Drive.InstanceId
        Registry         = Read-WindowsStoredSettingTable -InstanceId $Drive.InstanceId
        DeviceHotplug    = $live.Hotplug ? $live.Hotplug.DeviceHotplug : $null
        WriteCache       = $live.WriteCache
        PowerProtected   = $live.PowerProtected
        LetterlessOffset = $letterless ? $Drive.Volume.OffsetBytes : $null
    }
}

function Restore-WindowsDriveState {
    # A port that the drive has left needs only its registry values: the drivers read them when the drive next starts there.
    [OutputType([string])]
    param([Parameter(Mandatory)][Collections.IDictionary] $State, [SsdBench.Drive] $Drive)

    $script:WindowsDismounted = $null
    $script:WindowsVetoes.Remove($State.InstanceId)
    if ($Drive) { $Drive = Copy-WindowsDrive -Drive $Drive }
    $attached = $Drive -and $Drive.InstanceId -eq $State.InstanceId
    if ($attached) { Restore-WindowsDriverState -State $State -Drive $Drive }

    # After the drivers, because each of their calls stores a value and none deletes one.
    foreach ($name in Get-WindowsStoredSettingName) {
        try { Write-WindowsStoredSetting -InstanceId $State.InstanceId -Name $name -Value $State.Registry[$name] }
        catch { "The registry value $name of $($State.InstanceId) is not yet as it was. $(Get-ErrorText $_)" }
    }

    if (-not $attached) { Restore-WindowsVacatedPort -State $State }
    if ($Drive -and $null -ne $State.LetterlessOffset) {
        $null = Sync-WindowsDrive -Drive $Drive
        foreach ($volume in $Drive.Volumes.Where{ $_.OffsetBytes -eq $State.LetterlessOffset -and $_.MountPath }) {
            try { Remove-WindowsDriveLetter -Volume $volume }
            catch { "Its volume had no drive letter, and still has $($volume.MountPath). $(Get-ErrorText $_)" }
        }
    }
}

function Restore-WindowsDriverState {
    [OutputType([string])]
    param([Parameter(Mandatory)][Collections.IDictionary] $State, [Parameter(Mandatory)][SsdBench.Drive] $Drive)

    $disk = Sync-WindowsDrive -Drive $Drive
    $locks = [Collections.Generic.List[IDisposable]]::new()
    $errors = @{}
    foreach ($axis in Get-WindowsChangedAxis -State $State -Disk $disk) {
        try {
            switch ($axis) {
                'BufferFlush' {
                    # What was written without flushes may still be in the drive's cache.
                    $disk.Control.SetPowerProtected($State.PowerProtected)
                    foreach ($volume in $Drive.Volumes.Where{ $_.MountPath }) {
                        $null = [SsdBench.Windows.VolumeDevice]::new($script:WindowsSystem, $volume.DevicePath).TryFlush()
                    }
                }
                'WriteCache' { $disk.Control.SetWriteCache($State.WriteCache) }
                'RemovalPolicy' {
                    $busy = Lock-WindowsVolume -Volume $Drive.Volumes -Into $locks
                    # Changed under a mounted volume, the flag would name a policy that is not in force.
                    if ($busy) { $errors[$axis] = "Files are open on $($busy -join ', '). Close them, or eject and replug the drive." }
                    else { $disk.Control.SetHotplug($State.DeviceHotplug) }
                }
            }
        }
        catch { $errors[$axis] = Get-ErrorText $_ }
        finally { foreach ($lock in $locks) { $lock.Dispose() } }
    }
    foreach ($axis in Get-WindowsChangedAxis -State $State -Disk $disk) { "Its $axis is not yet as it was. $($errors[$axis])".Trim() }
}

function Restore-WindowsVacatedPort {
    [OutputType([string])]
    param([Parameter(Mandatory)][Collections.IDictionary] $State)

    # A run that died in the middle of a restart leaves the device present but stopped.
    $node = [SsdBench.Windows.DeviceNode]::new($script:WindowsSystem, $State.InstanceId)
    if ($node.IsPresent -and -not $node.IsStarted -and -not $node.Start($node.Parent)) {
        return 'It is stopped. Unplug it and plug it in again.'
    }

    # Another disk may have taken the place, as in a dock. It is not ours to reconfigure.
    $disk = Get-WindowsDisk -InstanceId $State.InstanceId
    if ($disk -and @(Get-WindowsChangedAxis -State $State -Disk $disk) -ne 'WriteCache') {
        "The disk that is now $($disk.DevicePath) keeps the changed settings until you eject and replug it."
    }
}

function Get-WindowsChangedAxis {
    # The settings that differ from a saved state, the risky one first. What could not be read then was never changed.
    [OutputType([string])]
    param([Parameter(Mandatory)][Collections.IDictionary] $State, [Parameter(Mandatory)][pscustomobject] $Disk)

    $live = Read-WindowsDriverState -Disk $Disk
    $hotplug = $live.Hotplug ? $live.Hotplug.DeviceHotplug : $null
    if ($null -ne $State.PowerProtected -and $live.PowerProtected -ne $State.PowerProtected) { 'BufferFlush' }
    if ($null -ne $State.WriteCache -and $live.WriteCache -ne $State.WriteCache) { 'WriteCache' }
    if ($null -ne $State.DeviceHotplug -and $hotplug -ne $State.DeviceHotplug) { 'RemovalPolicy' }
}
