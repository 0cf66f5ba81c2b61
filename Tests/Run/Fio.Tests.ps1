BeforeAll { . "$PSScriptRoot/../Support/Loop.ps1" }

Describe 'Block workloads with fio' -Tag Slow {
    BeforeAll {
        if (-not $HasLoop) { return }
        Enter-TestScratch
        # ext4 on an image of our own: a kernel driver, and counters that see nobody else.
        $script:device, $mount = (New-ForeignLoop 96MB), (New-TestFolder 'a:b c')
        mkfs.ext4 -q -E 'lazy_itable_init=0,lazy_journal_init=0' $device
        mount $device $mount
        $script:output = New-TestPath
        $names = 'seq-read-1m-q8t4', 'random-mixed60-4k-q4t2', 'seq-write-1m-q1t1-buffered', 'seq-write-1m-q1t1-writethrough', 'random-read-64k-q1t2-buffered'
        $script:rows = @{}
        Invoke-SsdBenchmark -Path $mount -Workload $names -Rounds 1 -Size 16MB -DurationSeconds 1 -OutputPath $output -NoReport @Quiet |
            ForEach-Object { $rows[$_.Workload] = $_ }
    }
    BeforeEach { Skip-UnlessLoop }
    AfterAll { if ($HasLoop) { Exit-TestScratch } }

    It 'are all borne out by the counters, in a folder with a colon in its name' {
        $rows.Values.Status | Should -Be (@('Ok') * 5)
        $rows['seq-read-1m-q8t4'].DeviceReadBytes | Should -Be $rows['seq-read-1m-q8t4'].Bytes
        $rows['random-read-64k-q1t2-buffered'].DeviceReadBytes | Should -BeGreaterOrEqual 16MB
    }

    It 'run the shape that the name says' {
        $row = $rows['random-mixed60-4k-q4t2']
        $options = (Get-Content "$output/raw/$($row.Sequence)-*.json" -Raw | ConvertFrom-Json).jobs[0].'job options'
        "$($options.rw) $($options.bs) $($options.iodepth) $($options.numjobs) $($options.direct)" | Should -Be 'randrw 4096 4 2 1'
        [Math]::Abs($row.WriteMBps / $row.MBps - 0.6) | Should -BeLessThan 0.08
        $row.DurableMBps | Should -BeNullOrEmpty
    }

    It 'time the whole of a request, also where it is done while it is submitted: <_>' -ForEach buffered, writethrough {
        # With one request at a time, latency times IOPS is the share of the run that was spent in requests.
        $row = $rows["seq-write-1m-q1t1-$_"]
        $row.LatencyMeanMs / 1000 * $row.Iops | Should -BeGreaterThan 0.03
        $total = (Get-Content "$output/raw/$($row.Sequence)-*.json" -Raw | ConvertFrom-Json).jobs[0].write.lat_ns
        $row.LatencyMeanMs, $row.LatencyP99Ms | Should -Be ($total.mean / 1e6), ($total.percentile.'99.000000' / 1e6)
    }

    It 'leave data at risk when buffered, and none with write-through' {
        $rows['seq-write-1m-q1t1-buffered'].Bytes | Should -Be 16MB
        $rows['seq-write-1m-q1t1-buffered'].BytesAtRisk | Should -BeGreaterThan 8MB
        $rows['seq-write-1m-q1t1-writethrough'].BytesAtRisk | Should -BeLessThan 100KB
    }
}
