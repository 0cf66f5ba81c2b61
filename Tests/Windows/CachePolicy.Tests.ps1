BeforeAll {
    . "$PSScriptRoot/Model.ps1"

    function Set-Policy($Disk, $Setting) { Invoke-Operation SetCachePolicy @{ Drive = Get-ModelDrive $Disk; Settings = $Setting } }
    function Get-Policy($Disk) {
        $policy = Invoke-Operation GetCachePolicy @{ Drive = Get-ModelDrive $Disk }
        "$($policy.RemovalPolicy) $($policy.WriteCache) $($policy.BufferFlush)"
    }
    function Get-PolicyNote($Disk) { "$((Invoke-Operation GetCachePolicy @{ Drive = Get-ModelDrive $Disk }).Note)" }
    function Save-State($Disk) {
        Invoke-Operation GetDriveState @{ Drive = Get-ModelDrive $Disk } | ConvertTo-Json | ConvertFrom-Json -AsHashtable
    }
    function Restore-State($State, $Disk) {
        Invoke-Operation RestoreDriveState (@{ State = $State } + ($Disk ? @{ Drive = Get-ModelDrive $Disk } : @{}))
    }
    $script:risky = @{ RemovalPolicy = 'BetterPerformance'; WriteCache = 'On'; BufferFlush = 'Off' }
}

