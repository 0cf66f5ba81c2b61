function Remove-Folder {
    # Deletes a folder of ours with all in it, if it is there. Links are removed, not followed.
    [OutputType([void])]
    param([Parameter(Mandatory)][string] $Path)

    Invoke-FileRetry { if ([IO.Directory]::Exists($Path)) { [IO.Directory]::Delete($Path, $true) } }
}
