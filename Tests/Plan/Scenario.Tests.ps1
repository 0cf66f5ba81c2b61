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

Describe 'The order of <_> scenarios' -ForEach 1, 2, 3, 4, 6, 7 {
    BeforeAll {
        $script:count = $_
        $script:rounds = InModuleScope SsdBench -Parameters @{ Count = $count } {
            foreach ($round in 1..(2 * $Count)) { , @(Get-ScenarioOrder -Count $Count -Round $round -Seed 11) }
        }
    }

    It 'has each once in every round' {
        foreach ($order in $rounds) { $order | Sort-Object | Should -Be (0..($count - 1)) }
    }

    It 'gives each the same mean place in every pair of rounds' {
        foreach ($pair in 0..($count - 1)) {
            foreach ($scenario in 0..($count - 1)) {
                $rounds[2 * $pair].IndexOf($scenario) + $rounds[2 * $pair + 1].IndexOf($scenario) | Should -Be ($count - 1)
            }
        }
    }

    It 'lets each follow every other equally often' {
        $pairs = foreach ($order in $rounds) { for ($i = 1; $i -lt $count; $i++) { "$($order[$i - 1]) $($order[$i])" } }
        $groups = @($pairs | Group-Object)
        $groups.Count | Should -Be ($count * ($count - 1))
        $groups.Where{ $_.Count -ne 2 } | Should -BeNullOrEmpty
    }
}

Describe 'The seed' {
    It 'fixes the order, and another seed gives another' {
        $orders = InModuleScope SsdBench { foreach ($seed in 1, 1, 2) { "$(Get-ScenarioOrder -Count 8 -Round 1 -Seed $seed)" } }
        $orders[1] | Should -Be $orders[0]
        $orders[2] | Should -Not -Be $orders[0]
    }
}
