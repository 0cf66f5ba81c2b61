function Get-SsdDrive {
    <#
    .SYNOPSIS
    Lists external drives, with each one's id, link and contents.

    .DESCRIPTION
    Shows USB and Thunderbolt drives, and the virtual drives that New-SsdVirtualDrive made. The id stays the same across ports,
    restarts and formats. A warning tells of a drive that could go faster than its port, hub or cable. Nothing is changed.

    .PARAMETER Drive
    Only this drive, external or not: an id, a drive letter, a mount path or a device path.

    .PARAMETER All
    Internal disks and other programs' virtual disks too.

    .EXAMPLE
    Get-SsdDrive

    .EXAMPLE
    Get-SsdDrive -All | Format-List
    #>
    [CmdletBinding()]
    [OutputType([SsdBench.Drive])]
    param(
        [Parameter(Position = 0)][Alias('Id')][ValidateNotNullOrEmpty()][object] $Drive,
        [switch] $All
    )

    $ErrorActionPreference = 'Stop'
    trap [InvalidOperationException] { Stop-Cmdlet $PSCmdlet $_ }

    Write-DeadRunWarning
    $drives = $Drive ? (Resolve-Drive -Drive $Drive) :
        (Get-Platform).GetDrives().Where{ $All -or ($_.IsVirtual ? (Test-OwnVirtualDrive -Drive $_) : $_.IsExternal) }
    if (-not $drives -and (Test-Attended)) { Write-Host 'No external drive is attached. Get-SsdDrive -All lists every disk.' }
    foreach ($found in $drives) {
        if ($found.LinkWarning) { Write-Warning $found.LinkWarning }
        $found
    }
}
