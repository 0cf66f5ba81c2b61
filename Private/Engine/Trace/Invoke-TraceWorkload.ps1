function Invoke-TraceWorkload {
    # Replays a trace on the file runner, from a cold cache, on files of our own.
    [OutputType([SsdBench.EngineResult])]
    param(
        [Parameter(Mandatory)][SsdBench.Workload] $Workload,
        [Parameter(Mandatory)][SsdBench.Runs.TrialContext] $Context
    )

    $layout, $folder, $probe = [SsdBench.Traces.TraceLayout]::For($Workload), [IO.Path]::Combine($Context.Folder, 'trial'), $Context.Probe
    if (-not $layout.Steps.Count) { return New-UnsupportedResult -Reason 'Not even the first request of the trace fits in -Size.' }
    $writer = $layout.Writer($folder)
    $null = Invoke-FileJob -Probe $probe -Worker $writer
    $probe.Flush([string[]] @())
    $probe.DropCache($writer.WrittenPaths)

    $row = (Invoke-FileJob -Probe $probe -Worker $layout.Player($folder) -LimitSeconds $Workload.DurationSeconds).ToMeasurement()
    $row.FilesPerSecond = $null
    if ($Workload.Model) { $row.AddNote('A synthetic trace: generated, not recorded.') }
    elseif ($layout.IsCut) {
        $row.AddNote("Only the first $($layout.Steps.Count) requests fit in $([SsdBench.Units]::Bytes($Workload.SizeBytes)).")
    }
    [SsdBench.EngineResult]::new($row)
}
