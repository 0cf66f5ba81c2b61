function Import-NativeAssembly {
    # Loads the module's own DLLs, and sets NativeFolder to where they and the libraries are.
    # A package has them in native/lib. A clone has a folder in native/bin for these very sources, or else builds it.
    [OutputType([void])]
    param()

    $ErrorActionPreference = 'Stop'
    $script:NativeFolder = [IO.Path]::Combine($script:ModuleRoot, 'native', 'lib')
    $name = [IO.Path]::Combine($script:NativeFolder, 'build.txt')
    $isPackage = [IO.File]::Exists($name)
    $build = $isPackage ? [IO.File]::ReadAllText($name) : (Get-NativeBuildName)

    # .NET cannot unload an assembly, and old types would silently win over new ones.
    $loaded = [AppDomain]::CurrentDomain.GetData('SsdBench.Build')
    if ($loaded -and $loaded -ne $build) {
        throw (New-ErrorRecord -Id StaleAssembly -Category ResourceExists -Target $script:ModuleRoot `
                -Message 'Another version of SsdBench is already loaded in this PowerShell.' -Remedy 'Start a new PowerShell.')
    }
    if (-not $isPackage) {
        $script:NativeFolder = [IO.Path]::Combine($script:ModuleRoot, 'native', 'bin', $build)
        if (-not [IO.File]::Exists([IO.Path]::Combine($script:NativeFolder, 'build.txt'))) { & ([IO.Path]::Combine($script:ModuleRoot, 'build.ps1')) compile }
    }
    if ($loaded) { return }
    $null = Invoke-AssemblyLoad {
        foreach ($part in 'Core', 'Helper', 'Results') { [Reflection.Assembly]::LoadFrom([IO.Path]::Combine($script:NativeFolder, "SsdBench.$part.dll")) }
    }
    [AppDomain]::CurrentDomain.SetData('SsdBench.Build', $build)
}

function Get-NativeBuildName {
    # A hash of all that goes into the DLLs.
    [OutputType([string])]
    param()

    $native = [IO.Path]::Combine($script:ModuleRoot, 'native')
    $settings = [IO.Path]::Combine($native, 'Directory.Build.props')
    if (-not [IO.File]::Exists($settings)) {
        throw (New-ErrorRecord -Id HelperMissing -Category NotInstalled -Target $native `
                -Message "'$native' holds neither SsdBench's DLLs nor their sources." -Remedy 'Install SsdBench again.')
    }
    [string[]] $files = foreach ($project in 'Core', 'Helper', 'Results', 'Module') {
        [IO.Directory]::GetFiles([IO.Path]::Combine($native, $project), '*', 'AllDirectories') -match '\.(cs|csproj|json)$'
    }
    [Array]::Sort($files, [StringComparer]::Ordinal)
    $hash = [Security.Cryptography.IncrementalHash]::CreateHash('SHA256')
    foreach ($file in $files + $settings) { $hash.AppendData([IO.File]::ReadAllBytes($file)) }
    'SsdBench.' + [Convert]::ToHexString($hash.GetHashAndReset(), 0, 8)
}

function Invoke-AssemblyLoad {
    # Runs Load, which loads a DLL, and explains it if Windows forbids that.
    [OutputType([object])]
    param([Parameter(Mandatory)][scriptblock] $Load)

    try { & $Load }
    catch {
        # ERROR_SYSTEM_INTEGRITY_POLICY_VIOLATION
        if ($_.Exception.GetBaseException().HResult -ne 0x800711C7) { throw }
        throw (New-ErrorRecord -Id AssemblyBlocked -Category SecurityError -Target $script:ModuleRoot `
                -Message "Smart App Control or your organisation's App Control policy blocks SsdBench's DLLs, which are not signed." `
                -Remedy 'Use a computer where it is off, or have your administrator allow them.')
    }
}
