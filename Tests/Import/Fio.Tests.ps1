BeforeAll {
    . "$PSScriptRoot/Samples.ps1"

    function Read-Fio($Text) { & (Get-Module SsdBench) { Read-FioResult -Text $args[0] } $Text }
}

Describe 'Read-FioResult' {
    It 'gives the figures of a job' {
        $row = Read-Fio "note: {this} comes first`n$(New-FioText)"
        $row.Engine, $row.Workload, $row.IoMode, $row.BlockBytes, $row.QueueDepth, $row.Threads, $row.Status, $row.Note |
            Should -Be 'fio', 'random-read-4k-q8t1', 'Unbuffered', 4096, 8, $null, 'Ok', $null
        $row.Bytes, $row.Seconds, $row.MBps, $row.ReadMBps, $row.WriteMBps, $row.Iops, $row.CpuPercent | Should -Be 40960000, 2, 20.48, 20.48, 0, 5000, 20
        $row.LatencyMeanMs, $row.LatencyP50Ms, $row.LatencyP99Ms, $row.LatencyP999Ms | Should -Be 0.25, 0.25, 0.5, 1
        $row.StartTime.ToString('o') | Should -Be '2026-01-01T00:00:00.0000000Z'
    }

    It 'adds the directions of a mixed job, and weighs their latencies by count' {
        $row = Read-Fio (New-FioText (New-FioJob @{ rw = 'randrw'; rwmixread = '80' } @{ write = New-FioDirection 10240000 -MeanNs 1500000 }))
        $row.Workload, $row.MBps, $row.WriteMBps, $row.Iops, $row.LatencyMeanMs, $row.LatencyP99Ms |
            Should -Be 'random-mixed20-4k-q8t1', 25.6, 5.12, 6250, 0.5, 3
    }

    It 'counts the processor time of all workers of a group' {
        $row = Read-Fio (New-FioText (New-FioJob @{ numjobs = '4' } @{ job_runtime = 8000 }))
        $row.Workload, $row.Threads, $row.CpuPercent | Should -Be 'random-read-4k-q8t4', 4, 80
    }

    It 'does not name workers that shared the drive as if each had it alone' {
        $rows = Read-Fio (New-FioText (New-FioJob @{ numjobs = '2' }), (New-FioJob @{ numjobs = '2' }))
        $rows.Workload + $rows.Threads | Should -Be 'job', 'job', 1, 1
        $rows[0].Note | Should -BeLike 'One of 2 jobs*'
    }

    It 'doubts a depth above 1 without direct I/O, though fio counts the queue as full' {
        (Read-Fio (New-FioText (New-FioJob @{ direct = '0' }))).Note | Should -BeLike 'Without direct I/O*one at a time*'
        (Read-Fio (New-FioText (New-FioJob @{ direct = '0'; iodepth = '1' }))).Note | Should -BeNullOrEmpty
    }

    It 'names the row <Want> with the options <Option.Keys>' -ForEach @(
        @{ Want = 'seq-read-4k-q1t1-buffered'; Option = @{ rw = $null; bs = $null; iodepth = $null; direct = $null; size = '1g' } }
        @{ Want = 'random-read-4k-q8t1'; Option = @{ direct = $null; buffered = '0'; bs = '4KB,1m' } }
        @{ Want = 'random-read-4000b-q8t1'; Option = @{ bs = '4KiB' } }
        @{ Want = 'job'; Option = @{ bs = $null; bssplit = '4k/50:8k/50' } }
        @{ Want = 'job'; Option = @{ rate_iops = '5000' } }
        @{ Want = 'job'; Option = @{ fsync = '1' } }
        @{ Want = 'job'; Option = @{ random_distribution = 'zipf:1.2' } }
        @{ Want = 'random-read-4k-q8t1'; Option = @{ fsync = '0'; random_distribution = 'random' } }
        @{ Want = 'job'; Option = @{ bs = '1m' } }
        @{ Want = 'job'; Option = @{ rw = 'write' } }
        @{ Want = 'job'; Option = @{ name = 'the last job of a group' } }
    ) {
        (Read-Fio (New-FioText (New-FioJob $Option))).Workload | Should -Be $Want
    }

    It 'reads the KiB and microseconds of version 2, and assumes no options' {
        $read = @{ io_bytes = 2000; bw = 1000; iops = 250; runtime = 2000; clat = @{ mean = 400; percentile = @{ '99.000000' = 900; '0.00' = 0 } } }
        $row = Read-Fio (New-FioText (New-FioJob -With @{ read = $read; 'job options' = $null; job_runtime = $null }))
        $row.Workload, $row.IoMode, $row.Bytes, $row.MBps, $row.LatencyMeanMs, $row.LatencyP50Ms, $row.LatencyP99Ms |
            Should -Be 'job', $null, 2048000, 1.024, 0.4, $null, 0.9
    }

    It 'reads each server of a client, with its own options, and not their sum' {
        $jobs = foreach ($name in 'a', 'b') { New-FioJob @{ iodepth = $null } @{ hostname = $name } }
        $shared = @{ hostname = 'a'; iodepth = '8' }, @{ hostname = 'b'; iodepth = '12' }
        $rows = Read-Fio (New-FioText ($jobs + (New-FioJob -With @{ jobname = 'All clients' })) @{ 'global options' = $shared } 'client_stats')
        $rows.ComputerName + $rows.QueueDepth | Should -Be 'a', 'b', 8, 12
    }

    It 'keeps the last of the running totals, and every run of a file' {
        $early = New-FioText (New-FioJob -With @{ elapsed = 1; read = New-FioDirection 4096000 1000 }) @{ timestamp_ms = 1767225602000 }
        $next = New-FioText -With @{ timestamp_ms = 1767225606000 }
        (Read-Fio "$early`n$(New-FioText)`n$next").Bytes | Should -Be 40960000, 40960000
    }

    It 'marks <Name> as failed, and keeps the figures' -ForEach @(
        @{ Name = 'an error'; Before = 'fio: pid=7, err=28/file:io_u.c:1, func=io_u error, error=No space left'; Code = 28; Want = '*error 28: No space left.' }
        @{ Name = 'a signal'; Before = 'fio: terminating on signal 15'; Code = 0; Want = '*signal 15.' }
    ) {
        $row = Read-Fio "$Before`n$(New-FioText (New-FioJob -With @{ error = $Code }))"
        $row.Status, $row.MBps | Should -Be 'Failed', 20.48
        $row.Note | Should -BeLike $Want
    }

    It 'does not take a job that moved no data for a speed of 0' {
        $row = Read-Fio (New-FioText (New-FioJob -With @{ read = New-FioDirection }))
        $row.Status, $row.MBps | Should -Be 'Failed', $null
    }

    It 'refuses <Name>' -ForEach @(
        @{ Name = 'output with no JSON'; Edit = { "`nfio: unrecognized option" }; Want = "line 2: there is no JSON, only 'fio: unrecognized option'*" }
        @{ Name = 'a report that is cut short'; Edit = { ($_ -split "`n")[0..8] -join "`n" }; Want = 'line 9: the JSON is damaged*' }
        @{ Name = 'a report with no start'; Edit = { $_.Substring(1) }; Want = 'line *start of the JSON is missing*' }
        @{ Name = 'a word for a number'; Edit = { $_ -replace '"iops": [\d.]+', '"iops": "many"' }; Want = 'line 1: *"iops"*' }
        @{ Name = 'deep nesting'; Edit = { '{"jobs":' + '[' * 100000 }; Want = 'line 1: *depth*' }
    ) {
        { Read-Fio (New-FioText | ForEach-Object $Edit) } | Should -Throw "*cannot be read: $Want" -ErrorId FioResultUnreadable
    }
}

