BeforeAll { . "$PSScriptRoot/../Support/Common.ps1" }

Describe 'New-SsdScenario' {
    It 'crosses the axes, and lets the cache settings follow the policy' {
        $scenarios = New-SsdScenario -FileSystem ntfs, EXFAT -RemovalPolicy QuickRemoval, BetterPerformance
        $scenarios.Name | Should -BeExactly 'NTFS QuickRemoval', 'NTFS BetterPerformance', 'exFAT QuickRemoval', 'exFAT BetterPerformance'
        $scenarios.WriteCache | Should -Be 'Off', 'On', 'Off', 'On'
        $scenarios.BufferFlush | Should -Be 'On', 'On', 'On', 'On'
        $scenarios[0].Implied | Should -Be 'WriteCache', 'BufferFlush'
        $scenarios[0].Link | Should -BeNullOrEmpty
    }

    It 'keeps the four cache states that mean something, and says why the others go' {
        $scenarios = New-SsdScenario -RemovalPolicy QuickRemoval, BetterPerformance -WriteCache On, Off -BufferFlush On, Off -WarningVariable said 3>$null
        $scenarios.Name | Should -Be @(
            'QuickRemoval CacheOff FlushOn', 'BetterPerformance CacheOn FlushOn', 'BetterPerformance CacheOn FlushOff', 'BetterPerformance CacheOff FlushOn')
        $said.Count | Should -Be 4
    }

    It 'compares the removal policies when no axis is given' {
        (New-SsdScenario).RemovalPolicy | Should -Be 'QuickRemoval', 'BetterPerformance'
    }

    It 'spells links and fills properly, once each' {
        (New-SsdScenario -Link usbgen2, USB4, thunderbolt, 'pcie 4x2' -Fill free20gb).Name |
            Should -BeExactly 'UsbGen2 Free20GB', 'Thunderbolt Free20GB', 'Pcie4x2 Free20GB'
    }

    It 'refuses <Arguments.Keys> with <Id>' -ForEach @(
        @{ Arguments = @{ Link = 'FireWire' }; Id = 'InvalidAxisValue' }
        @{ Arguments = @{ Fill = 'Full100' }; Id = 'InvalidAxisValue' }
        @{ Arguments = @{ WriteCache = 'Off'; BufferFlush = 'Off' }; Id = 'NoScenario' }
    ) {
        { New-SsdScenario @Arguments } | Should -Throw -ErrorId "$Id,New-SsdScenario"
    }
}
