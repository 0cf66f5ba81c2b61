function Import-SsdTrace {
    <#
    .SYNOPSIS
    Turns a recorded I/O trace into a workload.

    .DESCRIPTION
    Reads a CSV file that Process Monitor saved, in any locale, or an iolog of fio, version 2 or 3. The workload keeps the reads,
    writes and flushes that would reach a drive from a cold start, and replays them without pauses. Its name begins with trace-.

    Files become numbers. The workload holds no path of the recording, and a replay touches only SsdBench's own folder.

    .PARAMETER Path
    The recording. The path is taken as it is written, without wildcards.

    .PARAMETER Name
    The name of the workload, after trace-. By default, that of the file.

    .PARAMETER ProcessName
    Keeps only what these processes did, like game.exe. Wildcards are allowed. For Process Monitor only.

    .PARAMETER OutputPath
    Also saves the workload as a .psd1 file, which -Workload and your own suites can name.

    .PARAMETER Force
    Replaces the file at -OutputPath.

    .EXAMPLE
    $trace = Import-SsdTrace .\Logfile.CSV -ProcessName game.exe -Name level-load
    Invoke-SsdBenchmark -Drive E: -Workload $trace

    .EXAMPLE
    Import-SsdTrace ./backup.iolog -OutputPath ./trace-backup.psd1

    Saves the workload, for -Workload ./trace-backup.psd1 on any computer.
    #>
    [CmdletBinding(SupportsShouldProcess, PositionalBinding = $false)]
    [OutputType([SsdBench.Workload])]
    param(
        [Parameter(Mandatory, Position = 0, ValueFromPipeline)][Alias('LiteralPath')][string] $Path,
        [ValidateNotNullOrEmpty()][string] $Name,
        [SupportsWildcards()][ValidateNotNullOrEmpty()][string[]] $ProcessName,
        [ValidateNotNullOrEmpty()][string] $OutputPath,
        [switch] $Force
    )

    process {
        $ErrorActionPreference = 'Stop'
        trap [InvalidOperationException] { Stop-Cmdlet $PSCmdlet $_ }

        $target = if ($OutputPath) { Resolve-FullPath $OutputPath }
        if ($target -and ($target -notlike '*.psd1' -or [IO.Directory]::Exists($target))) {
            throw (New-ErrorRecord -Id NotAWorkloadPath -Category InvalidArgument -Target $target `
                    -Message "'$target' is not the path of a workload file." -Remedy 'Give -OutputPath a name that ends in .psd1.')
        }
        if ($target -and [IO.File]::Exists($target) -and -not $Force) {
            throw (New-ErrorRecord -Id OutputExists -Category ResourceExists -Target $target `
                    -Message "'$target' already exists." -Remedy 'Give -Force to replace it.')
        }

        $workload = Read-TraceFile -Path (Resolve-FullPath $Path) -Name $Name -ProcessName $ProcessName
        if ($target -and $PSCmdlet.ShouldProcess($target, "Save $workload")) {
            $null = [IO.Directory]::CreateDirectory([IO.Path]::GetDirectoryName($target))
            Write-AtomicFile -Path $target -Text (Format-TraceWorkload -Workload $workload)
            $workload.Path = $target
        }
        $workload
    }
}