Describe 'The installed fio' {
    BeforeAll {
        function Invoke-TestFio {
            Skip-Unless (Get-Command fio -ErrorAction Ignore) 'fio is not installed'
            Push-Location $TestDrive
            try { Read-Fio ((fio --name=test --filename=test.dat --size=8m --thread --group_reporting @args) -join "`n") }
            finally { Pop-Location }
        }
    }

    It 'is read among its other outputs, with a note on a queue that stayed empty' {
        $row = Invoke-TestFio '--output-format=normal,terse,json+' --rw=write --bs=64k --numjobs=2 --ioengine=sync --iodepth=16 --sync=1
        $row.Workload, $row.Bytes, $row.Status | Should -Be 'seq-write-64k-q16t2-writethrough', 16MB, 'Ok'
        $row.MBps * 1e6 * $row.Seconds / $row.Bytes | Should -BeGreaterThan 0.999
        $row.MBps * 1e6 * $row.Seconds / $row.Bytes | Should -BeLessThan 1.001
        $row.Note | Should -BeLike 'Queue depth 16 was reached for only 0%*'
    }

    It 'has a note on buffered libaio, whose usual latency leaves out the work' {
        $job = '--output-format=json', '--rw=write', '--bs=1m', '--ioengine=libaio', '--sync=1'
        (Invoke-TestFio @job).Note | Should -BeLike 'The latency is too low*--lat_percentiles=1.'
        (Invoke-TestFio @job --lat_percentiles=1).Note | Should -BeNullOrEmpty
    }

    It 'does not have its verifying reads added to its writes' {
        $row = Invoke-TestFio --output-format=json --rw=write --bs=64k --verify=md5 --verify_state_save=0
        $row.Bytes, $row.ReadMBps, $row.MBps | Should -Be 8MB, 0, $row.WriteMBps
    }

    It 'gives one row for a run with status reports' -Tag Slow {
        $rows = @(Invoke-TestFio --output-format=json --rw=randrw --unified_rw_reporting=1 --rate=1m --time_based --runtime=3 --status-interval=1)
        $rows.Count, $rows[0].ReadMBps, [int] $rows[0].Seconds | Should -Be 1, $null, 3
    }
}
