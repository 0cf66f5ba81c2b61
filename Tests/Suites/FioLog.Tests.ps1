BeforeAll { . "$PSScriptRoot/../Support/Common.ps1" }

Describe "fio's logs" {
    It 'add up over threads and directions, and show a gap as a stall' {
        Set-Content "$TestDrive/a_bw.1.log" '1000, 1000, 0, 0, 0', '1000, 1000, 1, 0, 0', '4000, 1000, 0, 0, 0'
        Set-Content "$TestDrive/a_bw.2.log" '1500, 3000, 0, 0, 0'
        Set-Content "$TestDrive/a_lat.1.log" '1002, 2000000, 0, 0, 0', '3500, 9000000, 0, 0, 0'
        Set-Content "$TestDrive/a_lat.2.log" ''
        $series = [SsdBench.FioLog]::Read("$TestDrive/a", 2, 1000, 5.0)
        @($series).ForEach{ [Math]::Round($_.MBps / 1.024, 6) } | Should -Be 5, 1.5, 0, 1
        $series[0].LatencyMs | Should -Be 2
    }

    It 'take a late row for the whole time since the last, where requests went on' {
        Set-Content "$TestDrive/c_bw.1.log" '1000, 1000, 0, 0, 0', '4000, 2000, 0, 0, 0'
        Set-Content "$TestDrive/c_lat.1.log" (1..4 -replace '$', '000, 50000, 0, 0, 0')
        @([SsdBench.FioLog]::Read("$TestDrive/c", 1, 1000, 4.0)).ForEach{ [Math]::Round($_.MBps / 1.024, 6) } | Should -Be 1, 2, 2, 2
    }

    It 'take memory for their samples alone, over two hours' {
        foreach ($kind in 'bw', 'lat') {
            [IO.File]::WriteAllLines("$TestDrive/b_$kind.1.log", [string[]] (1..7200 -replace '$', '000, 90000, 1, 0, 0'))
        }
        $before = [GC]::GetAllocatedBytesForCurrentThread()
        $series = [SsdBench.FioLog]::Read("$TestDrive/b", 1, 1000, 7200.0)
        $allocated = [GC]::GetAllocatedBytesForCurrentThread() - $before
        $series.Count | Should -Be 7200
        $allocated | Should -BeLessThan (7200 * 1KB)
    }
}
