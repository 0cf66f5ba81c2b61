BeforeAll {
    . "$PSScriptRoot/../Support/Common.ps1"
    . "$PSScriptRoot/Curves.ps1"
}

Describe 'The end of the SLC cache' {
    It 'is placed within 5% in 95% of noisy curves, and seen in at most 1% of flat ones' {
        $result = Measure-DropDetector ([int] ($env:SSDBENCH_CURVES ?? 100))
        if ($env:SSDBENCH_CURVES) { Write-Host $result }
        $result.RightPercent | Should -BeGreaterOrEqual 95
        $result.FalsePercent | Should -BeLessOrEqual 1
    }

    It 'comes with the speeds on either side' {
        $row = Get-Finding AddFill (New-FillCurve (@(500) * 150 + @(60) * 300) -Noise 0)
        '{0} {1:F0} {2:F0}' -f ($row.SlcCacheBytes / 128MB), $row.BeforeDropMBps, $row.AfterDropMBps | Should -Be '150 500 60'
    }

    It 'is the first drop, though the second is the larger' {
        (Get-Finding AddFill (New-FillCurve (@(1000) * 40 + @(600) * 500 + @(90) * 500))).SlcCacheBytes / 128MB | Should -BeIn (39..41)
    }

    It 'is not taken from <Case>' -ForEach @(
        @{ Case = 'a short dip'; Speed = @(500) * 200 + @(50) * 5 + @(500) * 300 }
        @{ Case = 'a fast first sample'; Speed = @(3000) + @(500) * 300 }
        @{ Case = 'a rise'; Speed = @(200) * 100 + @(500) * 100 }
    ) {
        $row = Get-Finding AddFill (New-FillCurve $Speed)
        $row.DropAfterBytes | Should -BeNullOrEmpty
        $row.Note | Should -Match '^No drop within \d+ GB\.$'
    }

    It 'is not the name for a drop <Case>' -ForEach @(
        @{ Case = 'at 75 degrees'; Speed = @(900) * 200 + @(300) * 200; Celsius = { 75.0 } }
        @{
            Case = 'where the temperature stops rising'
            Speed = @(900) * 200 + @(300) * 200; Celsius = { [Math]::Min(56, 30 + $args[0] / 7.5) }
        }
        @{ Case = 'that keeps coming back'; Speed = @(900) * 200 + (@(200) * 20 + @(900) * 30) * 6; Celsius = $null }
        @{ Case = 'that is a slow slide'; Speed = (0..399).ForEach{ 900 - 1.5 * $_ }; Celsius = $null }
        @{ Case = 'after minutes, with no thermometer'; Speed = @(400) * 600 + @(100) * 200; Celsius = $null }
    ) {
        $row = Get-Finding AddFill (New-FillCurve $Speed -Celsius $Celsius)
        $row.SlcCacheBytes | Should -BeNullOrEmpty
        $row.DropAfterBytes | Should -BeGreaterThan 0
        $row.Note | Should -BeLike '*heat*not counted*'
    }

    It 'is the name for a late drop in a drive that stays cool' {
        (Get-Finding AddFill (New-FillCurve (@(400) * 600 + @(100) * 200) -Celsius { 41.0 })).SlcCacheBytes / 128MB |
            Should -BeIn (599..601)
    }
}

Describe 'Steady state' {
    It 'begins after the fast start, which is flat too' {
        $row = Get-Finding AddSteadyState (New-TimedCurve (@(300) * 400 + @(40) * 600))
        $row.SteadyAfterSeconds | Should -Be 400
        [Math]::Round($row.SteadyMBps) | Should -Be 40
        $row.ConsistencyPercent | Should -BeGreaterThan 65
        $row.ConsistencyPercent | Should -BeLessThan 85
    }

    It 'is not reached while <Case>' -ForEach @(
        @{ Case = 'the rounds slope by over 10%'; Last = 107, 103.5, 100, 96.5, 93 }
        @{ Case = 'the rounds range over more than 20%'; Last = 100, 89, 112, 89, 100 }
    ) {
        $row = Get-Finding AddSteadyState (New-TimedCurve (@(100) * 20 + $Last) -Noise 0)
        $row.SteadyMBps | Should -BeNullOrEmpty
        $row.Note | Should -BeLike 'No steady state within*'
    }
}

Describe 'A stall' {
    It 'is as long as reads stay under half speed after the deletion' {
        (Get-Finding AddStall (New-TimedCurve (@(40) * 320 + @(0) * 12 + @(8) * 13 + @(40) * 200) -Interval 0.1) 30.0).StallSeconds |
            Should -Be 2.5
    }

    It 'is 0 in mere noise' {
        (Get-Finding AddStall (New-TimedCurve (@(40) * 600) -Interval 0.1) 30.0).StallSeconds | Should -Be 0
    }

    It 'is doubted where reads stalled before, or never came back' {
        $row = Get-Finding AddStall (New-TimedCurve ((@(40) * 8 + @(1) * 2) * 30 + @(1) * 50) -Interval 0.1) 30.0
        $row.Note | Should -BeLike '*also stalled before*still slow at the end*'
    }
}

Describe 'Throttling' {
    It 'starts at the drop where the drive is hot, not at the cool one before it' {
        $reads = New-TimedCurve (@(1000) * 300) -Celsius { 40.0 }
        $writes = New-TimedCurve (@(900) * 30 + @(500) * 150 + @(150) * 120) -Celsius { [Math]::Min(74, 40 + $args[0] / 5) }
        $row = Get-Finding AddThrottling $reads $writes
        "$($row.ThrottleAfterSeconds) $($row.TemperatureC)" | Should -Be '480 74'
        $row.Note | Should -BeLike '*too cool for throttling*'
    }

    It 'is not the change from reading to writing' {
        $row =
            Get-Finding AddThrottling (New-TimedCurve (@(1000) * 300) -Celsius { 72.0 }) (New-TimedCurve (@(400) * 300) -Celsius { 72.0 })
        $row.ThrottleAfterSeconds | Should -BeNullOrEmpty
        $row.Note | Should -BeLike 'No throttling was seen*72*'
    }
}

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
