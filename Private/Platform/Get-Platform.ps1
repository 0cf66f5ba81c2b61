function Get-Platform {
    # The only place that asks which system this is.
    [OutputType([SsdBench.Contracts.IPlatform])]
    param()

    if (-not $script:Platform) {
        $script:Platform = if ($IsWindows) { Get-WindowsPlatform }
        elseif ($IsLinux) { Get-LinuxPlatform }
        else {
            throw (New-ErrorRecord -Id PlatformNotSupported -Category NotImplemented `
                    -Message 'SsdBench measures drives on Windows and Linux only.' -Remedy 'Importing, comparing and reports work here.')
        }
    }
    $script:Platform
}

function Write-PlatformWarning {
    # -WarningVariable misses what is written below the method of a class, so the cmdlet that the user called writes it, unless that is stopping.
    [OutputType([void])]
    param([Parameter(Mandatory)][string] $Message)

    $cmdlet = (Get-PSCallStack).Where({ $_.Command -in $ExecutionContext.SessionState.Module.ExportedFunctions.Keys }, 'First').ForEach{
        $_.GetFrameVariables()['PSCmdlet']
    }
    if ($cmdlet -and -not $cmdlet[0].Value.Stopping) { $cmdlet[0].Value.WriteWarning($Message) } else { Write-Warning $Message }
}
