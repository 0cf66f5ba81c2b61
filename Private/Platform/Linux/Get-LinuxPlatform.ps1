function Get-LinuxPlatform {
    [OutputType([hashtable])]
    param()

    @{
        Name                = 'Linux'
        BlockEngine         = 'fio'
        CopyTool            = 'cp'
        ImageExtension      = '.img'
        TestElevation       = 'Test-LinuxElevation'
        GetNeed             = 'Get-LinuxNeed'
        GetHost             = 'Get-LinuxHost'
        GetStateFolder      = 'Get-LinuxStateFolder'
        GetAdminStateFolder = 'Get-LinuxAdminStateFolder'
        GetScratchFolder    = 'Get-LinuxScratchFolder'
        KeepAwake           = 'Lock-LinuxSleep'
        GetDrive            = 'Get-LinuxDrive'
        GetPathDrive        = 'Get-LinuxPathDrive'
        GetPathVolume       = 'Get-LinuxPathVolume'
        GetHazard           = 'Get-LinuxHazard'
        GetTemperature      = 'Get-LinuxTemperature'
        OpenProbe           = 'Open-LinuxProbe'
        GetCachePolicy      = 'Get-LinuxCachePolicy'
        SetCachePolicy      = 'Set-LinuxCachePolicy'
        GetDriveState       = 'Get-LinuxDriveState'
        RestoreDriveState   = 'Restore-LinuxDriveState'
        MountVolume         = 'Mount-LinuxVolume'
        EjectVolume         = 'Dismount-LinuxVolume'
        GetFormatObstacle   = 'Get-LinuxFormatObstacle'
        TestUserSpaceDriver = 'Test-LinuxUserSpaceDriver'
        FormatVolume        = 'Format-LinuxVolume'
        TrimVolume          = 'Optimize-LinuxVolume'
        TrimImage           = 'Clear-LinuxImage'
        NewVirtualDrive     = 'New-LinuxVirtualDrive'
        RemoveVirtualDrive  = 'Remove-LinuxVirtualDrive'

        # Not part of the seam: the disks whose cache mode Get-LinuxWriteCache has found in the kernel's log.
        ConfirmedCaches     = [Collections.Generic.HashSet[string]]::new()
    }
}

function Read-KernelFile {
    # The trimmed text of a file in /sys or /proc, or null.
    [OutputType([string])]
    param([Parameter(Mandatory)][string] $Path)

    [SsdBench.Linux.KernelFiles]::Read($Path)
}

function Invoke-LinuxTool {
    [OutputType([pscustomobject])]
    param(
        [Parameter(Mandatory)][string] $Name,
        [Parameter(Mandatory)][string[]] $ArgumentList,
        [switch] $Check
    )

    # A format or an unmount may have to wait for gigabytes of cached data.
    Invoke-Tool -Path ((Find-Tool $Name) ?? $Name) -ArgumentList $ArgumentList -WorkingDirectory / -TimeoutSeconds 1800 -Check:$Check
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
