function Read-WindowsStoredSetting {
    # One of a disk's registry values as text that keeps its type and bytes. Empty if it is absent.
    [OutputType([string])]
    param([Parameter(Mandatory)][string] $InstanceId, [Parameter(Mandatory)][string] $Name)

    "$($script:WindowsSystem.ReadRegistry((Get-WindowsStoredSettingKey -InstanceId $InstanceId -Name $Name), $Name))"
}

function Read-WindowsStoredSettingTable {
    # All three, by name.
    [OutputType([hashtable])]
    param([Parameter(Mandatory)][string] $InstanceId)

    $stored = @{}
    foreach ($name in Get-WindowsStoredSettingName) { $stored[$name] = Read-WindowsStoredSetting -InstanceId $InstanceId -Name $name }
    $stored
}

function Write-WindowsStoredSetting {
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][string] $InstanceId,
        [Parameter(Mandatory)][string] $Name,
        [Parameter(Mandatory)][AllowEmptyString()][string] $Value
    )

    if ((Read-WindowsStoredSetting -InstanceId $InstanceId -Name $Name) -eq $Value) { return }

    # A device that was uninstalled took its settings with it, and a key without a device would only litter the registry.
    if ($null -eq $script:WindowsSystem.ListRegistryKeys("SYSTEM\CurrentControlSet\Enum\$InstanceId")) { return }
    $key = Get-WindowsStoredSettingKey -InstanceId $InstanceId -Name $Name
    $script:WindowsSystem.WriteRegistry($key, $Name, [SsdBench.Windows.RegistryValue]::Parse($Value))
}

function Get-WindowsStoredSettingName {
    [OutputType([string])]
    param()

    'CacheIsPowerProtected', 'UserWriteCacheSetting', 'UserRemovalPolicy'
}

function Get-WindowsStoredSettingKey {
    [OutputType([string])]
    param([Parameter(Mandatory)][string] $InstanceId, [Parameter(Mandatory)][string] $Name)

    "SYSTEM\CurrentControlSet\Enum\$InstanceId\Device Parameters\$($Name -eq 'UserRemovalPolicy' ? 'Classpnp' : 'Disk')"
}
