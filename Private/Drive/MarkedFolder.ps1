function New-TestFolderEntry {
    # The journal entry for a folder of test files: its Name, which no other folder has, and the Mark that it will bear.
    [OutputType([hashtable])]
    param([Parameter(Mandatory)][string] $RunId)

    $mark = [guid]::NewGuid().ToString('N')
    @{ Name = "SsdBench-$RunId-$($mark.Substring(0, 8))"; Mark = $mark }
}

function New-MarkedFolder {
    # The mark is on the drive before any test file is.
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][string] $Path,
        [Parameter(Mandatory)][string] $Mark
    )

    $null = [IO.Directory]::CreateDirectory($Path)
    $bytes = [Text.Encoding]::UTF8.GetBytes("$Mark`nSsdBench keeps test files in this folder. After an interruption, Restore-SsdDriveState deletes it.`n")
    $stream = [IO.File]::Open([IO.Path]::Combine($Path, 'made-by-SsdBench.txt'), 'CreateNew')
    try { $stream.Write($bytes, 0, $bytes.Length); $stream.Flush($true) }
    finally { $stream.Dispose() }
}

function Remove-MarkedFolder {
    # Deletes a journalled folder of test files. Anything else in it stays, and the folder with it: returns the names of that.
    [OutputType([string])]
    param(
        [Parameter(Mandatory)][string] $Path,
        # Empty for an older journal, whose folders have no mark. The names of the folder and of its test files are the proof then.
        [Parameter(Mandatory)][AllowEmptyString()][string] $Mark
    )

    if (-not [IO.Directory]::Exists($Path)) { return }
    $markFile, $items = [IO.Path]::Combine($Path, 'made-by-SsdBench.txt'), [IO.Directory]::GetFileSystemEntries($Path)
    $found = Get-OwnerMark -Path $Path
    # A run that died while making or deleting the folder left no test file in it, and perhaps no mark.
    $isBare = -not $found -and -not $items.Where{ $_ -cne $markFile }
    if ([IO.Path]::GetFileName($Path) -cnotmatch '^SsdBench-\d{8}-\d{6}-[\w.-]+\z' -or ($found -cne $Mark -and -not $isBare)) {
        throw "'$Path' does not bear the mark of this run, and is left alone. Delete it yourself if it is not yours."
    }

    # The mark goes last, so that an interrupted deletion can be finished.
    $ours, $others = $items.Where({ Test-OwnItem -Path $_ -Mark $found }, 'Split')
    foreach ($item in @($ours.Where{ $_ -cne $markFile }) + $markFile) { Remove-OwnItem -Path $item -Mark $found }
    if (-not $others) { Remove-OwnItem -Path $Path }
    foreach ($item in $others) { [IO.Path]::GetFileName($item) }
}

function Initialize-SessionFolder {
    # Makes the session's test folder on the drive, or empties it, and returns its path.
    [OutputType([string])]
    param(
        [Parameter(Mandatory)][SsdBench.Runs.DriveSession] $Session,
        [Parameter(Mandatory)][string] $RunId
    )

    $entry = $Session.TestFolderEntry ??= New-TestFolderEntry -RunId $RunId
    $path = [IO.Path]::Combine(($Session.TargetFolder ? $Session.TargetFolder : $Session.Drive.MountPath), $entry.Name)
    Add-SessionEntry -Session $Session -Entry ($entry + ($Session.TargetFolder ? @{ Kind = 'Folder'; Path = $path } : @{ Kind = 'DriveFolder' }))
    $null = Remove-MarkedFolder -Path $path -Mark $entry.Mark
    New-MarkedFolder -Path $path -Mark $entry.Mark
    $path
}
