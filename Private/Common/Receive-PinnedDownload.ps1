function Receive-PinnedDownload {
    # Downloads into memory, and returns the content only if it is the very one that was pinned.
    [OutputType([IO.MemoryStream])]
    param(
        [Parameter(Mandatory)][uri] $Uri,
        [Parameter(Mandatory)][string] $Hash,
        [ValidateSet('SHA256', 'SHA512')][string] $Algorithm = 'SHA256',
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
    $content.Position = 0
    $actual = (Get-FileHash -InputStream $content -Algorithm $Algorithm).Hash
    if ($actual -ne $Hash) {
        throw (New-ErrorRecord -Id HashMismatch -Category SecurityError -Target $Uri `
                -Message "'$Uri' has $Algorithm $actual, not the pinned $Hash, and was discarded." -Remedy 'Check whether a proxy changes downloads.')
    }
    $content.Position = 0
    $content
}
