# What a run must leave behind, judged from the kernel's files and the bytes on disk, never from what the module says.
$Tally = [ordered] @{}
foreach ($key in 'Audits', 'rows', 'rows lost', 'rows doubled', 'files compared', 'files changed', 'settings compared', 'settings changed',
    'mounts left', 'processes left', 'files left') { $Tally[$key] = 0 }

function Add-UserFile([string] $Folder) {
    # Returns the hashes of all files on the volume, which are safely on the disk by then.
    $random = [Random]::new(4)
    $null = [IO.Directory]::CreateDirectory("$Folder/My photos")
    $sizes = @{ 'notes.txt' = 100; 'empty' = 0; "My photos/caf$([char] 0xE9).jpg" = 300KB; 'My photos/b.jpg' = 4KB }
    foreach ($file in $sizes.GetEnumerator()) {
        $bytes = [byte[]]::new($file.Value)
        $random.NextBytes($bytes)
        [IO.File]::WriteAllBytes("$Folder/$($file.Key)", $bytes)
    }
    Invoke-Shell 'sync'
    Get-FileState $Folder
}

function Get-FileState([string] $Folder) {
    $state = @{}
    foreach ($path in [IO.Directory]::GetFileSystemEntries($Folder, '*', 'AllDirectories')) {
        $hash = if ([IO.File]::Exists($path)) {
            [Convert]::ToHexString([Security.Cryptography.SHA256]::HashData([IO.File]::ReadAllBytes($path)))
        }
        $state[$path.Substring($Folder.Length)] = "$hash"
    }
    $state
}

function Get-UserProcess {
    # Kernel threads have no command line.
    foreach ($folder in [IO.Directory]::GetDirectories('/proc') -match '/\d+$') {
        try { if ($line = Read-Text "$folder/cmdline") { "$folder $($line -replace '\0', ' ')" } }
        catch [IO.IOException] { continue }
    }
}

$FirstProcesses = @(Get-UserProcess)

function Assert-Outcome {
    param(
        [string] $RunPath,
        # Every row that any command of the run emitted, and how many the plan has.
        [object[]] $Emitted, [int] $Planned,
        # The volume as it is attached now, its files from before, and its lines of /proc/mounts, if it is to be mounted.
        [string] $Volume, [hashtable] $File = @{}, [string[]] $Mount = @(),
        [string] $Cache
    )

    $key = { "$($_.Scenario)|$($_.Workload)|$($_.Round)" }
    $stored = @([IO.File]::ReadAllLines("$RunPath/measurements.jsonl") | ConvertFrom-Json)
    $keys, $figures = $stored.ForEach($key), $stored.ForEach{ "$(& $key) $($_.Sequence) $($_.Bytes)" }
    $distinct = [Collections.Generic.HashSet[string]]::new([string[]] $keys).Count
    $mounts = @([IO.File]::ReadAllLines('/proc/self/mounts') -like '/dev/*')
    $faults = [ordered] @{
        'rows lost'        = $Emitted.ForEach{ "$(& $key) $($_.Sequence) $($_.Bytes)" }.Where{ $_ -notin $figures }
        'rows doubled'     = @('a row') * ($stored.Count - $distinct)
        'settings changed' = @(Get-CacheText ($Volume -replace '(?<=sd.)\d$|p\d$')).Where{ $_ -ne $Cache } +
            $Mount.Where{ $_ -cnotin $mounts }
        'mounts left'      = $mounts.Where{ $_ -cnotin $Mount }
        'processes left'   = @(Get-UserProcess).Where{ $_ -notin $FirstProcesses }
    }
    $now = Read-ColdVolume -Volume $Volume
    $faults['files changed'] = @($File.Keys).Where{ $now[$_] -cne $File[$_] }
    $faults['files left'] = @(
        @($now.Keys).Where{ -not $File.Contains($_) }
        foreach ($folder in '/run/ssdbench', '/var/tmp', '/var/lib/ssdbench/journals') {
            if ([IO.Directory]::Exists($folder)) { [IO.Directory]::GetFileSystemEntries($folder) }
        }
    )

    $Tally.Audits++
    $Tally.rows += $stored.Count
    $Tally['files compared'] += @($File.Values -ne '').Count
    $Tally['settings compared'] += 1 + $Mount.Count
    foreach ($name in $faults.Keys) { $Tally[$name] += $faults[$name].Count }
    Assert-Equal @($faults.Keys).Where{ $faults[$_] }.ForEach{ "${_}: $($faults[$_] -join '; ')." } ''
    Assert-Equal $distinct $Planned
    Assert-Equal $stored.Sequence (1..$Planned)
    Assert-Equal $stored.Where{ $_.Status -ne 'Ok' }.ForEach{ "$($_.Status): $($_.Note)" } ''
}

function Read-ColdVolume([string] $Volume) {
    # From the disk, not from memory. A volume that is not mounted is mounted read-only for this.
    $line = @(Get-MountLine $Volume)
    if ($line) {
        $folder = ($line[0] -split ' ')[1] -replace '\\040', ' '
        Invoke-Shell 'sync; find "$1" -type f -exec dd if={} iflag=nocache count=0 status=none ";"' $folder
        return Get-FileState $folder
    }
    Invoke-Shell 'mkdir -p /audit; type=$(blkid -p -o value -s TYPE "$1")
        mount -i -t "$(echo "$type" | sed s/ntfs/ntfs3/)" -o ro "$1" /audit' $Volume
    try { Get-FileState /audit }
    finally { Invoke-Shell 'umount /audit' }
}
