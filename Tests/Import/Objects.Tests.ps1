BeforeAll {
    . "$PSScriptRoot/Samples.ps1"

    function Convert-Row($Row) { & (Get-Module SsdBench) { ConvertTo-Measurement -InputObject $args[0] } $Row }
    function Convert-Date($Text, $RunId) { (Convert-Row @($Text).ForEach{ @{ MBps = 1; StartTime = $_; RunId = $RunId } })[0].StartTime.ToString('o') }
}

Describe 'ConvertTo-Measurement' {
    BeforeAll {
        $script:row = [SsdBench.Measurement] @{
            RunId = '20260304-101500-ab12'; StartTime = [datetime]::new(2026, 3, 4, 15, 44, 29, [DateTimeKind]::Utc); DriveId = '12345678'
            Workload = 'file-write-1'; Round = 2; Bytes = 5GB; MBps = 431.25; IsVirtual = $true; Source = 'study'
        }
    }

    It 'passes a measurement through' {
        [object]::ReferenceEquals((Convert-Row $row), $row) | Should -BeTrue
    }

    It 'gives nothing for nothing' {
        Convert-Row @() | Should -BeNullOrEmpty
    }

    It 'reads <Name>' -ForEach @(
        @{ Name = 'a row of Import-Csv'; Make = { Use-Culture de-DE { $row | ConvertTo-Csv } | ConvertFrom-Csv } }
        @{ Name = 'an object from remoting'; Make = {
                [Management.Automation.PSSerializer]::Deserialize([Management.Automation.PSSerializer]::Serialize($row))
            }
        }
        @{ Name = 'a hashtable'; Make = { $row | ConvertTo-Json | ConvertFrom-Json -AsHashtable } }
        @{ Name = 'calculated properties'; Make = { $row | Select-Object *, @{ Name = 'MB/s'; Expression = { $_.MBps } } -ExcludeProperty MBps } }
        @{ Name = 'the doubles of a workbook'; Make = {
                $row | Select-Object *, @{ Name = 'Start time'; Expression = { $_.StartTime.ToOADate() } }, @{ Name = 'Drive Id'; Expression = { 12345678.0 } },
                @{ Name = 'Round '; Expression = { 2.0 } }, @{ Name = 'Bytes '; Expression = { 5.0 * 1GB } } -ExcludeProperty StartTime, DriveId, Round, Bytes
            }
        }
    ) {
        $result = Convert-Row (& $Make)
        Format-Row $result | Should -BeExactly (Format-Row $row)
        $result.Source | Should -Be 'study'
    }

    It 'spells the values that it knows, and leaves the others' {
        $result = Convert-Row @{
            mbps = 1; Link = 'usb4'; FileSystem = 'ReFS'; WriteCache = 'not available'; Fill = ''; Status = 'FAILED'; IoMode = 'write-through'
        }
        $result.Link, $result.FileSystem, $result.WriteCache, $result.Fill, $result.Status, $result.IoMode |
            Should -BeExactly 'Thunderbolt', 'ReFS', 'NotAvailable', $null, 'Failed', 'WriteThrough'
    }

    It 'refuses <Name>, naming the row' -ForEach @(
        @{ Name = 'text for a number'; Make = { @{ MBps = 'fast' } }; Want = "MBps is 'fast'*" }
        @{ Name = 'NaN'; Make = { @{ Iops = [double]::NaN } }; Want = 'Iops*finite*' }
        @{ Name = 'infinity in a measurement'; Make = { [SsdBench.Measurement] @{ DurableMBps = [double]::PositiveInfinity } }; Want = 'DurableMBps*finite*' }
        @{ Name = 'a path'; Make = { './study' }; Want = '*not a measurement*Import-SsdResult*' }
        @{ Name = 'another kind of object'; Make = { [pscustomobject] @{ Workload = 'a'; Ratio = 2 } }; Want = '*not a measurement*' }
        @{ Name = 'a day that does not exist'; Make = { @{ MBps = 1; StartTime = '2026-02-30' } }; Want = 'StartTime*not a date*' }
    ) {
        { $row, (& $Make) | Compare-SsdResult -By Link } |
            Should -Throw "Row 2 of the input cannot be used: $Want" -ErrorId 'InvalidMeasurement,Compare-SsdResult'
    }

    It 'reads the date <_>' -ForEach @(
        '2026-03-04T15:44:29Z', '2026-03-04 21:14:29.750+05:30', '2026/03/04 15:44:29', '04.03.2026 15:44:29', '4 Mar 2026 3:44:29 PM', '46085.65589'
    ) {
        Convert-Date $_ | Should -Be '2026-03-04T15:44:29.0000000Z'
    }

    It 'turns a local time into UTC' {
        Convert-Date $row.StartTime.AddMilliseconds(700).ToLocalTime() | Should -Be '2026-03-04T15:44:29.0000000Z'
    }

    It 'takes the order of day and month from the other rows, or from the run' {
        Convert-Date '04/03/2026', '25/03/2026' | Should -BeLike '2026-03-04*'
        Convert-Date '04/03/2026', '03/25/2026' | Should -BeLike '2026-04-03*'
        Convert-Date '04/03/2026' '20260302-235900-ab12' | Should -BeLike '2026-03-04*'
        Convert-Date '04/03/2026' '20260403-000000-ab12' | Should -BeLike '2026-04-03*'
    }

    It "falls back on the computer's own order with a warning, and else refuses" {
        $warning, $result = Use-Culture en-GB { Convert-Row @{ MBps = 1; StartTime = '04/03/2026 10:00' } 3>&1 }
        "$warning" | Should -BeLike '*as this computer writes them: 4 March 2026.'
        $result.StartTime.Month | Should -Be 3
        { Use-Culture de-DE { Convert-Date '04/03/2026' } } | Should -Throw '*4 March 2026 or 3 April 2026*'
        { Use-Culture en-GB { Convert-Date '04/03/2026', '25/03/2026', '03/25/2026' } } | Should -Throw 'Row 1*do not settle it*'
    }
}
