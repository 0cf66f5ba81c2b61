BeforeAll {
    . "$PSScriptRoot/Samples.ps1"

    # As a run reads it. An import would also hold the row to Little's law, which a busy computer can upset.
    function Read-Fio($Text) { & (Get-Module SsdBench) { Read-FioResult -Text $args[0] } $Text }
}

Describe "fio's output in a run" {
    It 'is refused with its line when it is cut short' {
        { Read-Fio (((New-FioText) -split "`n")[0..8] -join "`n") } |
            Should -Throw '*cannot be read: line 9: the JSON is damaged*' -ErrorId FioResultUnreadable
    }
}

Describe 'The installed fio' {
    BeforeAll {
        function Invoke-TestFio {
            Skip-Unless (Get-Command fio -ErrorAction Ignore) 'fio is not installed'
            Push-Location $TestDrive
            try { (fio --name=test --filename=test.dat --size=8m --thread --group_reporting @args) -join "`n" }
            finally { Pop-Location }
        }
    }

    It 'is read among its other outputs, with a note on a queue that stayed empty' {
        $row = Import-Sample (Invoke-TestFio '--output-format=normal,terse,json+' --rw=write --bs=64k --numjobs=2 --ioengine=sync --iodepth=16 --sync=1) 3>$null
        $row.Workload, $row.Bytes, $row.Status | Should -Be 'seq-write-64k-q16t2-writethrough', 16MB, 'Ok'
        $row.MBps * 1e6 * $row.Seconds / $row.Bytes | Should -BeGreaterThan 0.999
        $row.MBps * 1e6 * $row.Seconds / $row.Bytes | Should -BeLessThan 1.001
        $row.Note | Should -BeLike 'Queue depth 16 was reached for only 0%*'
    }

    It 'has a note on buffered libaio, whose usual latency leaves out the work' {
        $job = '--output-format=json', '--rw=write', '--bs=1m', '--ioengine=libaio', '--sync=1'
        (Read-Fio (Invoke-TestFio @job)).Note | Should -BeLike 'The latency is too low*--lat_percentiles=1.'
        (Read-Fio (Invoke-TestFio @job --lat_percentiles=1)).Note | Should -BeNullOrEmpty
    }

    It 'does not have its verifying reads added to its writes' {
        $row = Import-Sample (Invoke-TestFio --output-format=json --rw=write --bs=64k --verify=md5 --verify_state_save=0)
        $row.Bytes, $row.ReadMBps, $row.MBps | Should -Be 8MB, 0, $row.WriteMBps
    }

    It 'gives the same speeds in plain text as in JSON for <_>' -ForEach '--rw=write --verify=md5', '--rw=randrw --unified_rw_reporting=both', '--rw=read' {
        $both = Invoke-TestFio '--output-format=normal,json' --bs=64k --rate=40m --verify_state_save=0 @(-split $_)
        $json, $text = (Import-Sample $both), (Import-Sample ($both -replace '(?ms)^\{.*^\}'))
        @($json).Count, $text.Workload.Substring(0, 6) | Should -Be 1, 'test ('
        foreach ($name in 'MBps', 'ReadMBps', 'WriteMBps') { [Math]::Abs($text.$name - $json.$name) | Should -BeLessOrEqual (0.01 * $json.MBps) }
    }

    It 'gives one row for a run with status reports' -Tag Slow {
        $text = Invoke-TestFio --output-format=json --rw=randrw --unified_rw_reporting=1 --rate=1m --time_based --runtime=3 --status-interval=1
        $rows = @(Import-Sample $text)
        $rows.Count, $rows[0].ReadMBps, [int] $rows[0].Seconds | Should -Be 1, $null, 3
    }
}
