function Import-SsdResult {
    <#
    .SYNOPSIS
    Reads the measurements of run folders.

    .DESCRIPTION
    Emits every finished row of a run, also of one that is partial or still going.

    .PARAMETER Path
    Run folders.

    .EXAMPLE
    Import-SsdResult ./study
    #>
    [CmdletBinding()]
    [OutputType([SsdBench.Measurement])]
    param([Parameter(Mandatory, Position = 0)][string[]] $Path)

    process {
        $ErrorActionPreference = 'Stop'
        trap { Stop-Cmdlet $PSCmdlet $_ }

        foreach ($folder in $Path) {
            try { $rows = Read-RunMeasurement -Path (Resolve-FullPath $folder) }
            catch { Write-CmdletError -Cmdlet $PSCmdlet -ErrorRecord $_; continue }
            $rows
        }
    }
}
