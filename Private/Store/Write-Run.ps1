function Write-RunInfo {
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][string] $Path,
        [Parameter(Mandatory)][SsdBench.Runs.RunInfo] $Info
    )

    $null = [IO.Directory]::CreateDirectory([IO.Path]::Combine($Path, 'raw'))
    Write-AtomicFile -Path ([IO.Path]::Combine($Path, 'run.json')) -Text $Info.ToJson()
}

function Add-RunRecord {
    # Returns when the row is on disk. Its curve goes first, so that no stored row lacks one.
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][string] $Path,
        [Parameter(Mandatory)][SsdBench.EngineResult] $Result
    )

    $series = Get-SeriesPath -Path $Path -Sequence $Result.Measurement.Sequence
    # A killed run may have left the curve of another row under this number.
    if ($Result.Series.Count -or [IO.File]::Exists($series)) {
        $null = [IO.Directory]::CreateDirectory([IO.Path]::GetDirectoryName($series))
        Write-AtomicFile -Path $series -Text ([SsdBench.Store.RecordLog]::FormatSeries($Result.Series))
    }
    Invoke-FileRetry { [SsdBench.Store.RecordLog]::Append([IO.Path]::Combine($Path, 'measurements.jsonl'), $Result.Measurement) }
    $Result.Measurement.Source = $Path
}