Describe 'Cache settings on Windows' {
    BeforeEach { Start-WindowsModel }
    AfterEach {
        try {
            $Windows.OpenHandles | Should -Be 0
            $Windows.Log | Should -Not -Contain 'forced dismount'
        }
        finally { Stop-WindowsModel }
    }

    Context 'setting' {
        It 'puts all eight combinations into force, and stores none in the drive' -Tag Slow {
            $disk = Add-ModelDrive
            $Windows.StartSavesPages = $true
            foreach ($bits in 7, 0, 5, 2, 3, 4, 1, 6) {
                $quick, $cache, $flush = [bool] ($bits -band 4), [bool] ($bits -band 2), [bool] ($bits -band 1)
                $setting = [ordered] @{
                    RemovalPolicy = $quick ? 'QuickRemoval' : 'BetterPerformance'
                    WriteCache = $cache ? 'On' : 'Off'; BufferFlush = $flush ? 'On' : 'Off'
                }
                (Set-Policy $disk $setting).Count | Should -Be 0
                Get-Policy $disk | Should -Be "$($setting.Values)"
                $disk.Partitions[0].QuickRemovalInForce, $disk.CacheReallyOn, $disk.PowerProtected |
                    Should -Be $quick, $cache, (-not $flush)
                $disk.SavedCacheBit, $disk.ReadCache | Should -Be $true, $true
            }
            $disk.Starts | Should -Be 9
        }

        It 'reads <Expected> from a bridge that is <Bridge>, and refuses <Refused>' -ForEach @(
            @{ Bridge = 'Good'; Expected = 'QuickRemoval Off On'; Refused = ''; Stored = 0 }
            @{ Bridge = 'Forgetful'; Expected = 'QuickRemoval Off On'; Refused = ''; Stored = 0 }
            @{ Bridge = 'SenseFails'; Expected = 'QuickRemoval Unknown On'; Refused = '*does not report*1117*'; Stored = $null }
            @{ Bridge = 'NoCachingPage'; Expected = 'QuickRemoval Unknown On'; Refused = '*reports no write cache*'; Stored = $null }
            @{ Bridge = 'SelectRejected'; Expected = 'QuickRemoval On On'; Refused = '*refuses to turn*'; Stored = $null }
            @{ Bridge = 'SelectIgnored'; Expected = 'QuickRemoval On On'; Refused = '*ignores it*'; Stored = $null }
        ) {
            $disk = Add-ModelDrive @{ Bridge = $Bridge; PnpPolicy = 2 }
            $before, $state = $Windows.Snapshot(), (Save-State $disk)
            $result = Set-Policy $disk @{ RemovalPolicy = 'QuickRemoval'; WriteCache = 'Off'; BufferFlush = 'On' }
            "$($result.Keys)", "$($result.Values)" -join ' ' | Should -BeLike ($Refused ? "WriteCache $Refused" : ' ')
            Get-Policy $disk | Should -Be $Expected
            $Windows.Dword("SYSTEM\CurrentControlSet\Enum\$($disk.Node.Id)\Device Parameters\Disk", 'UserWriteCacheSetting') |
                Should -Be $Stored
            # A plain user learns of flushing through a query that fails with the question about the cache.
            $Windows.IsElevated = $false
            Get-Policy $disk | Should -Be ($Bridge -eq 'SenseFails' ? 'QuickRemoval Unknown Unknown' : $Expected)
            $Windows.IsElevated = $true
            Restore-State $state $disk | Should -BeNullOrEmpty
            $Windows.Snapshot() | Should -Be $before
        }

        It 'refuses <Value> where <Case>' -ForEach @(
            @{
                Case = 'the disk is built in'; Disk = @{ PnpPolicy = 1 }; Value = 'QuickRemoval'; Reads = 'NotAvailable'
                Why = '*built in*'
            }
            @{
                Case = 'media cannot be locked'; Disk = @{ MediaHotplug = $true }; Value = 'BetterPerformance'
                Reads = 'QuickRemoval'; Why = '*media*'
            }
            @{
                Case = 'removable media refuses the lock'; Disk = @{ MediaRemovable = $true; LocksMedia = $false; PnpPolicy = 2 }
                Value = 'BetterPerformance'; Reads = 'QuickRemoval'; Why = '*media*'
            }
            @{
                Case = 'the driver is another'; Disk = @{ ClassDriver = $false }; Value = 'QuickRemoval'; Reads = 'Unknown'
                Why = '*does not report*'
            }
            @{
                Case = 'the hidden override is on'; Disk = @{}; Stored = @{ 'Classpnp\WriteCacheEnableOverride' = 1 }
                Value = 'QuickRemoval'; Reads = 'BetterPerformance'; Why = '*WriteCacheEnableOverride*'
            }
        ) {
            $model = Add-ModelDrive $Disk -Stored ($_['Stored'] ?? @{})
            (Set-Policy $model @{ RemovalPolicy = $Value }).RemovalPolicy | Should -BeLike $Why
            Get-Policy $model | Should -BeLike "$Reads *"
            $Windows.Log | Should -BeNullOrEmpty
        }

        It 'gives Better performance to removable media where <Case>, and leaves it unlocked' -ForEach @(
            @{ Case = 'it takes the lock'; Locks = $true; FileSystem = 'exFAT' }
            @{ Case = 'it holds NTFS'; Locks = $false; FileSystem = 'NTFS' }
        ) {
            $disk = Add-ModelDrive @{ MediaRemovable = $true; LocksMedia = $Locks } -Volume @{ FileSystem = $FileSystem }
            (Set-Policy $disk @{ RemovalPolicy = 'BetterPerformance' }).Count | Should -Be 0
            $disk.Partitions[0].QuickRemovalInForce, $disk.MediaLocks | Should -Be $false, 0
        }

        It 'says that write-through is dropped once the drive has rejected it with its cache asked for' {
            $disk = Add-ModelDrive @{ Bridge = 'RejectsFua' }
            $null = Set-Policy $disk @{ WriteCache = 'On' }
            Get-PolicyNote $disk | Should -BeNullOrEmpty
            $disk.WriteThrough()
            $policy = Invoke-Operation GetCachePolicy @{ Drive = Get-ModelDrive $disk }
            $policy.WriteCache, $policy.DropsWriteThrough | Should -Be 'On', $true
            $policy.Note | Should -BeLike '*rejects write-through*'

            # A refused cache change hides that state, and a plain user cannot ask for it.
            $disk.SelectFailed = $true
            Get-PolicyNote $disk | Should -BeLike '*does not claim*write-through*'
            $disk.SelectFailed, $Windows.IsElevated = $false, $false
            Get-PolicyNote $disk | Should -BeLike '*does not claim*write-through*'

            $Windows.IsElevated = $true
            $null = Set-Policy $disk @{ WriteCache = 'Off' }
            Get-PolicyNote $disk | Should -BeNullOrEmpty
        }

        It 'cannot keep Windows from saving a lasting cache setting in the drive at a replug' {
            $disk = Add-ModelDrive @{ PnpPolicy = 2 }
            $Windows.StartSavesPages = $true
            $null = Set-Policy $disk @{ WriteCache = 'Off' }
            $disk.SavedCacheBit | Should -BeTrue
            Move-ModelDrive $disk UsbGen1
            $disk.SavedCacheBit | Should -BeFalse
        }

        It 'changes nothing without elevation, and refuses only what differs' {
            $Windows.IsElevated = $false
            $refused = Set-Policy (Add-ModelDrive) @{ RemovalPolicy = 'BetterPerformance'; BufferFlush = 'On' }
            "$($refused.Keys): $($refused.Values)" | Should -BeLike 'RemovalPolicy: *administrator*'
            $Windows.Log | Should -BeNullOrEmpty
        }

        It 'remounts where the restart is vetoed, and notes the reason until the drive is <_>' -ForEach 'restarted', 'replugged', 'restored' {
            $disk = Add-ModelDrive @{ VetoType = 4; VetoName = 'WSearch' }
            $state = Save-State $disk
            (Set-Policy $disk @{ RemovalPolicy = 'BetterPerformance' }).Count | Should -Be 0
            Get-PolicyNote $disk | Should -BeLike '*vetoed by a service (WSearch)*'
            $disk.Starts, $disk.Partitions[0].QuickRemovalInForce | Should -Be 1, $false
            $disk.VetoType = $null
            switch ($_) {
                'restarted' { $null = Set-Policy $disk @{ RemovalPolicy = 'BetterPerformance' } }
                'replugged' { Move-ModelDrive $disk UsbGen1 }
                'restored' { $null = Restore-State $state $disk }
            }
            Get-PolicyNote $disk | Should -BeNullOrEmpty
        }

        It 'names no device in that note, since an instance id can hold a serial number' {
            $disk = Add-ModelDrive @{ PassingVetoes = 100 }
            $null = Set-Policy $disk @{ RemovalPolicy = 'BetterPerformance' }
            Get-PolicyNote $disk | Should -BeLike '*vetoed by a handle that is still closing.*'
        }

        It 'waits for a scanner to finish where the restart is <Case>' -ForEach @(
            @{ Case = 'granted'; Field = @{}; Starts = 2 }
            @{ Case = 'vetoed twice'; Field = @{ PassingVetoes = 2 }; Starts = 2 }
            @{ Case = 'always vetoed'; Field = @{ VetoType = 3 }; Starts = 1 }
        ) {
            $disk = Add-ModelDrive $Field
            $Windows.ScanMilliseconds = 7000
            $null = Set-Policy $disk @{ RemovalPolicy = 'BetterPerformance' }
            $disk.Starts | Should -Be $Starts
            $Windows.Clock | Should -BeGreaterOrEqual $disk.ScannedUntil
        }

        It 'waits for a file to close, but keeps the old policy while one stays open' {
            $disk = Add-ModelDrive -Volume @{ BusyFor = 20 }
            (Set-Policy $disk @{ RemovalPolicy = 'BetterPerformance' }).Count | Should -Be 0
            $disk.Partitions[0].BusyFor = 10000
            (Set-Policy $disk @{ RemovalPolicy = 'QuickRemoval' }).RemovalPolicy | Should -BeLike '*files open*'
            (Set-Policy $disk @{ RemovalPolicy = 'BetterPerformance' }).Count | Should -Be 0
            $disk.DeviceHotplug, $disk.Partitions[0].QuickRemovalInForce | Should -Be $false, $false
        }

        It 'finds the drive again, under a new number, where it starts only on <_>' -ForEach 'Ready', 'Reset', 'Reenumerate' {
            $disk = Add-ModelDrive @{ StartsOn = $_ }
            $drive = Get-ModelDrive $disk
            (Invoke-Operation SetCachePolicy @{ Drive = $drive; Settings = $risky }).Count | Should -Be 0
            (Get-ModelDrive $disk).DevicePath | Should -Not -Be $drive.DevicePath
            (Get-ModelDrive $disk).MountPath | Should -Exist
        }

        It 'asks for a replug where the drive does not start again' {
            $disk = Add-ModelDrive @{ StartsOn = 'Replug' }
            $before, $state = $Windows.Snapshot(), (Save-State $disk)
            { Set-Policy $disk $risky } | Should -Throw -ErrorId DriveNotRestarted -ExpectedMessage '*code 21*'
            Restore-State $state | Should -BeLike '*Unplug*'
            Move-ModelDrive $disk UsbGen1
            $Windows.Snapshot() | Should -Be $before
        }
    }

    Context 'restoring' -Tag Slow {
        It 'puts back <Case>, and does nothing the second time' -ForEach @(
            @{ Case = 'absent values'; Stored = @{} }
            @{
                Case = 'chosen values'
                Stored = @{ 'Classpnp\UserRemovalPolicy' = 2; 'Disk\UserWriteCacheSetting' = 0; 'Disk\CacheIsPowerProtected' = 1 }
            }
            @{ Case = 'values that mean nothing'; Stored = @{ 'Classpnp\UserRemovalPolicy' = 1; 'Disk\UserWriteCacheSetting' = -1 } }
            @{
                Case = 'a value of the wrong type'
                Stored = @{ 'Disk\CacheIsPowerProtected' = [SsdBench.Windows.RegistryValue]::new(1, (49, 0, 0, 0)) }
            }
        ) {
            $disk = Add-ModelDrive -Stored $Stored
            $before, $state = $Windows.Snapshot(), (Save-State $disk)
            $null = Set-Policy $disk @{ RemovalPolicy = 'QuickRemoval'; WriteCache = 'Off'; BufferFlush = 'On' }
            $null = Set-Policy $disk $risky
            $Windows.Snapshot() | Should -Not -Be $before
            Restore-State $state $disk | Should -BeNullOrEmpty
            $Windows.Snapshot() | Should -Be $before
            $Windows.Log.Clear()
            Restore-State $state $disk | Should -BeNullOrEmpty
            $Windows.Log | Should -BeNullOrEmpty
        }

        It 'flushes the drive once flushing is back on' {
            $disk = Add-ModelDrive @{ PnpPolicy = 2 }
            $state = Save-State $disk
            $null = Set-Policy $disk @{ BufferFlush = 'Off' }
            $null = Restore-State $state $disk
            $disk.DriveFlushes | Should -Be 1
        }

        It 'restores a port that the drive has left for <_>, through the registry' -ForEach 'Usb2', 'nowhere' {
            $disk = Add-ModelDrive
            $before, $state = $Windows.Snapshot(), (Save-State $disk)
            $null = Set-Policy $disk $risky
            if ($_ -eq 'nowhere') { $Windows.Unplug($disk) } else { Move-ModelDrive $disk $_ }
            Restore-State $state ($disk.Started ? $disk : $null) | Should -BeNullOrEmpty
            Move-ModelDrive $disk UsbGen1
            $Windows.Snapshot() | Should -Be $before
        }

        It 'names what is still to do where <Case>' -ForEach @(
            @{ Case = 'the registry is closed'; Make = { $Windows.RegistryReadOnly = $true }; Expected = '*UserRemovalPolicy of SCSI\*' }
            @{ Case = 'there is no elevation'; Make = { $Windows.IsElevated = $false }; Expected = '*BufferFlush is not yet*' }
            @{ Case = 'files are open'; Make = { $disk.Partitions[0].BusyFor = 10000 }; Expected = '*Files are open*' }
            @{ Case = 'the bridge has stopped obeying'; Make = { $disk.Bridge = 'SelectIgnored' }; Expected = '*WriteCache is not yet*' }
        ) {
            $disk = Add-ModelDrive
            $state = Save-State $disk
            $null = Set-Policy $disk $risky
            . $Make
            "$(Restore-State $state $disk)" | Should -BeLike $Expected
        }

        It 'does not reconfigure another disk in the same dock' {
            $disk = Add-ModelDrive
            $before, $state = (Get-ModelRegistry), (Save-State $disk)
            $null = Set-Policy $disk $risky
            $Windows.Unplug($disk)
            $other = Add-ModelDrive @{ Size = 2TB }
            Restore-State $state | Should -BeLike '*keeps the changed settings*'
            $other.PowerProtected | Should -BeTrue
            Get-ModelRegistry | Should -Be $before
        }

        It 'makes no key for a device that was uninstalled' {
            $disk = Add-ModelDrive -Stored @{ 'Classpnp\UserRemovalPolicy' = 2 }
            $state = Save-State $disk
            $Windows.Unplug($disk)
            $Windows.Installed.Clear()
            $Windows.Registry.Clear()
            Restore-State $state | Should -BeNullOrEmpty
            $Windows.Registry.Count | Should -Be 0
        }

        It 'takes away a letter that it gave' {
            $disk = Add-ModelDrive -Volume @{ Letter = $null }
            $state = Save-State $disk
            Invoke-Operation MountVolume @{ Drive = Get-ModelDrive $disk }
            $disk.Partitions[0].Letter | Should -Be 'D'
            Restore-State $state $disk | Should -BeNullOrEmpty
            $disk.Partitions[0].Letter | Should -BeNullOrEmpty
        }

        It 'recovers from a stop at each call that changes something' {
            $disk = Add-ModelDrive
            $before, $state = $Windows.Snapshot(), (Save-State $disk)
            $null = Set-Policy $disk $risky
            $null = Restore-State $state $disk
            $calls = $Windows.Log.Count
            $calls | Should -BeGreaterThan 10
            foreach ($stop in 1..$calls) {
                # From that call on nothing gets through, as if the process had died.
                $Windows.Log.Clear()
                $Windows.OnCall = { if ($Windows.Log.Count -ge $stop) { throw 'dead' } }
                try { $null = Set-Policy $disk $risky; $null = Restore-State $state $disk } catch { "$_" | Should -BeLike '*dead*' }
                $Windows.OnCall = $null
                $disk.Partitions[0].QuickRemovalInForce ?? $disk.FlushesAtOnce | Should -Be $disk.FlushesAtOnce
                Restore-State $state ($disk.Started ? $disk : $null) | Should -BeNullOrEmpty
                $Windows.Wait(1000)
                $Windows.Snapshot() | Should -Be $before -Because "call $stop was the last"
            }
        }
    }
}
