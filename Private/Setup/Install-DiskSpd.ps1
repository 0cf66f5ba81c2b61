function Get-DiskSpdRelease {
    # Microsoft's releases, with the hashes from its winget manifests. The first is the one that is downloaded.
    [OutputType([hashtable])]
    param()

    $address = 'https://github.com/microsoft/diskspd/releases/download/v{0}/DiskSpd.ZIP'
    @{ Version = '2.2'; Uri = $address -f '2.2'; Sha256 = '496DF11E6375C1D564AF3F8F2990734D9AFC2B558469FD57B1BFFA9313A5A6CE' }
    @{ Version = '2.3'; Uri = $address -f '2.3'; Sha256 = '18609981E8B04B4F645F1FD182AD0541615FE71722DE36A9A933C54F747218A3' }
}

function Install-DiskSpd {
    # Takes this computer's diskspd.exe, and the licence beside it, out of a release whose hash is known.
    [OutputType([void])]
    param(
        # A copy of the release's zip: a file, or the address of a mirror.
        [string] $Source,
        [Runtime.InteropServices.Architecture] $Architecture = [Runtime.InteropServices.RuntimeInformation]::OSArchitecture
    )

    $folder = @{ X64 = 'amd64'; Arm64 = 'arm64'; X86 = 'x86' }["$Architecture"]
    $isFile = $Source -and $Source -notmatch '^https?://'
    $bytes = $isFile ? (Read-DiskSpdZip -Path (Resolve-FullPath $Source)) : (Receive-DiskSpdZip -Uri $Source)
    $zip = [IO.Compression.ZipArchive]::new([IO.MemoryStream]::new([byte[]] $bytes))
    try {
        $program = $zip.Entries | Where-Object { $folder -and $_.FullName -match "(^|[\\/])$folder[\\/]diskspd\.exe$" } |
            Select-Object -First 1
        if (-not $program) {
            throw (New-ErrorRecord -Id ArchitectureNotSupported -Category NotImplemented -Target $Architecture `
                    -Message "This release has no DiskSpd for $Architecture." -Remedy 'Set SSDBENCH_DISKSPD to one that runs here.')
        }
        $path = Get-DiskSpdInstallPath
        $destination = [IO.Directory]::CreateDirectory([IO.Path]::GetDirectoryName($path)).FullName
        foreach ($licence in $zip.Entries | Where-Object Name -Match '^(EULA|LICEN[CS]E)[\w.]*$') {
            [IO.Compression.ZipFileExtensions]::ExtractToFile($licence, [IO.Path]::Combine($destination, $licence.Name), $true)
        }
        [IO.Compression.ZipFileExtensions]::ExtractToFile($program, "$path.tmp", $true)
        Invoke-FileRetry { [IO.File]::Move("$path.tmp", $path, $true) }
    }
    finally {
        $zip.Dispose()
    }
}

function Receive-DiskSpdZip {
    [OutputType([byte[]])]
    param([string] $Uri)

    $release = @(Get-DiskSpdRelease)[0]
    try { , (Receive-PinnedDownload -Uri ($Uri ? $Uri : $release.Uri) -Hash $release.Sha256).ToArray() }
    catch {
        throw (New-ErrorRecord -Id $_.FullyQualifiedErrorId.Split(',')[0] -Category $_.CategoryInfo.Category -Target $_.TargetObject `
                -Message (Get-ErrorText $_) -Remedy 'Or fetch the zip on another computer and run Install-SsdDependency -Source <zip>.')
    }
}

function Read-DiskSpdZip {
    # The very bytes whose hash was checked are the ones unpacked.
    [OutputType([byte[]])]
    param([Parameter(Mandatory)][string] $Path)

    $releases = @(Get-DiskSpdRelease)
    $remedy = "Give the unchanged zip from $($releases[0].Uri), or set SSDBENCH_DISKSPD to a diskspd.exe that you trust."
    if (-not [IO.File]::Exists($Path)) {
        throw (New-ErrorRecord -Id SourceNotFound -Category ObjectNotFound -Target $Path `
                -Message "There is no file '$Path'." -Remedy $remedy)
    }
    $bytes = [byte[]]::new(0)
    if ([IO.FileInfo]::new($Path).Length -lt 200MB) { $bytes = [IO.File]::ReadAllBytes($Path) }
    if ([Convert]::ToHexString([Security.Cryptography.SHA256]::HashData($bytes)) -notin $releases.Sha256) {
        throw (New-ErrorRecord -Id HashMismatch -Category SecurityError -Target $Path -Remedy $remedy `
                -Message "'$Path' does not have the SHA-256 of DiskSpd $($releases.Version -join ' or '), so nothing was taken from it.")
    }
    , $bytes
}
