function Write-AtomicFile {
    # After a crash the file holds either the old text or the new, never a part.
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][string] $Path,
        [Parameter(Mandatory)][AllowEmptyString()][string] $Text
    )

    $temporary = "$Path.tmp"
    $stream = [IO.File]::Create($temporary)
    try {
        $bytes = [Text.Encoding]::UTF8.GetBytes($Text)
        $stream.Write($bytes, 0, $bytes.Length)
        $stream.Flush($true)
    }
    finally {
        $stream.Dispose()
    }
    Invoke-FileRetry { [IO.File]::Move($temporary, $Path, $true) }

    # Flushing the file under its new name commits the rename too.
    Invoke-FileRetry {
        $renamed = [IO.File]::Open($Path, 'Open', 'Write', 'ReadWrite')
        try { $renamed.Flush($true) }
        finally { $renamed.Dispose() }
    }
}
