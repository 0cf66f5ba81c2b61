BeforeAll { . "$PSScriptRoot/../Support/Loop.ps1" }

Describe 'The main job on a virtual drive' -Tag Slow {
    BeforeAll {
        if (-not $HasLoop) { return }
        Enter-TestScratch
        $script:job = @{
            Virtual = $true; FileSystem = 'NTFS', 'exFAT'; RemovalPolicy = 'QuickRemoval', 'BetterPerformance'; Rounds = 2; Size = 16MB
            Workload = 'file-write-1', 'small-files-write', 'seq-read-1m-q8t1'; DurationSeconds = 1; OutputPath = New-TestPath
        }
        $script:plan = Invoke-SsdBenchmark @job -WhatIf 6>&1 | ForEach-Object { "$_" }
        $script:leftByPlan = @(Get-Leftover) + @(Get-Item $job.OutputPath -ErrorAction Ignore)
        $script:rows = Invoke-SsdBenchmark @job @Quiet
    }
    BeforeEach { Skip-UnlessLoop }
    AfterAll { if ($HasLoop) { Exit-TestScratch } }

    It 'gives only Ok rows, labelled with the state that was read back' {
        $rows.Where{ $_.Status -ne 'Ok' -or -not $_.IsVirtual } | Should -BeNullOrEmpty
        $files = $rows.Where{ $_.Engine -eq 'FileRunner' }
        $files.Count | Should -Be 16
        $files.Where{ $_.Scenario -cne "$($_.FileSystem) $($_.RemovalPolicy)" } | Should -BeNullOrEmpty
        $files.ForEach{ "$($_.Link) $($_.WriteCache) $($_.BufferFlush) $($_.Fill)" } | Select-Object -Unique | Should -Be 'NotAvailable NotAvailable On Empty'
    }

    It 'leaves most of a large write at risk under Better performance, and next to none under Quick removal' {
        $quick, $better = $rows.Where{ $_.Workload -eq 'file-write-1' }.Where({ $_.RemovalPolicy -eq 'QuickRemoval' }, 'Split')
        $quick.Where{ $_.BytesAtRisk -lt 0.05 * $_.Bytes }.Count | Should -Be 4
        $better.Where{ $_.BytesAtRisk -gt 0.5 * $_.Bytes }.Count | Should -Be 4
    }

    It 'runs unbuffered block work once a round on a bare image, where the drivers are FUSE' {
        Skip-Unless ($plan -match 'Under FUSE') 'this kernel has NTFS and exFAT drivers of its own'
        $rows.Where{ $_.Engine -eq 'fio' }.ForEach{ "$($_.Round) $($_.FileSystem) $($_.RemovalPolicy)" } |
            Should -Be '1 None NotAvailable', '2 None NotAvailable'
    }

    It 'follows the very plan that -WhatIf printed, which changed nothing' {
        $leftByPlan | Should -BeNullOrEmpty
        foreach ($round in 1, 2) {
            $ran = ($rows.Where{ $_.Round -eq $round }.Scenario | Select-Object -Unique) -join ' > '
            $plan -match "^Round $round " -replace '^Round \d +' | Should -Be $ran
        }
        $plan -match '^Estimate' | Should -BeLike "*$($rows.Count) rows*written, 8 formats"
    }

    It 'writes both reports, and leaves no mount, loop device or process' {
        "$($job.OutputPath)/report.xlsx" | Should -Exist
        "$($job.OutputPath)/report.html" | Should -Exist
        Get-Leftover | Should -BeNullOrEmpty
    }
}

Describe 'A virtual drive' -Tag Slow {
    BeforeAll { $script:small = @{ Virtual = $true; Rounds = 1; Size = 4MB; DurationSeconds = 2; NoReport = $true } + $Quiet }
    BeforeEach { Skip-UnlessLoop; Enter-TestScratch }
    AfterEach { if ($HasLoop) { Exit-TestScratch } }

    It 'reads cold on <_>' -ForEach 'NTFS', 'exFAT' {
        $rows = Invoke-SsdBenchmark -FileSystem $_ -Workload file-read-1, file-read-32, small-files-read, file-mixed-random -OutputPath (New-TestPath) @small
        $rows.Status | Should -Be (@('Ok') * 4)
        $rows[0].DeviceReadBytes | Should -BeGreaterOrEqual 4MB
    }

    It 'compares both removal policies when no axis is given' {
        (Invoke-SsdBenchmark -Workload file-write-1 -OutputPath (New-TestPath) @small).RemovalPolicy | Sort-Object |
            Should -Be 'BetterPerformance', 'QuickRemoval'
    }

    It 'has no durable figures with flushing off, and warns of it' {
        $rows = Invoke-SsdBenchmark -BufferFlush On, Off -Workload file-write-1 -OutputPath (New-TestPath) -WarningVariable said @small |
            Sort-Object BufferFlush
        $rows.BufferFlush | Should -Be 'Off', 'On'
        $rows.ForEach{ $null -eq $_.DurableMBps -and $null -eq $_.BytesAtRisk } | Should -Be $true, $false
        $rows[0].Note | Should -BeLike '*flushing off*'
        "$said" | Should -BeLike '*flushing off*'
    }

    It 'gives no number for a setting or link that it lacks' {
        $scenarios = @(New-SsdScenario -WriteCache Off) + (New-SsdScenario -Link UsbGen2)
        $rows = Invoke-SsdBenchmark -Scenario $scenarios -Workload file-write-1 -OutputPath (New-TestPath) @small
        $rows.ForEach{ "$($_.Scenario) $($_.Status) $($_.MBps)" } | Should -Be 'CacheOff Unsupported ', 'UsbGen2 Unsupported '
        $rows[0].WriteCache | Should -Be 'NotAvailable'
        $rows[1].Link | Should -Be 'NotAvailable'
    }

    It 'gives a scenario that leaves an axis out the value that the drive had' {
        $scenarios = @{ Name = 'As it is' }, @{ RemovalPolicy = 'QuickRemoval' }
        $rows = Invoke-SsdBenchmark -Virtual -Scenario $scenarios -Workload file-write-1 -Rounds 2 -Size 1MB -OutputPath (New-TestPath) -NoReport @Quiet
        $rows.Where{ $_.Scenario -eq 'As it is' }.RemovalPolicy | Should -Be 'BetterPerformance', 'BetterPerformance'
    }

    It 'marks unbuffered I/O through FUSE as Cached, where there is no bare image to turn to' {
        $drive = New-TestDrive
        Skip-Unless $drive.Volume.HasUserSpaceDriver 'this kernel has an exFAT driver of its own'
        $row = Invoke-SsdBenchmark -Path $drive.MountPath -Workload seq-read-1m-q8t1 -Rounds 1 -Size 4MB -DurationSeconds 1 `
            -OutputPath (New-TestPath) -NoReport @Quiet
        $row.Status | Should -Be 'Cached'
        $row.FileSystem | Should -Be 'exFAT'
    }

    It 'lets -Precision pass over a fill whose only workload runs on the bare image' {
        $job = @{ Fill = 'Empty', 'Full50'; Workload = 'seq-read-1m-q1t1'; Size = 4MB; DurationSeconds = 1; Rounds = 1; Precision = 5; MaxRounds = 1 }
        Skip-Unless ((Invoke-SsdBenchmark -Virtual @job -WhatIf 6>&1) -match 'Under FUSE') 'this kernel has an exFAT driver of its own'
        (Invoke-SsdBenchmark -Virtual @job -NoReport @Quiet -OutputPath (New-TestPath)).Scenario | Should -Be 'Bare device'
    }
}
