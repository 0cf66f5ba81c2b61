BeforeAll {
    . "$PSScriptRoot/Samples.ps1"

    function Measure-Objection($Row) { [regex]::Matches("$($Row.Note)", "contradict Little's law").Count }
}

Describe "Little's law" {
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
