function Invoke-FileJob {
    # Runs workers to their end, flush included. Ctrl+C stops them, and no file stays open.
    [OutputType([SsdBench.Files.TimedJob])]
    param(
        [Parameter(Mandatory)][SsdBench.IVolumeProbe] $Probe,
        [Parameter(Mandatory)][SsdBench.Files.Worker[]] $Worker,
        [double] $LimitSeconds,
        [scriptblock] $OnTick
    )

    $job = [SsdBench.Files.TimedJob]::new($Probe, $Worker, $LimitSeconds)
    try {
        $job.Start()
        while (-not $job.Wait(500)) { if ($OnTick) { & $OnTick } }
    }
    finally {
        $job.Stop()
    }
    if ($job.Failure) {
        throw (New-ErrorRecord -Id FileWorkloadFailed -Category WriteError -Message "$($job.Failure.TrimEnd('.'))." `
                -Remedy 'Check the free space on the drive, and its connection.')
    }
    $job
}

function Write-FileSet {
    # Writes and flushes files that are not themselves the measurement.
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][SsdBench.Files.FileSet] $Set,
        [Parameter(Mandatory)][SsdBench.IVolumeProbe] $Probe
    )

    $null = Invoke-FileJob -Probe $Probe -Worker ([SsdBench.Files.FileWorker]::For($Set, 'Create', 1MB))
}

function Write-Ballast {
    # Fills a folder with this many bytes of real data, in files small enough for FAT32.
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][string] $Folder,
        [Parameter(Mandatory)][long] $Bytes,
        [Parameter(Mandatory)][SsdBench.IVolumeProbe] $Probe
    )

    $count = [long] [Math]::Ceiling($Bytes / 2GB)
    $set = [SsdBench.Files.FileSet]::Uniform($Folder, $count, [Math]::Floor($Bytes / $count), 1)
    $set.CreateFolders()
    Write-FileSet -Set $set -Probe $Probe
    $Probe.DropCache($set.WrittenPaths)
}
