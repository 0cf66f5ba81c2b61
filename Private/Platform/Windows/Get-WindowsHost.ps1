function Get-WindowsHost {
    # No probe uses CIM, which can hang for good where WMI is broken.
    [OutputType([Collections.Specialized.OrderedDictionary])]
    param([double] $TimeoutSeconds = 5)

    $facts = [ordered] @{
        OperatingSystem = [Runtime.InteropServices.RuntimeInformation]::OSDescription
        ProcessorCount  = [Environment]::ProcessorCount
        MemoryBytes     = [GC]::GetGCMemoryInfo().TotalAvailableMemoryBytes
        Elevated        = Test-WindowsElevation
    }
    $facts + [SsdBench.Windows.HostProbe]::Read($script:WindowsSystem, [timespan]::FromSeconds($TimeoutSeconds))
}

function Test-WindowsElevation {
    [OutputType([bool])]
    param()

    $script:WindowsSystem.IsElevated
}

function Assert-WindowsElevation {
    [OutputType([void])]
    param([Parameter(Mandatory)][string] $Action)

    if (Test-WindowsElevation) { return }
    throw (New-ErrorRecord -Id NotElevated -Category PermissionDenied `
            -Message "$Action needs an administrator." -Remedy 'Start PowerShell with "Run as administrator".')
}

function Get-WindowsNeed {
    [OutputType([SsdBench.Need])]
    param()

    $elevated = Test-WindowsElevation
    [SsdBench.Need] @{
        Name      = 'Administrator'
        Found     = $elevated
        NeededFor = 'Settings, formats and virtual drives'
        Remedy    = $elevated ? $null : 'Start-Process pwsh -Verb RunAs'
    }

    # Looked for as a file: loading it would start CIM.
    $system32 = $script:WindowsSystem.GetFolder('System')
    $storage = [IO.Path]::Combine($system32, 'WindowsPowerShell', 'v1.0', 'Modules', 'Storage', 'Storage.psd1')
    $found = [IO.File]::Exists($storage)
    [SsdBench.Need] @{
        Name      = 'Storage module'
        Found     = $found
        NeededFor = 'Formats, TRIM and virtual drives'
        Detail    = $found ? $storage : $null
        Remedy    = $found ? $null : 'DISM /Online /Cleanup-Image /RestoreHealth'
    }
    [SsdBench.Need] @{
        Name      = '64-bit PowerShell'
        Found     = [Environment]::Is64BitProcess
        NeededFor = 'Formats and device restarts'
        Detail    = "$([Runtime.InteropServices.RuntimeInformation]::ProcessArchitecture)"
        Remedy    = [Environment]::Is64BitProcess ? $null : 'winget install Microsoft.PowerShell --installer-type wix'
    }
}

function Get-WindowsStateFolder {
    # An elevated run acts on what the journal says, so its folder must be closed to everybody else.
    [OutputType([string])]
    param()

    if (-not (Test-WindowsElevation)) {
        return [IO.Path]::Combine($script:WindowsSystem.GetFolder('LocalApplicationData'), 'SsdBench', 'State')
    }
    $folder = Get-WindowsAdminStateFolder
    if ($doubt = [SsdBench.Windows.AdminFolder]::Prepare($script:WindowsSystem, $folder)) {
        throw (New-ErrorRecord -Id UnsafeStateFolder -Category SecurityError -Target $folder `
                -Message "The journal folder $folder cannot be trusted: $doubt." `
                -Remedy 'Delete or rename it, and SsdBench makes a safe one.')
    }
    $folder
}

function Get-WindowsAdminStateFolder {
    [OutputType([string])]
    param()

    [IO.Path]::Combine($script:WindowsSystem.GetFolder('CommonApplicationData'), 'SsdBench')
}

function Get-WindowsScratchFolder {
    [OutputType([string])]
    param()

    [IO.Path]::TrimEndingDirectorySeparator([IO.Path]::GetTempPath())
}

function Suspend-WindowsSleep {
    [OutputType([IDisposable])]
    param()

    try { $script:WindowsSystem.RequestPower('SsdBench is measuring a drive.') }
    catch { Write-Verbose "The computer may go to sleep during the run. $(Get-ErrorText $_)" }
}
