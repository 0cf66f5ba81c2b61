function Invoke-FileWorkload {
    [OutputType([SsdBench.EngineResult])]
    param(
        [Parameter(Mandatory)][SsdBench.Workload] $Workload,
        [Parameter(Mandatory)][SsdBench.Runs.TrialContext] $Context
    )

    $row = if ($Workload.Operation -eq 'CopyIn') { Measure-FileCopy -Workload $Workload -Context $Context }
    else { Measure-FileAccess -Workload $Workload -Context $Context }
    [SsdBench.EngineResult]::new($row)
}

function Measure-FileAccess {
    [OutputType([SsdBench.Measurement])]
    param(
        [Parameter(Mandatory)][SsdBench.Workload] $Workload,
        [Parameter(Mandatory)][SsdBench.Runs.TrialContext] $Context
    )

    $probe, $operation = $Context.Probe, $Workload.Operation
    $source = $target = $null
    $workers = @()
    if ($operation -ne 'Write') {
        $source = Get-FileFixture -Workload $Workload -Context $Context
        $workers += [SsdBench.Files.FileWorker]::For($source, 'Read', $Workload.BlockBytes)
    }
    if ($operation -ne 'Read') {
        $target = New-FileSet -Workload $Workload -Folder ([IO.Path]::Combine($Context.Folder, 'trial'))
        # Random writes into a new file would time how the file system fills the gaps.
        if ($operation -eq 'MixedRandom') { Write-FileSet -Set $target -Probe $probe }
        $writers = [SsdBench.Files.FileWorker]::For($target, ($operation -eq 'MixedRandom' ? 'Overwrite' : 'Create'), $Workload.BlockBytes)
        foreach ($writer in $writers) { $writer.FlushEachWrite = $Workload.FlushEachWrite }
        $workers += $writers
    }
    if ($operation -eq 'MixedRandom') { for ($i = 0; $i -lt $workers.Count; $i++) { $workers[$i].Shuffle($Context.Seed -bxor $i) } }

    $sets = @($source, $target).Where{ $_ }
    $probe.Flush([string[]] @())
    foreach ($set in $sets) { $probe.DropCache($set.WrittenPaths) }
    $freeBefore = $Context.FreeBytes()
    $row = (Invoke-FileJob -Probe $probe -Worker $workers -LimitSeconds $Workload.DurationSeconds).ToMeasurement()
    $row.BlockBytes = [Math]::Min([long] $Workload.BlockBytes, [long] ($Workload.SizeBytes / $Workload.Files))
    $taken = $freeBefore - $Context.FreeBytes()
    if ($operation -eq 'Write' -and $taken -gt 0) { $row.AllocatedBytes = $taken }

    # What was read is checked as the timed pass left it in memory; what was written, as the drive gives it back.
    if ($target) { $probe.DropCache($target.WrittenPaths) }
    foreach ($set in $sets) { $null = Invoke-FileJob -Probe $probe -Worker ([SsdBench.Files.VerifyWorker]::For($set)) }
    $row
}

function Measure-FileCopy {
    [OutputType([SsdBench.Measurement])]
    param(
        [Parameter(Mandatory)][SsdBench.Workload] $Workload,
        [Parameter(Mandatory)][SsdBench.Runs.TrialContext] $Context
    )

    $from = [IO.Path]::Combine($Context.ScratchFolder, 'trial')
    $source = New-FileSet -Workload $Workload -Folder $from
    $scratchProbe = $Context.OpenScratchProbe()
    try {
        Write-FileSet -Set $source -Probe $scratchProbe
        # This leaves the source in memory, as far as it fits, so that its disk does not set the pace.
        $readers = [SsdBench.Files.FileWorker]::For($source, 'Read', 1MB)
        $sourceMBps = (Invoke-FileJob -Probe $scratchProbe -Worker $readers).ToMeasurement().MBps
    }
    finally {
        $scratchProbe.Dispose()
    }

    $workers = [SsdBench.Files.CopyWorker]::For($source, $from, [IO.Path]::Combine($Context.Folder, 'trial'))
    $Context.Probe.Flush([string[]] @())
    $row = (Invoke-FileJob -Probe $Context.Probe -Worker $workers -LimitSeconds $Workload.DurationSeconds).ToMeasurement()
    $row.SourceMBps = $sourceMBps
    foreach ($worker in $workers) { $Context.Probe.DropCache($worker.WrittenPaths) }
    $null = Invoke-FileJob -Probe $Context.Probe -Worker $workers.ForEach{ $_.Verifier() }
    $row
}

function Get-FileFixture {
    # The files that a workload reads. They are written once for each format, and shared by workloads that read the like.
    [OutputType([SsdBench.Files.FileSet])]
    param(
        [Parameter(Mandatory)][SsdBench.Workload] $Workload,
        [Parameter(Mandatory)][SsdBench.Runs.TrialContext] $Context
    )

    $key = "read-$($Workload.SizeBytes)-$($Workload.Files)-$($Workload.Streams)"
    if (-not $Context.Fixtures[$key]) {
        $folder = [IO.Path]::Combine($Context.Folder, $key)
        Remove-OwnItem -Path $folder
        $set = New-FileSet -Workload $Workload -Folder $folder
        Write-FileSet -Set $set -Probe $Context.Probe
        $Context.Fixtures[$key] = $set
    }
    $Context.Fixtures[$key]
}

function New-FileSet {
    [OutputType([SsdBench.Files.FileSet])]
    param(
        [Parameter(Mandatory)][SsdBench.Workload] $Workload,
        [Parameter(Mandatory)][string] $Folder
    )

    $each = $Workload.FileBytes ? $Workload.FileBytes : [long] [Math]::Floor($Workload.SizeBytes / $Workload.Files)
    $set = [SsdBench.Files.FileSet]::Uniform($Folder, $Workload.Files, $each, [Math]::Min([long] $Workload.Streams, $Workload.Files))
    $set.CreateFolders()
    $set
}
