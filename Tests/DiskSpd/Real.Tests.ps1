# Needs Windows and a real DiskSpd. Tests/Wine runs this file too, when SSDBENCH_DISKSPD names a diskspd.exe.
BeforeAll {
    . "$PSScriptRoot/../Support/Common.ps1"

    $script:tool = if ($IsWindows) { InModuleScope SsdBench { try { Find-DiskSpd } catch { $null } } }
    $script:why = 'there is no real DiskSpd here; on Linux, SSDBENCH_DISKSPD has the Wine tests run these'

    # In a folder whose name DiskSpd could not spell.
    function New-RealJob($Name, $Seconds = 1) {
        $folder = Join-Path $TestDrive "R&D $([char] 0x30C6)$([char] 0x100)" "SsdBench-20260101-000000-$(Get-Random)"
        InModuleScope SsdBench -Parameters @{ Folder = $folder } { New-MarkedFolder -Path $Folder -Mark test }
        $data = [byte[]]::new(16MB)
        [Random]::new(1).NextBytes($data)
        [IO.File]::WriteAllBytes("$folder\test.dat", $data)
        [SsdBench.BlockJob] @{
            ToolPath = $tool.Path; Shape = [SsdBench.BlockShape]::Parse($Name); Target = "$folder\test.dat"; RegionBytes = 8MB
            Seconds = $Seconds; ScratchFolder = $folder; PidFile = "$folder\diskspd.pid"
        }
    }
    function Invoke-RealJob($Job) { InModuleScope SsdBench -Parameters @{ Job = $Job } { Invoke-DiskSpd -Job $Job } }
}

Describe 'A real DiskSpd' -Tag Slow {
    It 'runs unbuffered, buffered and write-through workloads in a -Path run' {
        Skip-Unless $tool $why
        $names = 'seq-read-1m-q8t1', 'random-mixed-4k-q4t2', 'seq-write-1m-q2t2', 'seq-write-1m-q1t1-buffered', 'seq-write-1m-q1t1-writethrough'
        $folder = New-Item -ItemType Directory "$TestDrive\target"
        $size = @{ Rounds = 1; Size = 32MB; DurationSeconds = 1 }
        $rows = Invoke-SsdBenchmark -Path $folder -Workload $names @size -OutputPath "$TestDrive\run" -NoReport -Confirm:$false
        $rows.Workload | Sort-Object | Should -Be ($names | Sort-Object)
        foreach ($row in $rows) {
            $row.Engine, $row.IoMode | Should -Be 'DiskSpd', ([SsdBench.BlockShape]::Parse($row.Workload).IoMode)
            $row.Status | Should -BeIn ($row.IoMode -eq 'Buffered' ? 'Ok', 'Cached' : 'Ok') -Because $row.Note
            $row.MBps, $row.Iops, $row.LatencyP999Ms | Should -BeGreaterThan 0
        }
        Get-ChildItem -LiteralPath $folder -Force | Should -BeNullOrEmpty
        $kept = Get-ChildItem "$TestDrive\run\raw" -Recurse -Filter *.xml | Import-SsdResult
        foreach ($row in $rows) { $kept.Where{ $_.Workload -eq $row.Workload }.MBps | Should -Contain $row.MBps }
    }

    It 'writes data that does not compress, inside the region alone, and gives a series' {
        Skip-Unless $tool $why
        $job = New-RealJob 'seq-write-1m-q2t2'
        $job.SampleMilliseconds = 250
        $before = [IO.File]::ReadAllBytes($job.Target)
        (Invoke-RealJob $job).Series.Seconds | Should -Be 0.25, 0.5, 0.75, 1
        $after = [IO.File]::ReadAllBytes($job.Target)
        $same = 0, 8MB | ForEach-Object { [Convert]::ToBase64String($after, $_, 8MB) -ceq [Convert]::ToBase64String($before, $_, 8MB) }
        $same + $after.Length | Should -Be $false, $true, 16MB
        $packed = [IO.MemoryStream]::new()
        $deflate = [IO.Compression.DeflateStream]::new($packed, [IO.Compression.CompressionLevel]::Fastest, $true)
        $deflate.Write($after, 0, 1MB)
        $deflate.Dispose()
        $packed.Length | Should -BeGreaterThan (0.99 * 1MB)
    }

    It 'draws the curve of <_>, in 16 MB of a folder' -ForEach 'fill', 'degradation' {
        Skip-Unless $tool $why
        $result = InModuleScope SsdBench -Parameters @{ Name = $_; Folder = "$TestDrive\SsdBench-20260101-000000-$_" } {
            New-MarkedFolder -Path $Folder -Mark $Name
            $workload = (Select-Workload -Workload $Name -SizeBytes 16MB -DurationSeconds 2).Workloads[0]
            $tool, $engine = (New-BlockTool DiskSpd), (Get-Engine $workload)
            $context = [SsdBench.Runs.TrialContext]::new((Get-Platform), @{ Folder = $Folder }, $tool, $Folder)
            $context.RawPath, $context.PidFile, $context.Probe = "$Folder\raw", "$Folder\engine.pid", $context.OpenProbe()
            $null = $engine.Prepare($workload, $tool)
            $engine.Measure($workload, $context)
        }
        $result.Measurement.Status | Should -Be 'Ok' -Because $result.Measurement.Note
        $result.Series.Count | Should -BeGreaterThan 30
    }

    It 'ends by itself when the run is broken off' {
        Skip-Unless $tool $why
        $job, $seen = (New-RealJob 'random-read-4k-q1t1' 100), @{}
        $job.OnTick = {
            $seen.Process = [SsdBench.Store.ProcessMark]::Find($job.PidFile)
            $null = $seen.Process.Handle
            throw 'Broken off'
        }.GetNewClosure()
        { Invoke-RealJob $job } | Should -Throw '*Broken off*'
        $seen.Process.ExitCode | Should -Be 0 -Because 'a killed process has another code'
    }

    It 'names the cause when the file is held by another program' {
        Skip-Unless $tool $why
        $job = New-RealJob 'seq-read-1m-q1t1'
        $held = [IO.File]::Open($job.Target, 'Open', 'ReadWrite', 'None')
        try { { Invoke-RealJob $job } | Should -Throw '*in use by another program*' -ErrorId EngineFailed }
        finally { $held.Dispose() }
    }
}
