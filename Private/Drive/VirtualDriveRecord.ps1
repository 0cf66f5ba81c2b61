function Register-VirtualDrive {
    # Only images that SsdBench made are listed by default, and only those may it delete. The record also keeps the drive's first state.
    [OutputType([void])]
    param([Parameter(Mandatory)][SsdBench.Drive] $Drive)

    $file = Get-VirtualDriveRecordPath -Path $Drive.ImagePath
    $record = @{ Path = $Drive.ImagePath; Mark = Get-OwnerMark -Path $Drive.ImagePath; State = (Get-Platform).GetDriveState($Drive) }
    $null = [IO.Directory]::CreateDirectory([IO.Path]::GetDirectoryName($file))
    [IO.File]::WriteAllText($file, (ConvertTo-Json -InputObject $record -Depth 16))
}

function Read-VirtualDriveRecord {
    # The Mark and first State of an image, or nothing if it has no record. An older record holds only the path, and gives neither.
    [OutputType([Collections.IDictionary])]
    param([Parameter(Mandatory)][string] $Path)

    $file = Get-VirtualDriveRecordPath -Path $Path
    if (-not [IO.File]::Exists($file)) { return }
    $text = [IO.File]::ReadAllText($file)
    if ($text -eq $Path) { return @{ Path = $Path } }
    try { ConvertFrom-Json -InputObject $text -AsHashtable -Depth 32 | Where-Object { $_ -is [Collections.IDictionary] } }
    catch { Write-Verbose "'$file' is damaged: $(Get-ErrorText $_)" }
}

function Test-OwnVirtualDrive {
    # The mark tells our image from another file that has since taken its name.
    [OutputType([bool])]
    param([Parameter(Mandatory)][SsdBench.Drive] $Drive)

    $record = if ($Drive.ImagePath) { Read-VirtualDriveRecord -Path $Drive.ImagePath }
    $record -and $record['Mark'] -cin $null, (Get-OwnerMark -Path $Drive.ImagePath)
}

function Get-VirtualDriveRecordPath {
    [OutputType([string])]
    param([Parameter(Mandatory)][string] $Path)

    [IO.Path]::Combine((Get-StateFolder), 'images', [SsdBench.Drive]::MakeId($Path))
}
