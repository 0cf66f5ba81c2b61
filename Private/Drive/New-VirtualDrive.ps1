function New-VirtualDrive {
    # Makes and attaches an image. Until the journal lets go of its entry, an error or a kill removes it again.
    [OutputType([SsdBench.Drive])]
    param(
        [Parameter(Mandatory)][SsdBench.Runs.Journal] $Journal,
        [Parameter(Mandatory)][string] $Path,
        [Parameter(Mandatory)][long] $SizeBytes,
        # The mark of the test folder that holds the image, if one does.
        [string] $Mark
    )

    Assert-ImageFit -Path $Path -SizeBytes $SizeBytes
    Add-JournalEntry -Journal $Journal -Entry @{ Kind = 'Image'; Path = $Path; Mark = $Mark }
    (Get-Platform).NewVirtualDrive($Path, $SizeBytes)
}

function New-LastingVirtualDrive {
    # A formatted virtual drive that stays until the user removes it.
    [OutputType([SsdBench.Drive])]
    param(
        [Parameter(Mandatory)][string] $Path,
        [Parameter(Mandatory)][long] $SizeBytes,
        [Parameter(Mandatory)][string] $FileSystem
    )

    $null = [IO.Directory]::CreateDirectory([IO.Path]::GetDirectoryName($Path))
    $made = @{ Journal = $null; Drive = $null }
    Invoke-WithUndo -Change {
        $made.Journal = New-Journal -StateFolder (Get-StateFolder) -Header @{ RunPath = $Path }
        $blank = New-VirtualDrive -Journal $made.Journal -Path $Path -SizeBytes $SizeBytes
        $made.Drive = Use-DriveSession -For @{ Drive = $blank; Disposable = $true } -Keep -Work {
            Format-DriveVolume -Session $args[0] -FileSystem $FileSystem -EraseDriveId $blank.Id -Label SSDBENCH
            $args[0].Drive
        }
        Register-VirtualDrive -Drive $made.Drive
        $made.Journal.Data.Entries = @()
    } -Undo {
        if ($made.Journal) { Undo-Journal -Journal $made.Journal | Write-RestorationWarning }
    } -Release {
        if ($made.Journal) { Close-Journal -Journal $made.Journal }
    }
    $made.Drive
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
    $free = (Get-Platform).GetPathVolume($folder).FreeBytes
    if ($null -ne $free -and $SizeBytes + 256MB -gt $free) {
        throw (New-ErrorRecord -Id SizeDoesNotFit -Category LimitsExceeded -Target $Path `
                -Message "A virtual drive of $([SsdBench.Units]::Bytes($SizeBytes)) does not fit in '$folder', with $([SsdBench.Units]::Bytes($free)) free." `
                -Remedy 'Give a smaller -Size.')
    }
}
