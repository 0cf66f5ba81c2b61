function Save-PinnedDownload {
    # Downloads a file, and keeps it only if it is the very one that was pinned.
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][uri] $Uri,
        [Parameter(Mandatory)][string] $Sha256,
        [Parameter(Mandatory)][string] $Path,
        [long] $MaximumBytes = 200MB,
        [int] $StallSeconds = 30
    )

    # Invoke-WebRequest has no limit on size.
    $client = [Net.Http.HttpClient]::new()
    $content, $buffer = [IO.MemoryStream]::new(), [byte[]]::new(1MB)
    $finish = {
        param([Threading.Tasks.Task] $Step)
        if ([Threading.Tasks.Task]::WaitAny(@($Step), $StallSeconds * 1000) -lt 0) { throw "nothing came for $StallSeconds s." }
        , $Step.GetAwaiter().GetResult()
    }
    try {
        $response = (& $finish $client.GetAsync($Uri, [Net.Http.HttpCompletionOption]::ResponseHeadersRead)).EnsureSuccessStatusCode()
        $stream = $response.Content.ReadAsStream()
        do {
            if ([Math]::Max([long] $response.Content.Headers.ContentLength, $content.Length) -gt $MaximumBytes) {
                throw "it is larger than the limit of $($MaximumBytes / 1MB) MB."
            }
            $count = & $finish $stream.ReadAsync($buffer, 0, $buffer.Length)
            $content.Write($buffer, 0, $count)
        } while ($count)
    }
    catch {
        throw (New-ErrorRecord -Id DownloadFailed -Category ConnectionError -Target $Uri `
                -Message "'$Uri' could not be downloaded: $(Get-ErrorText $_)" -Remedy 'Check the network or the proxy and try again.')
    }
    finally {
        $client.Dispose()
    }
    $bytes = $content.ToArray()
    $actual = [Convert]::ToHexString([Security.Cryptography.SHA256]::HashData($bytes))
    if ($actual -ne $Sha256) {
        throw (New-ErrorRecord -Id HashMismatch -Category SecurityError -Target $Uri `
                -Message "'$Uri' has SHA-256 $actual, not the pinned $Sha256, and was discarded." -Remedy 'Check whether a proxy changes downloads.')
    }
    [IO.File]::WriteAllBytes($Path, $bytes)
}
