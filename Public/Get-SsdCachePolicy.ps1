function Get-SsdCachePolicy {
    <#
    .SYNOPSIS
    Reads a drive's removal policy, write cache and buffer flushing.

    .DESCRIPTION
    Reads the state that is in force, not what was once asked for. A setting that the drive lacks is NotAvailable, one that
    cannot be read is Unknown, and Note says why.

    .PARAMETER Drive
    The drive: an id or object from Get-SsdDrive, a drive letter, or a mount path.

    .EXAMPLE
    Get-SsdDrive | Get-SsdCachePolicy
    #>
    [CmdletBinding()]
    [OutputType([SsdBench.CachePolicy])]
    param([Parameter(Mandatory, Position = 0, ValueFromPipeline)][object] $Drive)

    begin { Write-DeadRunWarning }

    process {
        $ErrorActionPreference = 'Stop'
        trap [InvalidOperationException] { Stop-Cmdlet $PSCmdlet $_ }

        Get-DrivePolicy -Drive (Resolve-Drive -Drive $Drive)
    }
}
