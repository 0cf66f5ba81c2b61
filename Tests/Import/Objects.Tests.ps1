BeforeAll {
    . "$PSScriptRoot/Samples.ps1"

    function Convert-Row($Row) { & (Get-Module SsdBench) { ConvertTo-Measurement -InputObject $args[0] } $Row }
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

    It "falls back on the computer's own order of day and month with a warning, and else refuses" {
        function Send-Date { $args.ForEach{ @{ MBps = 1; StartTime = $_ } } | Export-SsdHtmlReport "$(New-TestPath).html" -WhatIf 3>&1 }
        "$(Use-Culture en-GB { Send-Date '04/03/2026 10:00' })" | Should -BeLike '*as this computer writes them: 4 March 2026.'
        { Use-Culture de-DE { Send-Date '04/03/2026' } } | Should -Throw '*4 March 2026 or 3 April 2026*'
        { Use-Culture en-GB { Send-Date '04/03/2026' '25/03/2026' '03/25/2026' } } | Should -Throw 'Row 1*do not settle it*'
    }
}
