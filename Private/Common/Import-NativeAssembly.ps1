function Import-NativeAssembly {
    # Loads the C# helper. A package has it ready-made; a clone compiles it unless native/bin has a DLL for these very sources.
    [OutputType([void])]
    param()

    $ErrorActionPreference = 'Stop'
    $native = [IO.Path]::Combine($script:ModuleRoot, 'native')
    $packaged = [IO.Path]::Combine($native, 'SsdBench.dll')
    $loaded = [AppDomain]::CurrentDomain.GetData('SsdBench.Build')
    if (-not [IO.File]::Exists($packaged)) {
        $sources = Get-NativeSource -Folder $native
        $build = Get-NativeBuildName -Source $sources
        if (-not $loaded) { Import-NativeSource -Folder ([IO.Path]::Combine($native, 'bin')) -Source $sources -Build $build }
    }
    elseif ($loaded) { $build = [Reflection.AssemblyName]::GetAssemblyName($packaged).Name }
    else { $build = Invoke-AssemblyLoad { [Reflection.Assembly]::LoadFrom($packaged).GetName().Name } }

    # .NET cannot unload an assembly, and old types would silently win over new ones.
    if ($loaded -and $loaded -ne $build) {
        throw (New-ErrorRecord -Id StaleAssembly -Category ResourceExists -Target $native `
                -Message 'Another version of SsdBench is already loaded in this PowerShell.' -Remedy 'Start a new PowerShell.')
    }
    [AppDomain]::CurrentDomain.SetData('SsdBench.Build', $build)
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

function Get-NativeSource {
    [OutputType([string[]])]
    param([Parameter(Mandatory)][string] $Folder)

    [string[]] $sources = foreach ($child in [IO.Directory]::GetDirectories($Folder)) {
        if ([IO.Path]::GetFileName($child) -notin 'bin', 'lib', 'obj') { [IO.Directory]::GetFiles($child, '*.cs', 'AllDirectories') }
    }
    if (-not $sources) {
        throw (New-ErrorRecord -Id HelperMissing -Category NotInstalled -Target $Folder `
                -Message "'$Folder' holds neither SsdBench.dll nor its sources." -Remedy 'Install SsdBench again.')
    }
    [Array]::Sort($sources, [StringComparer]::Ordinal)
    $sources
}

function Get-NativeBuildName {
    # The same sources give the same name, in a clone and in a package.
    [OutputType([string])]
    param([Parameter(Mandatory)][string[]] $Source)

    $hash = [Security.Cryptography.IncrementalHash]::CreateHash('SHA256')
    foreach ($file in $Source) { $hash.AppendData([IO.File]::ReadAllBytes($file)) }
    'SsdBench.' + [Convert]::ToHexString($hash.GetHashAndReset(), 0, 8)
}

function Import-NativeSource {
    # Where the module's folder is read-only, it compiles in memory. No shared cache stands in: an elevated run must not load from one.
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][string] $Folder,
        [Parameter(Mandatory)][string[]] $Source,
        [Parameter(Mandatory)][string] $Build
    )

    # Add-Type builds against the running .NET, so each version of that needs a DLL of its own.
    $dll = [IO.Path]::Combine($Folder, "$Build.net$([Environment]::Version.Major).dll")
    if (-not [IO.File]::Exists($dll)) {
        $compile = @{ LiteralPath = $Source; CompilerOptions = '-nullable:enable', '-unsafe', '-optimize+', '-langversion:12' }
        $staging = [IO.Path]::Combine($Folder, [IO.Path]::GetRandomFileName())
        try { $null = [IO.Directory]::CreateDirectory($staging) }
        catch [UnauthorizedAccessException], [IO.IOException] { return Add-Type @compile }

        try {
            $compiled = [IO.Path]::Combine($staging, [IO.Path]::GetFileName($dll))
            Add-Type @compile -OutputAssembly ([WildcardPattern]::Escape($compiled))
            try { Invoke-FileRetry { [IO.File]::Move($compiled, $dll) } }
            catch [IO.IOException] { if (-not [IO.File]::Exists($dll)) { throw } }
        }
        finally {
            [IO.Directory]::Delete($staging, $true)
        }
        Remove-StaleAssembly -Folder $Folder -Build $Build
    }
    $null = Invoke-AssemblyLoad { [Reflection.Assembly]::LoadFrom($dll) }
}

function Remove-StaleAssembly {
    # Deletes the DLLs of earlier sources. One that is still in use goes after a later compile.
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][string] $Folder,
        [Parameter(Mandatory)][string] $Build
    )

    foreach ($file in [IO.Directory]::GetFiles($Folder, 'SsdBench.*.dll')) {
        if ([IO.Path]::GetFileName($file).StartsWith("$Build.net")) { continue }
        try { [IO.File]::Delete($file) }
        catch [UnauthorizedAccessException], [IO.IOException] { Write-Debug "'$file' is in use." }
    }
}
