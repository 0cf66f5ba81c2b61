function Invoke-DotNet {
    # Runs a command of the .NET SDK in a folder, and returns what Invoke-Tool does. The SDK is fetched if it is missing.
    [OutputType([pscustomobject])]
    param(
        [Parameter(Mandatory)][string[]] $ArgumentList,
        [string] $Folder = (Join-Path (Split-Path $PSScriptRoot) 'native'),
        # Makes a failure an error.
        [switch] $Check
    )

    $cache = $IsWindows ? (Join-Path $env:LOCALAPPDATA 'SsdBench') : (Join-Path ($env:XDG_CACHE_HOME ? $env:XDG_CACHE_HOME : "$HOME/.cache") 'ssdbench')
    $name, $own = ($IsWindows ? 'dotnet.exe' : 'dotnet'), (Join-Path $cache 'dotnet')
    $dotnet = @("$(Find-Tool $name)", (Join-Path $own $name)).Where({ Test-DotNetSdk -Path $_ }, 'First')
    if (-not $dotnet) { Install-DotNetSdk -Path $own }

    $environment = @{
        DOTNET_CLI_TELEMETRY_OPTOUT = '1'; DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE = 'true'; DOTNET_CLI_UI_LANGUAGE = 'en'
        # These spare processor time in programs that run for a few seconds.
        DOTNET_TieredPGO = '0'; DOTNET_gcServer = '0'; DOTNET_gcConcurrent = '0'; DOTNET_TC_CallCountThreshold = '1000'
        # These keep a first start from greeting, making a certificate and changing PATH.
        DOTNET_NOLOGO = '1'; DOTNET_GENERATE_ASPNET_CERTIFICATE = 'false'; DOTNET_ADD_GLOBAL_TOOLS_TO_PATH = 'false'
    }
    $result = Invoke-Tool -Path ($dotnet ? $dotnet[0] : (Join-Path $own $name)) -ArgumentList ($ArgumentList + '-nodeReuse:false', '-maxCpuCount:1') `
        -WorkingDirectory $Folder -Environment $environment -TimeoutSeconds 1800
    if (-not $Check -or -not $result.ExitCode) { return $result }

    # Not in the error's message, where PowerShell would run the lines together.
    Write-Host (("$($result.Output)$($result.Error)" -replace ' \[[^\n]+\.csproj\]' -split '\r?\n' -ne '' | Select-Object -Unique) -join "`n")
    $message = "dotnet $($ArgumentList[0]) failed, for the reason shown above."
    if ($result.Output -match 'NU1301') {
        throw (New-ErrorRecord -Id FeedUnreachable -Category ConnectionError -Target $Folder -Message $message `
                -Remedy 'Check the network, set SSDBENCH_NUGET_FEED to a mirror, or install SsdBench from its zip, which needs no build.')
    }
    throw (New-ErrorRecord -Id BuildFailed -Category InvalidResult -Target $Folder -Message $message -Remedy 'Mend that and try again.')
}

function Test-DotNetSdk {
    # Whether this dotnet has the SDK 10 or later. Many a computer has one with only a runtime.
    [OutputType([bool])]
    param([AllowEmptyString()][string] $Path)

    [IO.File]::Exists($Path) -and (Invoke-Tool -Path $Path -ArgumentList '--list-sdks').Output -match '(?m)^[1-9]\d+\.'
}

function Install-DotNetSdk {
    # Unpacks the SDK of sdk.txt into a folder. That needs no administrator, and changes nothing else.
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][string] $Path,
        [string] $System = "$($IsWindows ? 'win' : $IsLinux ? 'linux' : 'other')-$([Runtime.InteropServices.RuntimeInformation]::OSArchitecture)"
    )

    $pins = @{}
    foreach ($line in Get-Content -LiteralPath (Join-Path $PSScriptRoot 'sdk.txt')) { $key, $values = -split $line; $pins[$key] = $values }
    if (-not $pins[$System] -or [IO.Path]::Exists($Path)) {
        throw (New-ErrorRecord -Id SdkMissing -Category NotInstalled -Target $Path -Remedy 'Install the .NET 10 SDK, or install SsdBench from its zip.' `
                -Message ($pins[$System] ? "'$Path' holds no .NET SDK that works." : "No .NET SDK can be fetched for $System."))
    }
    $file, $hash = $pins[$System]
    Assert-WritableFolder -Path $Path -Id SdkMissing -Remedy 'Install the .NET 10 SDK.'
    Write-Host "Fetching the .NET SDK, up to 300 MB, into $Path"
    $uri = "$($env:SSDBENCH_SDK_SOURCE ? $env:SSDBENCH_SDK_SOURCE : $pins.source)/$file"
    $archive = Receive-PinnedDownload -Uri $uri -Hash $hash -Algorithm SHA512 -MaximumBytes 500MB

    # It gets its name once it is whole.
    $partial = [IO.Directory]::CreateDirectory("$Path.partial").FullName
    if ($file -like '*.zip') { [IO.Compression.ZipFile]::ExtractToDirectory($archive, $partial, $true) }
    else {
        [Formats.Tar.TarFile]::ExtractToDirectory([IO.Compression.GZipStream]::new($archive, [IO.Compression.CompressionMode]::Decompress), $partial, $true)
    }
    Invoke-FileRetry { [IO.Directory]::Move($partial, $Path) }
}

function Get-ReleaseOption {
    # How the DLLs that ship are built. Warnings are left to the lint task, since a later SDK may have new ones.
    [OutputType([string[]])]
    param()

    '--configuration', 'Release', '-p:RunAnalyzers=false', '-p:TreatWarningsAsErrors=false'
}
