function Test-RunFolder {
    [OutputType([bool])]
    param([Parameter(Mandatory)][string] $Path)

    [IO.File]::Exists([IO.Path]::Combine($Path, 'run.json'))
}

function Read-RunInfo {
    # The run's run.json. docs/formats.md lists its keys.
    [OutputType([Collections.IDictionary])]
    param([Parameter(Mandatory)][string] $Path)

    $file = [IO.Path]::Combine($Path, 'run.json')
    if (-not [IO.File]::Exists($file)) {
        throw (New-ErrorRecord -Id NotARunFolder -Category ObjectNotFound -Target $Path `
                -Message "'$Path' holds no run.json." -Remedy 'Give the folder that was the -OutputPath of a run.')
    }
    $info = $reason = $null
    try { $info = [IO.File]::ReadAllText($file) | ConvertFrom-Json -AsHashtable -Depth 32 }
    catch { $reason = Get-ErrorText $_ }
    if ($info -isnot [Collections.IDictionary] -or $info['FormatVersion'] -isnot [long]) {
        throw (New-ErrorRecord -Id RunDamaged -Category InvalidData -Target $file `
                -Message "'$file' cannot be read: $($reason ?? 'it has no FormatVersion.')" -Remedy 'Restore it from a copy of the run.')
    }
    if ($info.FormatVersion -ne 1) {
        throw (New-ErrorRecord -Id RunTooNew -Category InvalidData -Target $file `
                -Message "'$file' has format version $($info.FormatVersion), and this SsdBench reads version 1." -Remedy 'Update SsdBench.')
    }
    $info
}

function Read-RunMeasurement {
    # The finished rows of a run, which may be partial or still going.
    [OutputType([SsdBench.Measurement[]])]
    param([Parameter(Mandatory)][string] $Path)

    $null = Read-RunInfo -Path $Path
    $file = [IO.Path]::Combine($Path, 'measurements.jsonl')
    if (-not [IO.File]::Exists($file)) { return }
    $content = [SsdBench.RecordLog]::ReadMeasurements($file, $Path)
    if ($content.DamagedLines.Count) {
        $lines = ($content.DamagedLines | Select-Object -First 10) -join ', '
        Write-Warning "'$file' has $($content.DamagedLines.Count) damaged line(s) that were left out: $lines. -Resume measures them again."
    }
    $content.Rows
}

function Read-RunSeries {
    # The curve of one row, or nothing if it has none.
    [OutputType([SsdBench.Sample[]])]
    param([Parameter(Mandatory)][SsdBench.Measurement] $Measurement)

    if (-not $Measurement.Source -or $null -eq $Measurement.Sequence) { return }
    $file = Get-SeriesPath -Path $Measurement.Source -Sequence $Measurement.Sequence
    if ([IO.File]::Exists($file)) { [SsdBench.RecordLog]::ReadSeries($file) }
}

function Get-SeriesPath {
    [OutputType([string])]
    param(
        [Parameter(Mandatory)][string] $Path,
        [Parameter(Mandatory)][int] $Sequence
    )

    [IO.Path]::Combine($Path, 'series', "$Sequence.json")
}
