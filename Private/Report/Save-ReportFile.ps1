function Resolve-ReportPath {
    # The full path of a report that may be written there. Checked before the work starts.
    [OutputType([string])]
    param(
        [Parameter(Mandatory)][string] $Path,
        [Parameter(Mandatory)][string[]] $Extension,
        [switch] $Force
    )

    $full = Resolve-FullPath $Path
    if ([IO.Directory]::Exists($full)) {
        throw (New-ErrorRecord -Id ReportPathIsFolder -Category InvalidArgument -Target $full -Message "'$full' is a folder." `
                -Remedy "Give the path of a file, such as '$([IO.Path]::Combine($full, "report$($Extension[0])"))'.")
    }
    if ([IO.Path]::GetExtension($full) -notin $Extension) {
        throw (New-ErrorRecord -Id ReportExtension -Category InvalidArgument -Target $full `
                -Message "'$full' does not end in $($Extension[0]), so other programs would not open it." `
                -Remedy "Use '$([IO.Path]::ChangeExtension($full, $Extension[0]))'.")
    }
    if (-not $Force -and [IO.File]::Exists($full)) {
        throw (New-ErrorRecord -Id ReportExists -Category ResourceExists -Target $full -Message "'$full' exists already." `
                -Remedy 'Use -Force to replace it, or give another path.')
    }
    $full
}

function Save-ReportFile {
    # Has Write fill a new file beside the target and then moves that into place, so that the target is never half written.
    # Returns where the report is: a target that cannot be replaced, as when it is open in Excel, gets a neighbour.
    [OutputType([string])]
    param(
        [Parameter(Mandatory)][string] $Path,
        [Parameter(Mandatory)][scriptblock] $Write,
        [switch] $Force
    )

    $folder = [IO.Path]::GetDirectoryName($Path)
    $draft = Get-DraftPath -Folder $folder
    try {
        $null = [IO.Directory]::CreateDirectory($folder)
        $stream = [IO.File]::Open($draft, 'CreateNew')
        try {
            $null = & $Write $stream
            $stream.Flush($true)
        }
        finally { $stream.Dispose() }
        Move-ReportFile -Draft $draft -Path $Path -Force:$Force
    }
    catch [IO.IOException], [UnauthorizedAccessException] {
        throw (New-WriteError -Id ReportNotWritten -Path $Path -Cause $_ -Remedy 'Give a path in a folder that you can write to and that has room.')
    }
    finally {
        Remove-OwnItem -Path $draft
    }
}

function Move-ReportFile {
    [OutputType([string])]
    param(
        [Parameter(Mandatory)][string] $Draft,
        [Parameter(Mandatory)][string] $Path,
        [switch] $Force
    )

    try {
        # On Linux a move would also replace a file that is read-only or locked. Opening it asks what Windows asks.
        if ($Force -and [IO.File]::Exists($Path)) { [IO.File]::Open($Path, 'Open', 'ReadWrite', 'None').Dispose() }
        Invoke-FileRetry { [IO.File]::Move($Draft, $Path, $Force) }
        return $Path
    }
    catch [IO.IOException], [UnauthorizedAccessException] {
        if (-not [IO.Path]::Exists($Path)) { throw }
        $reason = Get-ErrorText $_
    }

    $extension = [IO.Path]::GetExtension($Path)
    $number = 1
    do { $beside = "$($Path.Substring(0, $Path.Length - $extension.Length))-$((++$number))$extension" } while ([IO.Path]::Exists($beside))
    Invoke-FileRetry { [IO.File]::Move($Draft, $beside) }
    Write-Warning "The report was saved as '$beside', because '$Path' could not be replaced: $reason"
    $beside
}
