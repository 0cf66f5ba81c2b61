function New-VirtualDrive {
    # Makes and attaches an image. Until the journal lets go of its entry, an error or a kill removes it again.
    [OutputType([SsdBench.Drive])]
    param(
        [Parameter(Mandatory)][hashtable] $Journal,
        [Parameter(Mandatory)][string] $Path,
        [Parameter(Mandatory)][long] $SizeBytes
    )

    Assert-ImageFit -Path $Path -SizeBytes $SizeBytes
    Add-JournalEntry -Journal $Journal -Entry @{ Kind = 'Image'; Path = $Path }
    & (Get-Platform).NewVirtualDrive -Path $Path -SizeBytes $SizeBytes
}

function Assert-ImageFit {
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][string] $Path,
        [Parameter(Mandatory)][long] $SizeBytes
    )

    if ([IO.Path]::Exists($Path)) {
        throw (New-ErrorRecord -Id ImageExists -Category ResourceExists -Target $Path `
                -Message "'$Path' exists already, and is never overwritten." -Remedy 'Give -Path a new file name.')
    }
    $folder = Get-ExistingAncestor -Path $Path
    $free = (& (Get-Platform).GetPathVolume -Path $folder).FreeBytes
    if ($null -ne $free -and $SizeBytes + 256MB -gt $free) {
        throw (New-ErrorRecord -Id SizeDoesNotFit -Category LimitsExceeded -Target $Path `
                -Message "A virtual drive of $([SsdBench.Units]::Bytes($SizeBytes)) does not fit in '$folder', with $([SsdBench.Units]::Bytes($free)) free." `
                -Remedy 'Give a smaller -Size.')
    }
}

function Register-VirtualDrive {
    # Only images that SsdBench made are listed by default, and only those may it delete.
    [OutputType([void])]
    param([Parameter(Mandatory)][string] $Path)

    $file = Get-VirtualDriveMark -Path $Path
    $null = [IO.Directory]::CreateDirectory([IO.Path]::GetDirectoryName($file))
    [IO.File]::WriteAllText($file, $Path)
}

function Unregister-VirtualDrive {
    [OutputType([void])]
    param([Parameter(Mandatory)][string] $Path)

    $file = Get-VirtualDriveMark -Path $Path
    if ([IO.File]::Exists($file)) { [IO.File]::Delete($file) }
}

function Test-OwnVirtualDrive {
    [OutputType([bool])]
    param([Parameter(Mandatory)][SsdBench.Drive] $Drive)

    $Drive.ImagePath -and [IO.File]::Exists((Get-VirtualDriveMark -Path $Drive.ImagePath))
}

function Get-VirtualDriveMark {
    [OutputType([string])]
    param([Parameter(Mandatory)][string] $Path)

    [IO.Path]::Combine((Get-StateFolder), 'images', [SsdBench.Drive]::MakeId($Path))
}
