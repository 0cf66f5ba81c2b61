function Undo-DeadJournal {
    # Undoes the journals of dead runs. Live runs, and the drives that they hold, are left alone.
    [OutputType([SsdBench.Restoration])]
    param(
        # Only those of this drive, or of this run.
        [string] $DriveId,
        [string] $RunPath,
        # The caller holds that drive's lock.
        [switch] $Held,
        # The cmdlet whose -WhatIf and -Confirm apply.
        [Management.Automation.PSCmdlet] $Cmdlet,
        # Gives up what cannot be undone now.
        [switch] $Forget
    )

    $journals = @(Open-DeadJournal -StateFolder (Get-StateFolder))
    try {
        $results = foreach ($journal in $journals) {
            $header = $journal.Data ?? @{}
            $id = $header['DriveId']
            if (($DriveId -and $id -ne $DriveId) -or ($RunPath -and $header['RunPath'] -ne $RunPath)) { continue }
            $what = $id ? "drive $id ($($header['DriveName']))" : 'temporary files and virtual drives'
            if ($Cmdlet -and -not $Cmdlet.ShouldProcess($what, 'Undo what an interrupted run left')) { continue }
            if (-not $journal.Data) {
                [SsdBench.Restoration] @{
                    Item = 'Journal'; Status = 'Pending'; Note = "'$($journal.Path)' is damaged, or from a later SsdBench. Check the drive by hand."
                }
                if ($Forget) { $journal.Data = @{ Entries = @() } }
                continue
            }

            $lock = if ($id -and -not $Held) { Lock-Resource -Name $id }
            if ($id -and -not $Held -and -not $lock) {
                [SsdBench.Restoration] @{ DriveId = $id; Item = 'Journal'; Status = 'Pending'; Note = 'A live run is using the drive.' }
                continue
            }
            try { Undo-Journal -Journal $journal }
            finally { if ($lock) { $lock.Dispose() } }
            if ($Forget) { $journal.Data.Entries = @() }
        }
    }
    finally {
        foreach ($journal in $journals) { Close-Journal -Journal $journal }
    }
    $results
}

function Write-DeadRunWarning {
    [OutputType([void])]
    param()

    Write-AdminJournalWarning
    foreach ($journal in @(Open-DeadJournal -StateFolder (Get-StateFolder))) {
        $journal.Lock.Dispose()
        $data = $journal.Data
        if ($data -and -not $data.Entries) { continue }
        $what = if (-not $data) { "a journal that cannot be read, '$($journal.Path)'" }
        elseif (-not $data['DriveId']) { 'a virtual drive or test files' }
        elseif ($data.Entries.Where{ $_['Settings'] }) { "drive $($data.DriveId) ($($data.DriveName)) with changed settings, perhaps with flushing off" }
        else { "a mount or test files on drive $($data.DriveId) ($($data.DriveName))" }
        Write-Warning "An interrupted run has left $what. Restore-SsdDriveState puts it back."
    }
}

function Write-AdminJournalWarning {
    # A plain user cannot undo an administrator's journal, but must not take silence for a drive that is as it was.
    [OutputType([void])]
    param()

    $platform = Get-Platform
    if ($env:SSDBENCH_STATE -or (& $platform.TestElevation)) { return }
    $folder = [IO.Path]::Combine((& $platform.GetAdminStateFolder), 'journals')
    if ([IO.Directory]::Exists($folder) -and [IO.Directory]::GetFiles($folder, '*.json', [IO.EnumerationOptions]::new())) {
        Write-Warning "An administrator's run is going on, or was interrupted. In that case, run Restore-SsdDriveState as an administrator."
    }
}

function Write-RestorationWarning {
    [OutputType([void])]
    param(
        [Parameter(ValueFromPipeline)][SsdBench.Restoration] $Restoration,
        # Also tells of what was put back.
        [switch] $All
    )

    process {
        $what = "$($Restoration.Item)$($Restoration.DriveId ? " of drive $($Restoration.DriveId)" : '')"
        switch ($Restoration.Status) {
            'Pending' { Write-Warning "Still to do: $what. $($Restoration.Note) Then run Restore-SsdDriveState." }
            'Kept' { Write-Warning "${what}: $($Restoration.Note)" }
            default { if ($All) { Write-Warning "Put back what an interrupted run had left: $what." } }
        }
    }
}
