BeforeAll { . "$PSScriptRoot/Campaign.ps1" }

Describe 'A run loses nothing and leaves nothing after' -Tag Slow {
    BeforeEach {
        Skip-UnlessLoop
        Enter-TestScratch
        $script:drive, $script:output = (New-TestDrive -WithFiles), (New-TestPath)
        $script:before = Get-DriveSnapshot $drive
        $script:run = @{
            Drive = $drive; RemovalPolicy = 'QuickRemoval'; Workload = 'file-write-1'; Rounds = 4; Size = 4MB; OutputPath = $output
            NoReport = $true; ErrorAction = 'Ignore'
        } + $Quiet
        $script:seen = [Collections.Generic.List[string]]::new()
        filter Watch-Row([scriptblock] $First) { $seen.Add((Format-RowLine $_)); if ($seen.Count -eq 1) { $null = & $First }; $_ }
    }
    AfterEach { if ($HasLoop) { Exit-TestScratch } }

    It 'Ctrl+C while fio runs on a virtual drive' {
        $shell = Start-TestRun "-Virtual -FileSystem exFAT -Workload seq-write-1m-q1t1-writethrough -Rounds 2 -Size 2MB -DurationSeconds 2 -OutputPath $output"
        $seen.Add($shell.Output.ReadLine())
        Wait-Until { (Get-Leftover) -eq 'process fio' }
        Stop-TestRun $shell INT | Should -BeNullOrEmpty
        Get-Leftover -Except $drive | Should -BeNullOrEmpty
        Assert-Recovered $output $seen -Rows 2 $drive $before
    }

    It 'Ctrl+C, and says how to go on' {
        $shell = Start-TestShell "Invoke-SsdBenchmark -Drive $($drive.Id) -Workload file-write-1 -Rounds 500 -Size 1MB -OutputPath $output -NoReport 6>`$null"
        Wait-Until { @(Get-Content "$output/measurements.jsonl" -ErrorAction Ignore).Count -gt 1 }
        sh -c "kill -INT $($shell.Process.Id)"
        $shell.Output.ReadToEnd() -replace '\s+', ' ' | Should -BeLike "*was stopped after * rows*-Resume '$output'*"
        Get-DriveSnapshot $drive | Should -Be $before
    }

    It 'a kill with flushing off, of which every cmdlet warns until it is restored' {
        $fio = New-FakeFio 'exec sleep 600'
        $shell = Use-Environment @{ PATH = "${fio}:$env:PATH" } {
            Start-TestRun "-Drive $($drive.Id) -BufferFlush Off -Workload seq-write-1m-q1t1-buffered -Rounds 1 -Size 2MB -OutputPath $output"
        }
        Wait-Until { (Get-Leftover) -eq 'process sleep' -and (Test-Path "$env:SSDBENCH_STATE/journals/*.pid") }
        $null = Stop-TestRun $shell KILL

        (Get-SsdCachePolicy $drive -WarningVariable said 3>$null).BufferFlush | Should -Be 'Off'
        "$said" | Should -BeLike "*drive $($drive.Id)*flushing off*Restore-SsdDriveState*$output*"
        Restore-SsdDriveState -WhatIf | Should -BeNullOrEmpty
        Get-Leftover | Should -Contain 'process sleep'
        (Restore-SsdDriveState).ForEach{ "$($_.Item) $($_.Status)" } | Should -Be 'Test files Restored', 'Settings Restored', 'Test files Restored'
        (Get-SsdCachePolicy $drive -WarningAction Stop).BufferFlush | Should -Be 'On'
        Assert-Recovered $output @() -Rows 1 $drive $before
    }

    It 'a full drive' {
        $filler = "$($drive.MountPath)/filler"
        $rows = Invoke-SsdBenchmark @run | Watch-Row { dd if=/dev/zero "of=$filler" bs=1M count=59 status=none } |
            ForEach-Object { if ($_.Round -eq 2) { Remove-Item $filler }; $_ }
        $rows.Status | Should -Be 'Ok', 'Failed', 'Ok', 'Ok'
        $rows[1].Note | Should -BeLike '*No space left*'
        Assert-Recovered $output $seen -Rows 4 $drive $before
    }

    It 'a full output disk' {
        $disk = New-TestFolder
        mount -t tmpfs -o size=256k tmpfs $disk
        try {
            $run.OutputPath, $run.Rounds, $run.ErrorAction = "$disk/run", 8, 'Continue'
            { Invoke-SsdBenchmark @run | Watch-Row { dd if=/dev/zero "of=$disk/filler" bs=4k status=none 2>$null } } |
                Should -Throw -ErrorId 'OutputNotWritable,Invoke-SsdBenchmark'
            Get-DriveSnapshot $drive | Should -Be $before
            Remove-Item "$disk/filler"
            Assert-Recovered "$disk/run" $seen -Rows 8 $drive $before
        }
        finally { umount $disk }
    }

    It 'a dead FUSE daemon' {
        Skip-Unless $drive.Volume.HasUserSpaceDriver 'this kernel has an exFAT driver of its own'
        $run.Workload, $run.Rounds = ('file-write-1', 'file-write-32', 'file-read-1'), 1
        $rows = Invoke-SsdBenchmark @run | Watch-Row { pkill -KILL --full "mount.exfat-fuse .* $($drive.DevicePath) $($drive.MountPath)$" }
        $rows.ForEach{ "$($_.Status) $($_.RemovalPolicy)" } | Should -Be 'Ok QuickRemoval', 'Failed QuickRemoval', 'Ok QuickRemoval'
        Assert-Recovered $output $seen -Rows 3 $drive $before
    }

    It 'a busy unmount, which formats nothing' {
        $empty = New-TestDrive
        $before, $holder = (Get-DriveSnapshot $empty), @{}
        $run.Drive, $run.Rounds, $run.ErrorAction = $empty, 1, 'Continue'
        try {
            {
                Invoke-SsdBenchmark @run -FileSystem NTFS, exFAT -EraseDriveId $empty.Id |
                    Watch-Row { $holder.Process = Start-Process sleep 600 -WorkingDirectory $empty.MountPath -PassThru }
            } | Should -Throw -ErrorId 'VolumeBusy,Invoke-SsdBenchmark' -ExpectedMessage '*in use by sleep*'
        }
        finally { $holder.Process.Kill(); $holder.Process.WaitForExit() }
        Remove-SsdVirtualDrive $drive
        Assert-Recovered $output $seen -Rows 2 $empty $before -Resume @{ EraseDriveId = $empty.Id }
    }

    It 'a hung engine' {
        $run.Workload, $run.Rounds = ('seq-write-1m-q1t1-buffered', 'file-write-1'), 1
        $rows = Use-Environment @{ PATH = "$(New-FakeFio 'sleep 600'):$env:PATH"; SSDBENCH_GRACE_SECONDS = '1' } {
            Invoke-SsdBenchmark @run -DurationSeconds 1 | Watch-Row {}
        }
        $rows.Status | Should -Be 'Failed', 'Ok'
        $rows[0].Note | Should -BeLike 'fio did not end within 2 s*'
        Assert-Recovered $output $seen -Rows 2 $drive $before
    }

    It 'a drive that goes away, and comes back under another number' {
        $run.ErrorAction = 'Continue'
        {
            Invoke-SsdBenchmark @run | Watch-Row { umount $drive.MountPath; losetup --detach $drive.DevicePath; Wait-Until { -not (Get-TestLoop) } }
        } | Should -Throw -ErrorId 'DriveLost,Invoke-SsdBenchmark'
        $pending = Restore-SsdDriveState -ErrorVariable failure -ErrorAction SilentlyContinue
        $pending.ForEach{ "$($_.Item) $($_.Status)" } | Should -Be 'Test files Pending'
        $failure[-1].FullyQualifiedErrorId | Should -BeLike 'RestoreIncomplete*'

        $placeholder = New-ForeignLoop
        $device = losetup --find --show $drive.ImagePath
        losetup --detach $placeholder
        mount.exfat-fuse -o 'nosuid,nodev' $device (New-Item $drive.MountPath -ItemType Directory -Force) | Out-Null
        Assert-Recovered $output $seen -Rows 4 (Get-SsdDrive $drive.Id 3>$null) $before
    }
}
