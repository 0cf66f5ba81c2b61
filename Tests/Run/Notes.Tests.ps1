BeforeAll {
    . "$PSScriptRoot/../Support/Loop.ps1"

    function Measure-Folder($Path, $Workload = 'file-write-1') {
        Invoke-SsdBenchmark -Path $Path -Workload $Workload -Rounds 1 -Size 2MB -DurationSeconds 1 -OutputPath (New-TestPath) -NoReport @Quiet
    }

    function Mount-Ext4($Options) {
        $device, $folder = (New-ForeignLoop 96MB), (New-TestFolder)
        mkfs.ext4 -q $device
        mount -o $Options $device $folder
        $folder
    }
}

Describe 'A durable speed' -Tag Slow {
    BeforeAll { if ($HasLoop) { Enter-TestScratch } }
    BeforeEach { Skip-UnlessLoop }
    AfterAll { if ($HasLoop) { Exit-TestScratch } }

    It 'says so, from every engine, where the file system sends no flush' {
        $rows = Measure-Folder (Mount-Ext4 nobarrier) 'file-write-1', 'seq-write-1m-q1t1-buffered', 'images-copy-to', 'trace-synthetic-office'
        $rows.Where{ $_.DurableMBps -and $_.Note -like '*sent the drive no flush*' }.Count | Should -Be 4
        (Measure-Folder (Mount-Ext4 nobarrier) file-read-1).Note | Should -Not -BeLike '*flush*'
    }

    It 'has no such note where the flush arrives: <_>' -ForEach ext4, 'ext4 with sync', exFAT, NTFS {
        $folder = $_ -like 'ext4*' ? (Mount-Ext4 ($_ -eq 'ext4' ? 'async' : 'sync')) : (New-TestDrive $_).MountPath
        $row = Measure-Folder $folder
        $row.DurableMBps | Should -BeGreaterThan 0
        $row.Note | Should -BeNullOrEmpty
    }

    It 'says that a folder in memory has none' {
        $folder = New-TestFolder
        mount -t tmpfs -o size=96m tmpfs $folder
        try { (Measure-Folder $folder).Note | Should -BeLike '*in memory, so no flush reached a drive*' }
        finally { Wait-Until { umount $folder 2>$null; -not $LASTEXITCODE } }
    }
}

Describe 'A live row' -Tag Slow {
    BeforeAll { if ($HasLoop) { Enter-TestScratch } }
    BeforeEach { Skip-UnlessLoop }
    AfterAll { if ($HasLoop) { Exit-TestScratch } }

    It "says so when its engine's latency contradicts Little's law" {
        $bin = New-FakeFio "exec $((Get-Command fio).Source) `"`$@`" --lat_percentiles=0"
        $row = Use-Environment @{ PATH = "${bin}:$env:PATH" } { Measure-Folder (Mount-Ext4 async) seq-write-1m-q1t1-writethrough }
        $row.Note | Should -BeLike "*The figures contradict Little's law*"
    }

    It 'says why a setting is unknown if it wrote, and not if it only read' {
        Mock Get-LinuxWriteCache -ModuleName SsdBench { 'Unknown' }
        $rows = Measure-Folder (Mount-Ext4 async) 'file-write-1', 'file-read-1'
        $rows.Where{ $_.Note -like '*does not show that the drive said so*' }.Workload | Should -Be file-write-1
    }
}
