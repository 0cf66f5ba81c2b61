function New-Journal {
    # A journal lists what must be undone. It is alive while its lock is held, and dead once its process has ended.
    [OutputType([hashtable])]
    param(
        [Parameter(Mandatory)][string] $StateFolder,
        [Parameter(Mandatory)][hashtable] $Header
    )

    $name = [datetime]::UtcNow.ToString('yyyyMMdd-HHmmss-fffffff', [cultureinfo]::InvariantCulture) + "-$PID"
    $path = [IO.Path]::Combine($StateFolder, 'journals', "$name.json")
    $journal = @{ Path = $path; Lock = [SsdBench.FileLock]::TryAcquire("$path.lock"); Data = $Header + @{ FormatVersion = 1; Entries = @() } }
    Save-Journal -Journal $journal
    $journal
}

function Save-Journal {
    [OutputType([void])]
    param([Parameter(Mandatory)][hashtable] $Journal)

    Write-AtomicFile -Path $Journal.Path -Text (ConvertTo-Json -InputObject $Journal.Data -Depth 16)
}

function Add-JournalEntry {
    # Returns when the entry is on disk, so the change may follow.
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][hashtable] $Journal,
        [Parameter(Mandatory)][hashtable] $Entry
    )

    $Journal.Data.Entries += $Entry
    Save-Journal -Journal $Journal
}

function Close-Journal {
    # Deletes a journal that has nothing left in it. Any other stays, dead, for Restore-SsdDriveState.
    [OutputType([void])]
    param([Parameter(Mandatory)][hashtable] $Journal)

    $finished = $Journal.Data -and -not $Journal.Data.Entries
    try {
        if ($finished) { foreach ($file in $Journal.Path, "$($Journal.Path).tmp", "$($Journal.Path).pid") { [IO.File]::Delete($file) } }
    }
    finally {
        $Journal.Lock.Dispose()
    }
    if ($finished) { [IO.File]::Delete("$($Journal.Path).lock") }
}

function Open-DeadJournal {
    # The journals of dead processes, newest first, each locked until Close-Journal. Data is null in one that cannot be read.
    [OutputType([hashtable])]
    param([Parameter(Mandatory)][string] $StateFolder)

    $folder = [IO.Path]::Combine($StateFolder, 'journals')
    if (-not [IO.Directory]::Exists($folder)) { return }
    foreach ($path in [IO.Directory]::GetFiles($folder, '*.json') | Sort-Object -Descending) {
        $lock = [SsdBench.FileLock]::TryAcquire("$path.lock")
        if (-not $lock) { continue }
        if (-not [IO.File]::Exists($path)) { $lock.Dispose(); [IO.File]::Delete("$path.lock"); continue }

        try { $data = [IO.File]::ReadAllText($path) | ConvertFrom-Json -AsHashtable -Depth 32 }
        catch { $data = $null }
        $readable = $data -is [Collections.IDictionary] -and $data['FormatVersion'] -eq 1 -and $data.Contains('Entries')
        @{ Path = $path; Lock = $lock; Data = $readable ? $data : $null }
    }
}
