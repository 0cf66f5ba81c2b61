function Test-RunFolder {
    [OutputType([bool])]
    param([Parameter(Mandatory)][string] $Path)

    [IO.File]::Exists([IO.Path]::Combine($Path, 'run.json'))
}

function Read-RunFile {
    # The run's run.json, which may have a Fault.
    [OutputType([SsdBench.Store.RunFile])]
    param([Parameter(Mandatory)][string] $Path)

    if (-not (Test-RunFolder -Path $Path)) {
        throw (New-ErrorRecord -Id NotARunFolder -Category ObjectNotFound -Target $Path `
                -Message "'$Path' holds no run.json." -Remedy 'Give the folder that was the -OutputPath of a run.')
    }
    $file = [IO.Path]::Combine($Path, 'run.json')
    $stored = [SsdBench.Store.RunFile]::Read($file)
    if ($stored.FormatVersion -gt 1) {
        throw (New-ErrorRecord -Id RunTooNew -Category InvalidData -Target $file `
                -Message "'$file' has format version $($stored.FormatVersion), and this SsdBench reads version 1." -Remedy 'Update SsdBench.')
    }
    $stored
}

function New-DamagedRunError {
    [OutputType([Management.Automation.ErrorRecord])]
    param(
        [Parameter(Mandatory)][string] $File,
        [Parameter(Mandatory)][string] $Reason,
        [string] $Remedy = 'Restore it from a copy of the run. Import-SsdResult still reads any rows beside it.'
    )

    New-ErrorRecord -Id RunDamaged -Category InvalidData -Target $File -Message "'$File' cannot be read: $Reason" -Remedy $Remedy
}

function Read-RunInfo {
    # A run.json that a resume can rely on.
    [OutputType([SsdBench.Runs.RunInfo])]
    param([Parameter(Mandatory)][string] $Path)

    $stored = Read-RunFile -Path $Path
    if ($stored.Fault) { throw (New-DamagedRunError -File ([IO.Path]::Combine($Path, 'run.json')) -Reason $stored.Fault) }
    $stored.Info
}

function Read-RunTable {
    # For a report, which shows what there is: keys may be missing or have other types.
    [OutputType([Collections.IDictionary])]
    param([Parameter(Mandatory)][string] $Path)

    $file, $stored = [IO.Path]::Combine($Path, 'run.json'), (Read-RunFile -Path $Path)
    if (-not $stored.Text) { throw (New-DamagedRunError -File $file -Reason $stored.Fault) }
    try { ConvertFrom-Json -InputObject $stored.Text -AsHashtable -Depth 32 }
    catch { throw (New-DamagedRunError -File $file -Reason (Get-ErrorText $_)) }
}

function Read-RunMeasurement {
    # The finished rows of a run, which may be partial or still going. They outlive a damaged or missing run.json.
    [OutputType([SsdBench.Measurement[]])]
    param(
        [Parameter(Mandatory)][string] $Path,
        # Also rows that lack the scenario, round or sequence number that a resume needs.
        [switch] $Unchecked
    )

    $file, $fault = [IO.Path]::Combine($Path, 'measurements.jsonl'), ((Test-RunFolder -Path $Path) ? (Read-RunFile -Path $Path).Fault : 'it is missing.')
    if ($fault) {
        $problem = New-DamagedRunError -File ([IO.Path]::Combine($Path, 'run.json')) -Reason $fault -Remedy 'To resume the run, restore it from a copy.'
        if (-not [IO.File]::Exists($file)) { throw $problem }
        Write-Warning "$problem Its rows are read without it."
    }
    if (-not [IO.File]::Exists($file)) { return }
    try { $content = [SsdBench.Store.RecordLog]::ReadMeasurements($file, $Path, -not $Unchecked) }
    catch [SsdBench.Input.UnreadableInputException] {
        throw (New-ErrorRecord -Id RunTooLarge -Category LimitsExceeded -Target $file `
                -Message "'$file' cannot be read: $(Get-ErrorText $_)" -Remedy $_.Exception.GetBaseException().Remedy)
    }
    catch [IO.IOException], [UnauthorizedAccessException] {
        throw (New-DamagedRunError -File $file -Reason (Get-ErrorText $_) -Remedy 'Check that you may read it, and that no program has locked it.')
    }
    if ($content.DamagedLines.Count) {
        $lines = ($content.DamagedLines | Select-Object -First 10) -join ', '
        Write-Warning "'$file' has $($content.DamagedLines.Count) damaged line(s) that were left out: $lines. -Resume measures them again."
    }
    $content.Rows
}

function Get-SeriesPath {
    [OutputType([string])]
    param(
        [Parameter(Mandatory)][string] $Path,
        [Parameter(Mandatory)][int] $Sequence
    )

    [IO.Path]::Combine($Path, 'series', "$Sequence.json")
}
