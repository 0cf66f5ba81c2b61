BeforeAll { . "$PSScriptRoot/Samples.ps1" }

Describe 'CrystalDiskMark text' {
    It 'gives one row for each test line, in order' {
        $rows = Import-Sample $CdmText
        $rows.Workload | Should -Be 'seq-read-1m-q8t1', 'random-read-4k-q32t16', 'seq-write-1m-q8t1', 'random-write-4k-q32t16', 'seq-mixed60-128k-q32t1'
        $rows.MBps | Should -Be 1048.576, 204.8, 524.288, 40.96, 655.36
        $rows.ReadMBps | Should -Be 1048.576, 204.8, 0, 0, $null
        $rows.WriteMBps | Should -Be 0, 0, 524.288, 40.96, $null
        $row = $rows[1]
        $row.Engine, $row.IoMode, $row.BlockBytes, $row.QueueDepth, $row.Threads, $row.Iops, $row.LatencyMeanMs, $row.Status, $row.Note |
            Should -Be 'CrystalDiskMark', 'Unbuffered', 4096, 32, 16, 50000, 10.2405, 'Ok', 'Blue cable'
        $row.DriveName, $row.StartTime, $row.Round, $row.Link | Should -Be $null, $null, $null, $null
    }

    It 'reads <Line>' -ForEach @(
        @{ Line = 'Sequential Read :   100.500 MB/s'; Want = 'seq-read', $null, $null, $null, $null }
        @{ Line = 'Random Write 512KB :   100.500 MB/s'; Want = 'random-write-512k', 524288, $null, $null, $null }
        @{ Line = 'Random Read 4KB (QD=32) :   100.500 MB/s [ 24536.1 IOPS]'; Want = 'random-read-4k-q32', 4096, 32, $null, 24536.1 }
        @{ Line = 'Sequential Write (T= 1) :   100.500 MB/s'; Want = 'seq-write-t1', $null, $null, 1, $null }
        @{ Line = 'Sequential Read (Q= 32,T= 2) :   100.500 MB/s'; Want = 'seq-read-q32t2', $null, 32, 2, $null }
        @{ Line = 'Random Write 4KiB (Q=  8,T= 8) :   100.500 MB/s [  24536.1 IOPS]'; Want = 'random-write-4k-q8t8', 4096, 8, 8, 24536.1 }
        @{ Line = '[Write] Sequential 8MiB (Q=512, T= 1):   100.500 MB/s [     12.0 IOPS] <     0.00 us>'; Want = 'seq-write-8m-q512t1', 8388608, 512, 1, 12 }
        @{ Line = '[Mix] Random 4KiB (Q=  1, T= 1):   100.500 MB/s'; Want = 'random-mix-4k-q1t1', 4096, 1, 1, $null }
    ) {
        $row = Import-Sample $Line
        $row.Workload, $row.BlockBytes, $row.QueueDepth, $row.Threads, $row.Iops | Should -Be $Want
        $row.MBps, $row.LatencyMeanMs | Should -Be 100.5, $null
    }

    It 'gives the same rows with <Name>' -ForEach @(
        @{ Name = 'decimal commas'; Edit = { $_ -replace '(\d)\.(\d+ [MIu])', '$1,$2' } }
        @{ Name = 'squeezed spaces'; Edit = { $_ -replace ' +', ' ' } }
        @{ Name = 'lines wrapped by mail'; Edit = { $_ -replace ' IOPS', "`nIOPS" } }
        @{ Name = 'HTML entities'; Edit = { $_ -replace '<', '&lt;' -replace '>', '&gt;' } }
        @{ Name = 'lower case'; Edit = { $_.ToLowerInvariant() -replace 'blue', 'Blue' } }
    ) {
        Format-Row (Import-Sample ($CdmText | ForEach-Object $Edit)) | Should -BeExactly (Format-Row (Import-Sample $CdmText))
    }

    It 'does not take a test that was not run for a speed of 0' {
        $row = (Import-Sample $CdmText.Replace('524.288', '0.000'))[2]
        $row.Status, $row.MBps, $row.Iops | Should -Be 'Failed', $null, $null
    }

    It 'keeps the notes of each report to its own rows' {
        $rows = Import-Sample "$CdmText`n$($CdmText.Replace('Blue', 'Red').Replace('[Admin]', '[Admin] <0Fill>'))"
        $rows[4].Note | Should -Be 'Blue cable'
        $rows[5].Note | Should -BeLike '*one repeated byte* Red cable'
    }

    It 'notes a line whose figures disagree' {
        (Import-Sample $CdmText.Replace('1048.576', '148.576'))[0].Note | Should -BeLike '*do not agree*'
    }

    It 'refuses <Name>' -ForEach @(
        @{ Name = 'a row with no heading'; Old = '[Read]'; New = ''; Want = 'line 7: no `[Read`]*' }
        @{ Name = 'writes that lost their heading'; Old = '[Write]'; New = ''; Want = 'line 11: *heading seems to be missing*' }
        @{ Name = 'a misspelt heading'; Old = '[Write]'; New = '[Wrte]'; Want = 'line 11: no `[Read`]*' }
        @{ Name = 'a damaged figure'; Old = '204.800'; New = '2O4.800'; Want = 'line 8: *not a whole test line*' }
        @{ Name = 'a row that is cut short'; Old = '.0 IOPS] <  6400.00 us>'; New = ''; Want = 'line 15: *not a whole test line*' }
        @{ Name = 'a comma among points'; Old = '1048.576'; New = '1,048'; Want = 'line 7: *decimal or for thousands*' }
    ) {
        { Import-Sample $CdmText.Replace($Old, $New) } | Should -Throw "*cannot be read: $Want" -ErrorId 'ResultUnreadable,*'
    }
}

Describe 'KDiskMark text' {
    BeforeAll { $script:rowText = "[Read]`nSequential   1 MiB (Q=  8, T= 1):   512.000 MB/s [    500.0 IOPS] < 16000.00 us>" }

    It 'keeps the printed figure, notes the unit and takes the model' {
        $row = Import-Sample "KDiskMark (3.2.0)`nFlexible I/O Tester (fio-3.39)`n$rowText`nProfile: Demo`n Target: /mnt 5% [Portable SSD T5]"
        $row.Engine, $row.MBps, $row.DriveName, $row.Workload | Should -Be 'KDiskMark', 512, 'Portable SSD T5', 'seq-read-1m-q8t1'
        $row.Note | Should -BeLike '*2.4% higher.'
    }

    It 'is known without its banner' {
        (Import-Sample $rowText).Engine | Should -Be 'KDiskMark'
    }
}
