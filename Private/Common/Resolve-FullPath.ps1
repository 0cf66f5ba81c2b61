function Resolve-FullPath {
    # A path as the user typed it, taken literally and from PowerShell's current folder. It need not exist.
    [OutputType([string])]
    param([Parameter(Mandatory)][string] $Path)

    $paths, $provider, $drive = $ExecutionContext.SessionState.Path, $null, $null
    $colonInNames = [char] ':' -notin [IO.Path]::GetInvalidFileNameChars()
    try {
        try { $full = $paths.GetUnresolvedProviderPathFromPSPath($Path, [ref] $provider, [ref] $drive) }
        catch [Management.Automation.DriveNotFoundException], [Management.Automation.ProviderNotFoundException] {
            # To PowerShell, all before a colon is a drive. 'run 12:30' is a name, but E: and E:\runs do mean one.
            if ($Path -match '^[^:]+:([\\/]|$)' -or ($Path -match '^[a-z]:' -and -not $colonInNames)) { throw }
            $full = [IO.Path]::Combine($paths.GetUnresolvedProviderPathFromPSPath('.', [ref] $provider, [ref] $drive), $Path.Replace('\', '/'))
        }
        if ($provider.Name -eq 'FileSystem') { $full = [IO.Path]::TrimEndingDirectorySeparator([IO.Path]::GetFullPath($full)) }
    }
    catch { throw (New-PathError -Path $Path -Reason (Get-ErrorText $_)) }
    if ($provider.Name -ne 'FileSystem') {
        throw (New-ErrorRecord -Id NotAFilePath -Category InvalidArgument -Target $Path `
                -Message "'$Path' belongs to the $($provider.Name) provider." -Remedy 'Give the path of a file or folder.')
    }

    $names = $full.Substring([IO.Path]::GetPathRoot($full).Length)
    if ($names.Contains(':') -and -not $colonInNames) { throw (New-PathError -Path $Path -Reason 'A name cannot hold a colon on this system.') }
    if ($names -match '[^\\/]{256}') { throw (New-PathError -Path $Path -Reason 'A name in it is longer than 255 characters.') }
    $full
}

function New-PathError {
    [OutputType([Management.Automation.ErrorRecord])]
    param(
        [Parameter(Mandatory)][string] $Path,
        [Parameter(Mandatory)][string] $Reason
    )

    New-ErrorRecord -Id InvalidPath -Category InvalidArgument -Target $Path -Message "'$Path' is no usable path. $Reason" -Remedy 'Give another path.'
}
