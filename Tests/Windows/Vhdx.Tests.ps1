# Real Windows, on images that these tests make.
BeforeAll {
    . "$PSScriptRoot/../Support/Common.ps1"

    function Get-AttachedImage { @(Get-SsdDrive -All).Where{ $_.IsVirtual }.ForEach{ $_.ImagePath } }
}

Describe 'A VHDX on Windows' -Tag Vhdx, Slow {
    BeforeEach { Skip-Unless ($IsWindows -and [Environment]::IsPrivilegedProcess) 'attaching a VHDX needs Windows and an administrator' }

    It 'carries a matrix whose bytes the disk''s counters bear out, and is gone afterwards' {
        $before = Get-AttachedImage
        $rows = Invoke-SsdBenchmark -Virtual -FileSystem NTFS, exFAT, FAT32 -RemovalPolicy QuickRemoval, BetterPerformance -Rounds 2 `
            -Size 32MB -Workload file-write-1, file-read-1 -OutputPath "$TestDrive/run" -Unattended -NoReport -ErrorAction Stop
        $rows.Count | Should -Be 24
        @($rows.FileSystem | Sort-Object -Unique) | Should -Be 'exFAT', 'FAT32', 'NTFS'
        @($rows.RemovalPolicy | Sort-Object -Unique) | Should -Be 'BetterPerformance', 'QuickRemoval'
        $rows.Where{ $_.Status -ne 'Ok' }.ForEach{ "$($_.Scenario): $($_.Status) $($_.Note)" } | Should -BeNullOrEmpty
        Get-AttachedImage | Should -Be $before
    }

    It 'reads cold and flushes on <_>' -ForEach 'NTFS', 'exFAT', 'FAT32' {
        $write, $read = Invoke-SsdBenchmark -Virtual -FileSystem $_ -Workload file-write-1, file-read-1 -Rounds 1 -Size 32MB `
            -OutputPath "$TestDrive/$_" -Unattended -NoReport -ErrorAction Stop | Sort-Object Workload -Descending
        $write.Status, $read.Status | Should -Be 'Ok', 'Ok'
        $write.DurableMBps | Should -BeGreaterThan 0

        # Windows Server keeps no counters until diskperf -Y.
        if ($null -eq $write.DeviceWriteBytes) { $write.Note | Should -Match 'counter' }
        else { $write.DeviceWriteBytes, $read.DeviceReadBytes | Should -BeGreaterThan (0.8 * 32MB) }
    }

    It 'is formatted, reconfigured and put back exactly' {
        $drive = New-SsdVirtualDrive -Path "$TestDrive/own.vhdx" -Size 256MB
        try {
            $formatted = Format-SsdVolume -Drive $drive.Id -FileSystem exFAT -ClusterSize 16KB -EraseDriveId $drive.Id -Confirm:$false
            $formatted.Id, $formatted.FileSystem, $formatted.Volume.ClusterBytes | Should -Be $drive.Id, 'exFAT', 16KB
            Set-Content (Join-Path $formatted.MountPath 'mine.txt') 'mine'
            $read = {
                $state = & (Get-Module SsdBench) { Get-WindowsDriveState -Drive (Find-Drive -Id $args[0]) } $drive.Id
                $state.DeviceHotplug, $state.WriteCache, $state.PowerProtected, ($state.Registry.GetEnumerator() | Sort-Object Key).Value |
                    ConvertTo-Json
            }
            $before = & $read
            $rows = Invoke-SsdBenchmark -Drive $drive.Id -BufferFlush On, Off -Workload file-write-1 -Rounds 1 -Size 8MB `
                -OutputPath "$TestDrive/own" -Unattended -NoReport -ErrorAction Stop
            $rows.ForEach{ "$($_.Status) $($_.BufferFlush)" } | Sort-Object | Should -Be 'Ok Off', 'Ok On'
            & $read | Should -Be $before
            Get-Content (Join-Path (Get-SsdDrive).Where{ $_.Id -eq $drive.Id }.MountPath 'mine.txt') | Should -Be 'mine'
        }
        finally { Remove-SsdVirtualDrive -Drive $drive.Id -Confirm:$false }
        "$TestDrive/own.vhdx" | Should -Not -Exist
    }
}
