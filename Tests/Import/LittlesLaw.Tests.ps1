BeforeAll {
    . "$PSScriptRoot/Samples.ps1"

    # Eight requests of 2 ms in flight make 4,000 a second.
    function Import-Row([hashtable] $With = @{}) {
        $row = [ordered] @{ Workload = 'test'; QueueDepth = 4; Threads = 2; BlockBytes = 4096; MBps = 16.384; Iops = 4000; LatencyMeanMs = 2 }
        foreach ($key in $With.Keys) { $row[$key] = $With[$key] }
        Import-Sample (Use-Culture en-US { ([pscustomobject] $row | ConvertTo-Csv) -join "`n" })
    }

    function Measure-Objection($Row) { [regex]::Matches("$($Row.Note)", "contradict Little's law").Count }
}

Describe "Little's law" {
    It 'is contradicted by <Case>' -ForEach @(
        @{ Case = 'a latency that is too low'; With = @{ LatencyMeanMs = 0.9 } }
        @{ Case = 'a latency that is too high'; With = @{ LatencyMeanMs = 4.1 } }
        @{ Case = 'a row with MB/s alone'; With = @{ LatencyMeanMs = 0.9; Iops = $null } }
        @{ Case = 'a depth that only the name gives'; With = @{ LatencyMeanMs = 5; Workload = 'random-read-4k-q4t2'; QueueDepth = $null; Threads = $null } }
        @{ Case = 'file streams of which not even one was busy'; With = @{ LatencyMeanMs = 0.1; Engine = 'FileRunner'; QueueDepth = 1; Threads = 8 } }
        @{ Case = 'a throttled run with more in flight than its depth'; With = @{ LatencyMeanMs = 5; Engine = 'DiskSpd'; Workload = 'a-throttled' } }
    ) {
        $row = Import-Row $With
        $row.Status, $row.Note |
            Should -Be 'Ok', "The figures contradict Little's law: at this speed and queue depth, the mean latency would be 2 ms."
    }

    It 'has nothing against <Case>' -ForEach @(
        @{ Case = 'figures that agree'; With = @{} }
        @{ Case = 'a queue that was more than half full'; With = @{ LatencyMeanMs = 1.1 } }
        @{ Case = 'an unknown depth'; With = @{ LatencyMeanMs = 0.01; QueueDepth = $null } }
        @{ Case = 'an unknown number of threads'; With = @{ LatencyMeanMs = 50; Threads = $null } }
        @{ Case = 'file streams that ended at different times'; With = @{ LatencyMeanMs = 0.25; Engine = 'FileRunner'; QueueDepth = 1; Threads = 32 } }
        @{ Case = 'a throttled DiskSpd'; With = @{ LatencyMeanMs = 0.01; Engine = 'DiskSpd'; Workload = 'random-read-4k-q4t2-throttled' } }
        @{ Case = 'a run too short to fill its queue'; With = @{ LatencyMeanMs = 0.5; QueueDepth = 32; Seconds = 0.002 } }
        @{ Case = 'a tool that spent its time making data'; With = @{ LatencyMeanMs = 0.05; QueueDepth = 1; Threads = 1; MBps = 4194 } }
        @{ Case = 'a failed row'; With = @{ LatencyMeanMs = 0.01; Status = 'Failed' } }
    ) {
        (Import-Row $With).Note | Should -BeNullOrEmpty
    }

    It 'is held against <Format>' -ForEach @(
        @{ Format = 'CrystalDiskMark'; Edit = { $_.Replace('10240.50', '1024.05') }; Want = 0, 1, 0, 0, 0 }
        @{ Format = 'fio'; Edit = { $_ }; Want = 1 }
        @{ Format = 'fio'; Edit = { $_.Replace('250000', '1600000') }; Want = 0 }
        @{ Format = 'DiskSpd XML'; Edit = { $_ -replace '(?<=<AverageTotalMilliseconds>)[^<]+', '900' }; Want = 1 }
    ) {
        @(Import-Sample (Get-SampleText $Format | ForEach-Object $Edit)).ForEach{ Measure-Objection $_ } | Should -Be $Want
    }

    It 'says so <Count> time(s) of <Case>, also after an export' -ForEach @(
        @{ Case = 'a fio job that kept 1 of 8 requests in flight'; Option = @{}; Count = 1 }
        @{ Case = 'one with a rate limit'; Option = @{ rate_iops = '5000' }; Count = 0 }
        @{ Case = 'one that replays a log'; Option = @{ read_iolog = 'a.log' }; Count = 0 }
        @{ Case = 'one whose threads ended at different times'; Option = @{ iodepth = '1'; numjobs = '8' }; Count = 0 }
    ) {
        $row = Import-Sample (New-FioText (New-FioJob $Option))
        $again = Import-Sample (($row | ConvertTo-Csv) -join "`n")
        (Measure-Objection $row), $again.Note | Should -Be $Count, $row.Note
    }

    It "reaches the report of piped rows, and leaves the caller's objects as they were" {
        $row = [SsdBench.Measurement] @{ DriveName = 'T5'; Workload = 'random-read-4k-q4t2'; MBps = 16.384; LatencyMeanMs = 0.002 }
        $null = $row | Export-SsdHtmlReport "$TestDrive/page.html"
        Get-Content "$TestDrive/page.html" -Raw | Should -Match 'The figures contradict Little'
        $row.Note | Should -BeNullOrEmpty
    }

    It "is held against a run that was stored with fio's completion latency, for an import and for a resume" {
        $run = New-TestFolder
        Copy-Item "$ProjectRoot/Tests/Contract/Fixtures/run-v1/run.json" $run
        $stored = @{
            Workload = 'seq-write-1m-q1t1-buffered'; Engine = 'fio'; QueueDepth = 1; Threads = 1; BlockBytes = 1MB
            Seconds = 0.015; MBps = 2237; Iops = 2133; LatencyMeanMs = 0.00176; Status = 'Ok'; Scenario = 'as found'; Round = 1; Sequence = 1
        }
        Set-Content "$run/measurements.jsonl" (ConvertTo-Json $stored -Compress)
        Measure-Objection (Import-SsdResult $run) | Should -Be 1
        Measure-Objection (& (Get-Module SsdBench) { Read-RunMeasurement -Path $args[0] } $run) | Should -Be 1
    }
}
