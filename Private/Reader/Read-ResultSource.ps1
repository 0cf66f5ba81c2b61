function Read-ResultSource {
    # Emits the labelled rows of one run or file, or writes an error that says why there are none.
    [OutputType([SsdBench.Measurement])]
    param(
        [Parameter(Mandatory)][hashtable] $Import,
        [Parameter(Mandatory)][SsdBench.Reader.ResultSource] $Source
    )

    # A source that is named twice is read once, or its rows would pass for a second sample.
    $path = $Source.Path
    if (-not $Import.Seen.Add($path)) { return }
    try { $read = $Source.IsRun ? @(Read-RunMeasurement -Path $path -Unchecked) : $Source.ReadFile($Import.Options) }
    catch {
        # A run's errors name it already.
        $problem = $Source.IsRun ? $_ : (New-ErrorRecord -Id ReaderFailed -Category InvalidData -Target $path `
                -Message "'$path' cannot be read: $(Get-ErrorText $_)" -Remedy 'Save the result again. If that does not help, report it with the file.')
        return Write-CmdletError -Cmdlet $Import.Cmdlet -ErrorRecord $problem
    }
    if (-not $Source.IsRun -and ($read.Fault -or -not $read.Rows.Count)) {
        $id = $read.IsRecognized ? 'ResultUnreadable' : 'NotAResult'
        $problem = New-UnreadableInputError -Id $id -Subject "'$path'" -Exception ($read.Fault ?? $read.Explain()) -Target $path
        $Source.IsSkipped = $Source.IsOptional -and -not $read.IsRecognized
        if ($Source.IsSkipped) { Write-Verbose "Passed over: $problem" } else { Write-CmdletError -Cmdlet $Import.Cmdlet -ErrorRecord $problem }
        return
    }

    [SsdBench.Measurement[]] $rows, $warnings = $Source.IsRun ? ($read, @()) : ($read.Rows, $read.Warnings)
    foreach ($warning in $warnings + $Source.Labels.Apply($rows, $path)) { Write-Warning "'$path': $warning" }
    [SsdBench.Reader.ExtraColumns]::AddProperties($rows)
    foreach ($pull in [SsdBench.Unplug.PullCheck]::Among($rows)) { $pull.PSObject.TypeNames.Insert(0, 'SsdBench.Pull') }
    $rows
}
