function Get-ExistingAncestor {
    # The path itself if it is a folder, or else the nearest folder above it that exists.
    [OutputType([string])]
    param([Parameter(Mandatory)][string] $Path)

    $folder = $Path
    while (-not [IO.Directory]::Exists($folder) -and [IO.Path]::GetDirectoryName($folder)) { $folder = [IO.Path]::GetDirectoryName($folder) }
    $folder
}

function Assert-WritableFolder {
    # Checks that a folder exists or can be made, and takes a file. Nothing is left behind, and -WhatIf writes nothing.
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][string] $Path,
        [Parameter(Mandatory)][string] $Id,
        [Parameter(Mandatory)][string] $Remedy
    )

    $existing = Get-ExistingAncestor -Path $Path
    try {
        $next = [IO.Path]::Combine($existing, [IO.Path]::GetRelativePath($existing, $Path).Split([IO.Path]::DirectorySeparatorChar)[0])
        if ([IO.File]::Exists($next)) { throw "'$next' is a file." }
        if ($WhatIfPreference) { return }
        [IO.File]::Create([IO.Path]::Combine($existing, [IO.Path]::GetRandomFileName()), 1, 'DeleteOnClose').Dispose()
    }
    catch {
        throw (New-WriteError -Id $Id -Path $Path -Cause $_ -Remedy $Remedy)
    }
}

function New-WriteError {
    # The error for a file or folder that could not be made.
    [OutputType([Management.Automation.ErrorRecord])]
    param(
        [Parameter(Mandatory)][string] $Id,
        [Parameter(Mandatory)][string] $Path,
        [Parameter(Mandatory)][Management.Automation.ErrorRecord] $Cause,
        [Parameter(Mandatory)][string] $Remedy
    )

    if ($Cause.Exception.GetBaseException() -is [IO.FileNotFoundException]) {
        $Remedy = 'On Windows, that is how Controlled folder access refuses: use a folder that it does not protect, ' +
        'or allow pwsh.exe under Ransomware protection in Windows Security.'
    }
    New-ErrorRecord -Id $Id -Category WriteError -Target $Path -Message "'$Path' cannot be written: $(Get-ErrorText $Cause)" -Remedy $Remedy
}
