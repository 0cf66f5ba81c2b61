function Invoke-FileRetry {
    # On Windows a virus scanner, the indexer or a sync client holds a new file for a moment. This waits up to ten seconds for it.
    [OutputType([void])]
    param([Parameter(Mandatory)][scriptblock] $FileAction)

    # Access denied, sharing violation, lock violation, folder not empty.
    $passing = 0x80070005, 0x80070020, 0x80070021, 0x80070091
    for ($fileTry = 1; ; $fileTry++) {
        try { & $FileAction; return }
        catch { if ($fileTry -eq 50 -or $_.Exception.GetBaseException().HResult -notin $passing) { throw } }
        Start-Sleep -Milliseconds 200
    }
}
