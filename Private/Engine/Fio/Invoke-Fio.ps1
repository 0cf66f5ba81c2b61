function Find-Fio {
    [OutputType([pscustomobject])]
    param()

    $path = Find-Tool fio
    $said = if ($path) { (Invoke-Tool -Path $path -ArgumentList '--version' -TimeoutSeconds 30).Output }
    $version = [regex]::Match("$said", 'fio-(\S+)').Groups[1].Value
    if (-not $version) {
        throw (New-ErrorRecord -Id EngineMissing -Category NotInstalled -Target fio `
                -Message "Block workloads need fio, $($path ? "and '$path' does not give a fio version." : 'which is not on PATH.')" `
                -Remedy 'Install it with: sudo apt-get install fio')
    }
    [pscustomobject] @{ Path = $path; Version = $version }
}

function Get-FioObstacle {
    [OutputType([string])]
    param([Parameter(Mandatory)][SsdBench.BlockShape] $Shape)

    if ($Shape.IoMode -eq 'Unbuffered' -and $Shape.BlockBytes % 512) { 'unbuffered I/O needs a block that is a multiple of 512 bytes.' }
}

function Invoke-Fio {
    [OutputType([SsdBench.EngineResult])]
    param([Parameter(Mandatory)][SsdBench.BlockJob] $Job)

    # fio takes a colon in a path for a separator, so it gets a plain name in its working directory.
    $ran = Invoke-Tool -Path $Job.ToolPath -ArgumentList (ConvertTo-FioArgument -Job $Job) -TimeoutSeconds $Job.TimeoutSeconds `
        -WorkingDirectory ([IO.Path]::GetDirectoryName($Job.Target)) -PidFile $Job.PidFile -OnTick $Job.OnTick -TimedSeconds $Job.TimedSeconds
    if ($Job.RawPath) { [IO.File]::WriteAllText("$($Job.RawPath).json", $ran.Output) }

    $row = if ($ran.Output.Contains('{')) { Read-FioResult -Text $ran.Output | Select-Object -First 1 }
    if ($ran.ExitCode -or -not $row -or $row.Status -ne 'Ok' -or -not $row.Bytes) {
        $said = "$($ran.Error) $($ran.Output -replace '(?s)\{.*') $($row ? $row.Note : '')".Trim() -replace '\s+', ' '
        throw (New-ErrorRecord -Id EngineFailed -Category InvalidResult -Target $Job.Target `
                -Message "fio ended with exit code $($ran.ExitCode) and no valid result: $said" `
                -Remedy 'Its output is in the raw folder of the run.')
    }
    $result = [SsdBench.EngineResult]::new($row)
    if ($Job.SampleMilliseconds) {
        $prefix = [IO.Path]::Combine($Job.ScratchFolder, 'fio')
        $result.Series.AddRange([SsdBench.Reader.Fio.FioLog]::Read($prefix, $Job.Shape.Threads, $Job.SampleMilliseconds, $row.Seconds))
        foreach ($log in [IO.Directory]::GetFiles($Job.ScratchFolder, 'fio_*.log')) { Remove-OwnItem -Path $log }
    }
    $result
}

function ConvertTo-FioArgument {
    # Sizes go in bytes: to fio, 1MB is 2^20 and 1MiB is 10^6.
    [OutputType([string])]
    param([Parameter(Mandatory)][SsdBench.BlockJob] $Job)

    $shape = $Job.Shape
    $direction = @{ 0 = 'read'; 100 = 'write' }[$shape.WritePercent] ?? 'rw'
    '--name=ssdbench', '--output-format=json', "--filename=$([IO.Path]::GetFileName($Job.Target))", '--allow_file_create=0'
    # Worker processes would outlive a killed fio; threads do not.
    '--thread', '--group_reporting', '--ioengine=libaio', '--fallocate=none', '--invalidate=0'
    # Buffered I/O is done while it is submitted, which fio's usual latency leaves out.
    '--lat_percentiles=1'
    "--rw=$($shape.IsRandom ? 'rand' : '')$direction", "--bs=$($shape.BlockBytes)"
    "--iodepth=$($shape.QueueDepth)", "--numjobs=$($shape.Threads)", "--randseed=$($Job.Seed)", "--runtime=$($Job.Seconds)"
    "--direct=$([int] ($shape.IoMode -eq 'Unbuffered'))"
    if ($shape.IoMode -eq 'WriteThrough') { '--sync=1' }
    if ($direction -eq 'rw') { "--rwmixwrite=$($shape.WritePercent)" }
    # Without this, fio's buffers compress to a sixth.
    if ($shape.WritePercent) { '--refill_buffers' }
    if (-not $Job.SinglePass) { '--time_based' }
    if ($Job.SampleMilliseconds) {
        $prefix = [IO.Path]::Combine($Job.ScratchFolder, 'fio')
        "--write_bw_log=$prefix", "--write_lat_log=$prefix"
        "--log_avg_msec=$($Job.SampleMilliseconds)", "--bwavgtime=$($Job.SampleMilliseconds)"
    }

    if ($shape.IsRandom -and -not $Job.SinglePass) {
        '--norandommap', "--size=$($Job.RegionBytes)"
    }
    else {
        $share = [long] ($Job.RegionBytes / $shape.Threads)
        "--size=$share", "--offset_increment=$share"
    }
}
