function Get-Library {
    # The libraries that the module needs, each with the Path where it belongs.
    [OutputType([hashtable])]
    param()

    $native = [IO.Path]::Combine($script:ModuleRoot, 'native')
    foreach ($library in (Import-PowerShellDataFile -LiteralPath ([IO.Path]::Combine($native, 'libraries.psd1'))).Libraries) {
        $library.Path = [IO.Path]::Combine($native, 'lib', [IO.Path]::GetFileName($library.Entry))
        $library
    }
}

function Install-Library {
    # Restores the libraries that are missing. A package has them already; a clone does not.
    [OutputType([void])]
    param()

    foreach ($library in Get-Library) {
        if (-not [IO.File]::Exists($library.Path)) { Expand-NuGetPackage -Package $library -Destination $library.Path }
    }
}

function Expand-NuGetPackage {
    # Takes the package's Entry, a file or a folder ending in a slash, out to Destination.
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][hashtable] $Package,
        [Parameter(Mandatory)][string] $Destination
    )

    Assert-WritableFolder -Path ([IO.Path]::GetDirectoryName($Destination)) -Id ModuleNotWritable -Remedy 'Move SsdBench to a folder that you can write to.'
    $archive = [IO.Path]::Combine([IO.Path]::GetTempPath(), [IO.Path]::GetRandomFileName())
    $staging = "$Destination.$([IO.Path]::GetRandomFileName())"
    try {
        $id = $Package.Id.ToLowerInvariant()
        $uri = "$(Get-NuGetPackageBase)/$id/$($Package.Version)/$id.$($Package.Version).nupkg"
        Save-PinnedDownload -Uri $uri -Sha256 $Package.Sha256 -Path $archive
        [IO.Compression.ZipFile]::ExtractToDirectory($archive, $staging)
        Invoke-FileRetry { [IO.Directory]::Move([IO.Path]::Combine($staging, $Package.Entry.TrimEnd('/')), $Destination) }
    }
    finally {
        [IO.File]::Delete($archive)
        if ([IO.Directory]::Exists($staging)) { [IO.Directory]::Delete($staging, $true) }
    }
}

function Get-NuGetPackageBase {
    # Where packages are downloaded from: the feed in SSDBENCH_NUGET_FEED, or else the one that PowerShell's NuGet client defaults to.
    [OutputType([string])]
    param()

    $feed = $env:SSDBENCH_NUGET_FEED
    try {
        if (-not $feed) {
            $client = [IO.Directory]::GetFiles([IO.Path]::Combine($PSHOME, 'Modules'), 'NuGet.Configuration.dll', 'AllDirectories')
            if (-not $client) { throw 'this PowerShell has no NuGet client to name one.' }
            $feed = [Reflection.Assembly]::LoadFile($client[0]).GetType('NuGet.Configuration.NuGetConstants').GetField('V3FeedUrl').GetValue($null)
        }
        $index = Invoke-RestMethod -Uri $feed -TimeoutSec 30 -MaximumRetryCount 2 -RetryIntervalSec 1 -Verbose:$false
        @($index.resources | Where-Object '@type' -EQ 'PackageBaseAddress/3.0.0')[0].'@id'.TrimEnd('/')
    }
    catch {
        throw (New-ErrorRecord -Id FeedUnreachable -Category ConnectionError -Target $feed `
                -Message "The NuGet feed '$feed' did not answer: $(Get-ErrorText $_)" `
                -Remedy 'Check the network, set SSDBENCH_NUGET_FEED to a mirror, or install SsdBench from its zip, which has the libraries.')
    }
}
