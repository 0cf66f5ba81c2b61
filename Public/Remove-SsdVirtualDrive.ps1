function Remove-SsdVirtualDrive {
    <#
    .SYNOPSIS
    Detaches a virtual drive and deletes its image, with all that is on it.

    .DESCRIPTION
    Takes only drives that New-SsdVirtualDrive made. At a console it asks once.

    .PARAMETER Drive
    The virtual drive: an id or object from Get-SsdDrive, a drive letter, or a mount path.

    .EXAMPLE
    New-SsdVirtualDrive -Size 64MB | Remove-SsdVirtualDrive -Confirm:$false
    #>
    [Diagnostics.CodeAnalysis.SuppressMessageAttribute('PSShouldProcess', '', Justification = 'Confirm-Erase asks.')]
    [CmdletBinding(SupportsShouldProcess, ConfirmImpact = 'High')]
    [OutputType([void])]
    param([Parameter(Mandatory, Position = 0, ValueFromPipeline)][object] $Drive)

    begin { Write-DeadRunWarning }

    process {
        $ErrorActionPreference = 'Stop'
        trap [InvalidOperationException] { Stop-Cmdlet $PSCmdlet $_ }

        $target = Resolve-Drive -Drive $Drive
        Assert-Elevation -Purpose 'Removing a virtual drive'
        if (-not (Test-OwnVirtualDrive -Drive $target)) {
            throw (New-ErrorRecord -Id NotOurVirtualDrive -Category InvalidArgument -Target $target.Id `
                    -Message "Drive $target was not made by New-SsdVirtualDrive." -Remedy 'Detach it with the tool that attached it.')
        }
        if (-not (Confirm-Erase -Cmdlet $PSCmdlet -Target (Get-EraseTarget -Drive $target) -Action "Detach, and delete $($target.ImagePath)")) { return }

        Use-DriveSession -For @{ Drive = $target } -Work { Remove-LastingVirtualDrive -Drive $args[0].Drive }
    }
}
