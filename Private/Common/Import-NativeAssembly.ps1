function Import-NativeAssembly {
    # Loads the C# helper, compiling it first if native/bin has no DLL for these very sources.
    [OutputType([void])]
    param()

    $ErrorActionPreference = 'Stop'
    $native = [IO.Path]::Combine($script:ModuleRoot, 'native')
    $options = '-nullable:enable', '-unsafe', '-optimize+', '-langversion:12'
    $sources = Get-NativeSource -Folder $native
    $text = [Text.StringBuilder]::new("$options $([Environment]::Version.Major)")
    foreach ($source in $sources) { $null = $text.Append([IO.File]::ReadAllText($source)) }
    $build = [Convert]::ToHexString([Security.Cryptography.SHA256]::HashData([Text.Encoding]::UTF8.GetBytes("$text")), 0, 8)

    # .NET cannot unload an assembly, and old types would silently win over new ones.
    $loaded = [AppDomain]::CurrentDomain.GetData('SsdBench.Build')
    if ($loaded -eq $build) { return }
    if ($loaded) {
        throw (New-ErrorRecord -Id StaleAssembly -Category ResourceExists -Target $native `
                -Message 'Another version of SsdBench is already loaded in this PowerShell.' -Remedy 'Start a new PowerShell.')
    }

    $dll = [IO.Path]::Combine($native, 'bin', "SsdBench.$build.dll")
    if ([IO.File]::Exists($dll) -or (Save-NativeAssembly -Path $dll -Source $sources -Option $options)) {
        $null = [Reflection.Assembly]::LoadFrom($dll)
    }
    else {
        Add-Type -LiteralPath $sources -CompilerOptions $options
    }
    [AppDomain]::CurrentDomain.SetData('SsdBench.Build', $build)
}

function Get-NativeSource {
    [OutputType([string[]])]
    param([Parameter(Mandatory)][string] $Folder)

    [string[]] $sources = foreach ($child in [IO.Directory]::GetDirectories($Folder)) {
        if ([IO.Path]::GetFileName($child) -notin 'bin', 'lib', 'obj') { [IO.Directory]::GetFiles($child, '*.cs', 'AllDirectories') }
    }
    [Array]::Sort($sources, [StringComparer]::Ordinal)
    $sources
}

function Save-NativeAssembly {
    # False where the module's folder is read-only. No shared cache stands in for it: an elevated run must not load from one.
    [OutputType([bool])]
    param(
        [Parameter(Mandatory)][string] $Path,
        [Parameter(Mandatory)][string[]] $Source,
        [Parameter(Mandatory)][string[]] $Option
    )

    $bin = [IO.Path]::GetDirectoryName($Path)
    $staging = [IO.Path]::Combine($bin, [IO.Path]::GetRandomFileName())
    try { $null = [IO.Directory]::CreateDirectory($staging) }
    catch [UnauthorizedAccessException], [IO.IOException] { return $false }

    try {
        $compiled = [IO.Path]::Combine($staging, [IO.Path]::GetFileName($Path))
        Add-Type -LiteralPath $Source -CompilerOptions $Option -OutputAssembly ([WildcardPattern]::Escape($compiled))
        try { [IO.File]::Move($compiled, $Path) }
        catch [IO.IOException] { if (-not [IO.File]::Exists($Path)) { throw } }
    }
    finally {
        [IO.Directory]::Delete($staging, $true)
    }
    $true
}
