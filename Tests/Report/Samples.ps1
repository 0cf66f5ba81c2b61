# Made-up measurements for the report tests. They are seeded, and describe no drive.

function New-Row([hashtable] $Property = @{}) {
    $row = @{ DriveName = 'Sample drive'; Workload = 'file-write-1'; MBps = 100 }
    foreach ($name in $Property.Keys) { $row[$name] = $Property[$name] }
    [SsdBench.Measurement] $row
}

# Two policies on two file systems: a large write, small files and a block read.
function New-Study([int] $Rounds = 5, [hashtable] $Property = @{}) {
    $random = [Random]::new(1)
    $sequence = 0
    foreach ($round in 1..$Rounds) {
        foreach ($fileSystem in 'NTFS', 'exFAT') {
            foreach ($policy in 'QuickRemoval', 'BetterPerformance') {
                $isCached = $policy -eq 'BetterPerformance'
                foreach ($workload in 'file-write-1', 'small-files-write', 'random-read-4k-q1t1') {
                    $noise = 0.97 + 0.06 * $random.NextDouble()
                    $row = @{
                        RunId = 'sample'; Sequence = ++$sequence; StartTime = [datetime]::new(2026, 3, 4, 5, 6, 7, [DateTimeKind]::Utc); ComputerName = 'bench'
                        DriveId = 'a1b2c3d4'; Scenario = "$fileSystem, $policy"; Link = 'UsbGen2'; FileSystem = $fileSystem; RemovalPolicy = $policy
                        WriteCache = $isCached ? 'On' : 'Off'; BufferFlush = 'On'; Workload = $workload; Round = $round
                    } + (Get-SampleFigure $workload $isCached $noise)
                    foreach ($name in $Property.Keys) { $row[$name] = $Property[$name] }
                    New-Row $row
                }
            }
        }
    }
}

function Get-SampleFigure($Workload, $IsCached, $Noise) {
    switch ($Workload) {
        'file-write-1' {
            @{ MBps = ($IsCached ? 1400 : 180) * $Noise; DurableMBps = ($IsCached ? 420 : 178) * $Noise; Bytes = 1e9; BytesAtRisk = $IsCached ? 7e8 : 0 }
        }
        'small-files-write' {
            @{
                MBps = ($IsCached ? 40 : 2.5) * $Noise; DurableMBps = ($IsCached ? 9 : 2.4) * $Noise; Bytes = 2e7; BytesAtRisk = $IsCached ? 2e7 : 0
                Files = 2000; FilesPerSecond = ($IsCached ? 4000 : 250) * $Noise; AllocatedBytes = 5e8
            }
        }
        default { @{ MBps = 30 * $Noise; Iops = 7324 * $Noise; LatencyMeanMs = 0.14; LatencyP50Ms = 0.12; LatencyP99Ms = 0.4; LatencyP999Ms = 2.1 * $Noise } }
    }
}

# Sweeps, traces and findings, on two links.
function New-SuiteRow {
    foreach ($link in 'UsbGen1', 'UsbGen2') {
        $top = $link -eq 'UsbGen1' ? 430 : 980
        $shared = @{ Link = $link; Round = 1; DriveId = 'a1b2c3d4' }
        foreach ($depth in 1, 2, 4, 8, 16, 32) {
            New-Row ($shared + @{ Workload = "random-read-4k-q${depth}t1"; MBps = $top * $depth / ($depth + 9) / 3; Iops = $top * 81 * $depth / ($depth + 9) })
        }
        foreach ($size in 16, 64, 256) { New-Row ($shared + @{ Workload = "random-read-${size}k-q4t1"; MBps = $top * $size / ($size + 30) }) }
        foreach ($mix in 'read', 'mixed20', 'mixed60', 'write') {
            New-Row ($shared + @{ Workload = "seq-$mix-128k-q1t2"; MBps = $top * (1 - $mix.Length / 20) })
        }
        New-Row ($shared + @{ Workload = 'trace-synthetic-game'; MBps = $top; LatencyMeanMs = 0.1 })
        New-Row ($shared + @{ Workload = 'trace-synthetic-office'; MBps = $top / 4; LatencyMeanMs = 0.4 })
        New-Row ($shared + @{ Workload = 'fill'; MBps = 300; SlcCacheBytes = 1.2e11; BeforeDropMBps = $top; AfterDropMBps = 190 })
        New-Row ($shared + @{ Workload = 'degradation'; MBps = 90; SteadyMBps = 80; SteadyAfterSeconds = 1500; ConsistencyPercent = 71 })
    }
}

# A fill drops after 120 GB. Two hours of degradation have one dip, to 0.5 MB/s in second 4321.
function New-SampleSeries($Row) {
    $random = [Random]::new($Row.Sequence)
    $written = 0
    foreach ($second in 1..($Row.Workload -eq 'fill' ? 900 : 7200)) {
        $noise = 0.85 + 0.3 * $random.NextDouble()
        if ($Row.Workload -eq 'fill') {
            $written += $speed = ($written -lt 120000 ? $Row.BeforeDropMBps : 190) * $noise
            [SsdBench.Sample]::new($second, $speed, $null, 35 + $second / 30)
        }
        else {
            $speed = $second -eq 4321 ? 0.5 : (80 + 200 * [Math]::Exp(-$second / 500)) * $noise
            [SsdBench.Sample]::new($second, $speed, 131 / $speed, $null)
        }
    }
}

# Stores rows as a run, and returns them as they are read back.
function Save-SampleRun {
    param(
        $Path, $Rows,
        $Drive = @{ Name = 'Sample drive'; SerialNumber = '000123'; Firmware = '1.10'; SizeBytes = 1e12 -as [long] },
        $Plan = @{ Notes = @('A note of the plan.'); Workloads = @(@{ Name = 'fill'; Description = 'Writes the whole free space in order' }) }
    )

    $sequence = 0
    $results = foreach ($row in $Rows) {
        $row.RunId, $row.Sequence = 'sample', ++$sequence
        $result = [SsdBench.EngineResult]::new($row)
        if ($row.Workload -in 'fill', 'degradation') { $result.Series.AddRange([SsdBench.Sample[]] (New-SampleSeries $row)) }
        $result
    }
    $info = @{
        FormatVersion = 1; RunId = 'sample'; StartTime = '2026-03-04T05:06:07Z'; Seed = 7; Command = 'Invoke-SsdBenchmark -Drive a1b2c3d4 -Rounds 5'
        Host = @{ OperatingSystem = 'Sample OS' }; Drive = $Drive; Tools = @{ fio = '3.33' }; Plan = $Plan
    }
    [IO.File]::WriteAllText("$([IO.Directory]::CreateDirectory($Path))/run.json", (ConvertTo-Json $info -Depth 16))
    & (Get-Module SsdBench) { foreach ($result in $args[1]) { Add-RunRecord -Path $args[0] -Result $result } } $Path $results
    Import-SsdResult -LiteralPath $Path
}
