BeforeAll {
    . "$PSScriptRoot/../Support/Common.ps1"
    . "$PSScriptRoot/Wine.ps1"
}

Describe 'In pwsh.exe under Wine' -Tag Slow {
    BeforeAll {
        $script:obstacle, $script:root = (Get-WineObstacle), "$TestDrive/wine"
        if (-not $obstacle) { Start-Wine $root }
    }
    AfterAll {
        # Pester would follow the links in the prefix.
        if (-not $obstacle) { Stop-Wine $root; [IO.Directory]::Delete($root, $true) }
    }
    BeforeEach { Skip-Unless (-not $obstacle) $obstacle }

    It 'the package imports without a word' {
        $seen = Invoke-WineScript $root { $IsWindows; [IO.DriveInfo]::GetDrives().Name -join ' '; (Get-Command -Module SsdBench).Count }
        $seen | Should -Be $true, 'C:\ E:\', (Get-Command -Module SsdBench).Count
        Get-Content "$root/prefix/drive_c/work/output.txt" | Should -Be 'REACHED THE END'
    }

    It 'a script that leaves early is a failure, whatever its exit code' {
        { Invoke-WineScript $root { [Environment]::Exit(0) } } | Should -Throw '*did not reach its end (exit code 0)*'
    }

    It 'the helper''s system calls bind and answer' {
        $seen = Invoke-WineScript $root {
            $imports = [SsdBench.Windows.IWindowsSystem].Assembly.GetTypes().ForEach{ $_.GetMethods('Static, Public, NonPublic') }.Where{
                $_.GetCustomAttributes([Runtime.InteropServices.DllImportAttribute], $false).Where{ $_.Value -notmatch '^libc' }
            }
            $unbound = foreach ($method in $imports) { try { [Runtime.InteropServices.Marshal]::Prelink($method) } catch { $method.Name } }
            & (Get-Module SsdBench) {
                $platform = Get-Platform
                $awake = $platform.KeepAwake()
                if ($awake) { $awake.Dispose() }
                [IO.File]::WriteAllText('E:\probe.txt', 'text')
                $probe = $platform.OpenProbe('E:\', $null)
                $probe.Flush([string[]] 'E:\probe.txt')
                $probe.DropCache([string[]] 'E:\probe.txt')
                @{
                    Imports = $args[0]; Unbound = $args[1]; Counters = $probe.ReadCounters(); Host = $platform.GetHost()
                    Volume = $platform.GetPathVolume('E:\'); Drives = @(Get-SsdDrive).Count; Needs = Test-SsdEnvironment
                }
                $probe.Dispose()
                [IO.File]::Delete('E:\probe.txt')
            } $imports.Count @($unbound)
        }
        $seen.Imports | Should -BeGreaterThan 20
        $notInWine = 'NtFlushBuffersFileEx', 'PowerReadACValueIndex', 'PowerReadDCValueIndex', 'CM_Query_And_Remove_SubTreeW'
        $seen.Unbound.Where{ $_ -notin $notInWine } | Should -BeNullOrEmpty
        $seen.Volume.FileSystem, $seen.Volume.MountPath, $seen.Host.Elevated, $seen.Drives, $seen.Counters | Should -Be 'NTFS', 'E:\', $true, 0, $null
        $seen.Volume.SerialNumber | Should -Match '^[0-9A-F]{4}-[0-9A-F]{4}$'
        $seen.Needs.Where{ $_.Name -eq 'DiskSpd' }.Remedy | Should -Be 'Install-SsdDependency'
    }

    It 'a stored setting is written, read and deleted with its type and bytes' {
        $seen = Invoke-WineScript $root {
            $null = [Microsoft.Win32.Registry]::LocalMachine.CreateSubKey('SYSTEM\CurrentControlSet\Enum\TEST\Disk\1')
            & (Get-Module SsdBench) {
                $null, $setting = (Get-Platform), @{ InstanceId = 'TEST\Disk\1'; Name = 'CacheIsPowerProtected' }
                foreach ($value in '4:01000000', '3:FF', '') { Write-WindowsStoredSetting @setting -Value $value; Read-WindowsStoredSetting @setting }
            }
        }
        $seen | Should -Be '4:01000000', '3:FF', ''
    }

    It 'a lock keeps out a command with another state folder, until it is let go' {
        $seen = Invoke-WineScript $root {
            $admin = [SsdBench.ResourceLock]::TryAcquire('C:\work\admin\a.lock', 'a')
            [bool] $admin
            [bool] [SsdBench.ResourceLock]::TryAcquire('C:\work\user\a.lock', 'a')
            [bool] [SsdBench.ResourceLock]::TryAcquire('C:\work\user\b.lock', 'b')
            $admin.Dispose()
            [bool] [SsdBench.ResourceLock]::TryAcquire('C:\work\user\a.lock', 'a')
        }
        $seen | Should -Be $true, $false, $true, $true
    }

    It 'a -Path run of file workloads measures, cleans up and writes its workbook' {
        $names = 'file-write-1', 'file-read-1', 'file-write-32', 'file-mixed-random', 'small-files-write', 'small-files-read', 'trace-synthetic-office'
        $rows = Invoke-WineScript $root ([scriptblock]::Create(@"
            `$folder = New-Item -ItemType Directory "E:\R&D [1] `$([char] 0x30C6)"
            `$null = Invoke-SsdBenchmark -Path `$folder -Workload $($names -join ',') -Rounds 2 -Size 4MB -DurationSeconds 1 ``
                -OutputPath C:\work\study -Confirm:`$false
            Import-SsdResult C:\work\study
"@))
        $rows.Workload | Sort-Object | Should -Be ($names * 2 | Sort-Object)
        $rows.Where{ $_.Status -ne 'Ok' -or -not $_.MBps }.ForEach{ "$($_.Workload): $($_.Status) $($_.Note)" } | Should -BeNullOrEmpty
        $rows.Where{ $_.Workload -eq 'file-write-1' }.ForEach{ $_.DurableMBps -gt 0 -and $_.DurableMBps -le $_.MBps } | Should -Be $true, $true
        (Get-ChildItem "$root/e" -Recurse -Force).Name | Should -Be "R&D [1] $([char] 0x30C6)"
        "$root/prefix/drive_c/work/study/report.xlsx", "$root/prefix/drive_c/work/study/report.html" | Should -Exist
    }

    It 'an imported result becomes a workbook that holds its figures' {
        $null = Invoke-WineScript $root { Import-SsdResult 'C:\Ssd Bench\Tests\DiskSpd\Fixtures\pool.*' | Export-SsdWorkbook C:\work\pool.xlsx }
        [IO.Compression.ZipFile]::ExtractToDirectory("$root/prefix/drive_c/work/pool.xlsx", "$TestDrive/pool")
        $parts = Get-ChildItem "$TestDrive/pool/xl" -Recurse -Filter *.xml | ForEach-Object { ([xml] (Get-Content -LiteralPath $_ -Raw)).OuterXml }
        "$parts" | Should -Match 'seq-mixed-1100b-q8t3-writethrough'
        "$parts" | Should -Match '<v>31\.7713</v>'
    }

    It 'the tests of a real DiskSpd pass' {
        Skip-Unless ($env:SSDBENCH_DISKSPD -and (Test-Path -LiteralPath $env:SSDBENCH_DISKSPD)) 'SSDBENCH_DISKSPD names no diskspd.exe'
        Copy-Item -LiteralPath $env:SSDBENCH_DISKSPD -Destination "$root/prefix/drive_c/work/diskspd.exe"
        $seen = Invoke-WineScript $root {
            $env:SSDBENCH_DISKSPD = 'C:\work\diskspd.exe'
            Import-Module 'C:\Ssd Bench\.tools\Pester\Pester.psd1'
            $result = Invoke-Pester 'C:\Ssd Bench\Tests\DiskSpd\Real.Tests.ps1' -Output None -PassThru
            $result.Tests | ForEach-Object { "$($_.Result) $($_.Name) $($_.ErrorRecord)" }
        }
        $seen.Count | Should -BeGreaterThan 3
        $seen -notmatch '^Passed' | Should -BeNullOrEmpty
    }
}
