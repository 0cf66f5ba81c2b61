function Resolve-FullPath {
    # A path as the user typed it, taken literally and from PowerShell's current folder. It need not exist.
    [OutputType([string])]
    param([Parameter(Mandatory)][string] $Path)

    $provider = $drive = $null
    $full = $ExecutionContext.SessionState.Path.GetUnresolvedProviderPathFromPSPath($Path, [ref] $provider, [ref] $drive)
    if ($provider.Name -ne 'FileSystem') {
        throw (New-ErrorRecord -Id NotAFilePath -Category InvalidArgument -Target $Path `
                -Message "'$Path' belongs to the $($provider.Name) provider." -Remedy 'Give the path of a file or folder.')
    }
    [IO.Path]::TrimEndingDirectorySeparator([IO.Path]::GetFullPath($full))
}
