function Test-BlockWorkload {
    [OutputType([hashtable])]
    param(
        [Parameter(Mandatory)][SsdBench.Workload] $Workload,
        [Parameter(Mandatory)][hashtable] $BlockEngine
    )

    if (-not $BlockEngine['Tool']) { $BlockEngine.Tool = & $BlockEngine.Find }
    $reason = & $BlockEngine.Test -Shape $Workload.Shape
    if ($reason) {
        throw (New-ErrorRecord -Id WorkloadNotSupported -Category InvalidArgument -Target $Workload.Name `
                -Message "$($BlockEngine.Name) cannot run $($Workload.Name): $reason" -Remedy 'Change the workload or leave it out.')
    }
    @{ $BlockEngine.Name = "$($BlockEngine.Tool.Version)" }
}

function Invoke-BlockWorkload {
    [OutputType([SsdBench.EngineResult])]
    param(
        [Parameter(Mandatory)][SsdBench.Workload] $Workload,
        [Parameter(Mandatory)][hashtable] $Context
    )

    $shape, $engine = $Workload.Shape, $Context.BlockEngine
    $unbuffered = $shape.IoMode -eq 'Unbuffered'
    $job = New-BlockJob -Workload $Workload -Context $Context
    $files = [string[]] $job.Target

    # The warm-up is a start of its own, so that the counters cover just the bytes that the figure is made of.
    if ($unbuffered -and $Workload.WarmupSeconds) {
        $job.Seconds, $job.Seed = $Workload.WarmupSeconds, ($Context.Seed -bxor 1)
        $null = & $engine.Run -Job $job
    }
    $Context.Probe.Flush($files)
    $Context.Probe.DropCache($files)

    $job.Seconds, $job.Seed, $job.RawPath = $Workload.DurationSeconds, $Context.Seed, $Context.RawPath
    $seen = [SsdBench.Observation]::Begin($Context.Probe)
    $result = & $engine.Run -Job $job
    $seen.MarkReturn($Context.Probe)
    if (-not $unbuffered -and $shape.WritePercent) { $seen.Flush($Context.Probe, $files) }

    $row = $result.Measurement
    $row.Engine, $row.IoMode = $engine.Name, $shape.IoMode
    $row.BlockBytes, $row.QueueDepth, $row.Threads = $shape.BlockBytes, $shape.QueueDepth, $shape.Threads
    $written = $row.MBps ? [long] ($row.Bytes * $row.WriteMBps / $row.MBps) : 0
    $distinct = $shape.IoMode -eq 'Buffered' ? [Math]::Min([long] $written, [long] ($job.RegionBytes / ($shape.IsRandom ? 2 : 1))) : $written
    $seen.Judge($row, $row.Bytes - $written, $written, $distinct)
    $result
}

function New-BlockJob {
    [OutputType([SsdBench.BlockJob])]
    param(
        [Parameter(Mandatory)][SsdBench.Workload] $Workload,
        [Parameter(Mandatory)][hashtable] $Context
    )

    $shape = $Workload.Shape
    $grace = $env:SSDBENCH_GRACE_SECONDS ? [double] $env:SSDBENCH_GRACE_SECONDS : 120
    [SsdBench.BlockJob] @{
        ToolPath       = $Context.BlockEngine.Tool.Path
        Shape          = $shape
        Target         = Get-BlockTarget -SizeBytes $Workload.SizeBytes -Context $Context
        RegionBytes    = $Workload.SizeBytes - $Workload.SizeBytes % ($shape.BlockBytes * $shape.Threads)
        SinglePass     = $shape.IoMode -eq 'Buffered' -or ($shape.IoMode -eq 'WriteThrough' -and $shape.WritePercent -lt 100)
        ScratchFolder  = $Context.Scratch
        PidFile        = $Context.PidFile
        TimeoutSeconds = $Workload.DurationSeconds + $grace
    }
}

function Get-BlockTarget {
    # The file that all block workloads share, with real data in at least this much of it: unwritten blocks are read from no drive.
    [OutputType([string])]
    param(
        [Parameter(Mandatory)][long] $SizeBytes,
        [Parameter(Mandatory)][hashtable] $Context
    )

    $path = $Context.Device ?? [IO.Path]::Combine($Context.Folder, 'block.bin')
    if ($Context.Fixtures['block'] -ge $SizeBytes) { return $path }

    $Context.Fixtures.Remove('block')
    if (-not $Context.Device) { [IO.File]::Delete($path) }
    $writers = [SsdBench.Files.FileWorker]::For([SsdBench.Files.FileSet]::One($path, $SizeBytes), ($Context.Device ? 'Overwrite' : 'Create'), 1MB)
    $null = Invoke-FileJob -Probe $Context.Probe -Worker $writers
    $Context.Fixtures['block'] = $SizeBytes
    $path
}
