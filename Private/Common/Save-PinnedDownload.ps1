function Save-PinnedDownload {
    # Downloads a file, and keeps it only if it is the very one that was pinned.
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][uri] $Uri,
        [Parameter(Mandatory)][string] $Sha256,
        [Parameter(Mandatory)][string] $Path
    )

    $ProgressPreference = 'SilentlyContinue'
    try {
        $bytes = (Invoke-WebRequest -Uri $Uri -TimeoutSec 120 -MaximumRetryCount 2 -RetryIntervalSec 1 -Verbose:$false).RawContentStream.ToArray()
    }
    catch {
        throw (New-ErrorRecord -Id DownloadFailed -Category ConnectionError -Target $Uri `
                -Message "'$Uri' could not be downloaded: $(Get-ErrorText $_)" -Remedy 'Check the network or the proxy and try again.')
    }
    $actual = [Convert]::ToHexString([Security.Cryptography.SHA256]::HashData($bytes))
    if ($actual -ne $Sha256) {
        throw (New-ErrorRecord -Id HashMismatch -Category SecurityError -Target $Uri `
                -Message "'$Uri' has SHA-256 $actual, not the pinned $Sha256, and was discarded." -Remedy 'Check whether a proxy changes downloads.')
    }
    [IO.File]::WriteAllBytes($Path, $bytes)
}
