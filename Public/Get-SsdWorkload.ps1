function Get-SsdWorkload {
    <#
    .SYNOPSIS
    Lists the workloads, or those of a suite.

    .DESCRIPTION
    Shows what can be measured, with each workload's size and time. Besides those listed, any name of the form
    <seq|random>-<read|write|mixed>-<block>-q<depth>t<threads> is a block workload.

    .PARAMETER Name
    Names of workloads. Wildcards are allowed. The path of a .psd1 file reads and checks a workload of your own.

    .PARAMETER Suite
    Only the workloads of these suites, in their order and with their sizes. A suite may be a file of your own too.

    .EXAMPLE
    Get-SsdWorkload -Suite CachePolicy

    .EXAMPLE
    Get-SsdWorkload file-*, random-mixed60-4k-q32t8

    .EXAMPLE
    Get-SsdWorkload -Suite ./backup-day.psd1

    Checks a suite of your own without running it.
    #>
    [CmdletBinding()]
    [OutputType([SsdBench.Workload])]
    param(
        [ArgumentCompleter({ & (Get-Command Get-SsdWorkload).Module { Get-NameCompletion -Word $args[0] } $args[2] })]
        [Parameter(Position = 0)][SupportsWildcards()][ValidateNotNullOrEmpty()][string[]] $Name = '*',
        [ArgumentCompleter({ & (Get-Command Get-SsdWorkload).Module { Get-NameCompletion -Word $args[0] -Suite } $args[2] })]
        [ValidateNotNullOrEmpty()][string[]] $Suite
    )

    $ErrorActionPreference = 'Stop'
    trap [InvalidOperationException] { Stop-Cmdlet $PSCmdlet $_ }

    foreach ($pattern in $Name) {
        if ($Suite) { (Select-Workload -Suite $Suite).Workloads.Where{ $_.Name -like $pattern } }
        elseif ((Test-DataFileName $pattern) -or -not [WildcardPattern]::ContainsWildcardCharacters($pattern)) {
            Read-Workload -Name $pattern
        }
        else { foreach ($known in (Get-KnownWorkloadName) -like $pattern) { Read-Workload -Name $known } }
    }
}
