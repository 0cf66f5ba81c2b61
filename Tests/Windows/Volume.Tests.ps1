BeforeAll {
    . "$PSScriptRoot/Model.ps1"

    function Format-Model($Disk, $FileSystem, $More = @{}) {
        Invoke-Operation FormatVolume (@{ Drive = Get-ModelDrive $Disk; FileSystem = $FileSystem } + $More)
    }
    function Get-StorageCall { $Windows.Log -match '^(format|trim|slow|letter|initialize|partition)' -join ', ' }
}

Describe 'Volumes on Windows' {
    BeforeEach { Start-WindowsModel }
    AfterEach { try { $Windows.OpenHandles, $Windows.ExplorerPrompts | Should -Be 0, 0 } finally { Stop-WindowsModel } }

    Context 'formatting' -Tag Slow {
        It 'makes <FileSystem> by: <Calls>' -ForEach @(
            @{ FileSystem = 'NTFS'; Trim = $true; Calls = 'format NTFS, trim' }
            @{ FileSystem = 'exFAT'; Trim = $true; Calls = 'format NTFS, trim, format exFAT' }
            @{ FileSystem = 'FAT32'; Trim = $false; Calls = 'format FAT32' }
        ) {
            $disk = Add-ModelDrive @{ Size = 32000000000; Trim = $Trim }
            Format-Model $disk $FileSystem @{ ClusterBytes = 32KB; Label = 'Test' } | Should -BeNullOrEmpty
            $volume = (Get-ModelDrive $disk).Volume
            $volume.FileSystem, $volume.ClusterBytes, $volume.Label, $disk.Partitions[0].Letter | Should -Be $FileSystem, 32KB, 'Test', 'M'
            Get-StorageCall | Should -Be $Calls
        }

        It 'leaves no old data behind where a quick format <Case>' -ForEach @(@{ Case = 'trims'; Trims = $true }, @{ Case = 'does not'; Trims = $false }) {
            $disk = Add-ModelDrive -Volume @{ HoldsOldData = $true }
            $Windows.FormatTrims = $Trims
            Invoke-Operation FormatVolume @{ Drive = Get-ModelDrive $disk; FileSystem = 'exFAT' }
            $disk.Partitions[0].HoldsOldData | Should -BeFalse
        }

        It 'shows the serial number that a format changes' {
            $disk = Add-ModelDrive @{ Trim = $false }
            (Get-ModelDrive $disk).Volume.SerialNumber | Should -Be '0A2B-3C4D'
            Format-Model $disk NTFS
            (Get-ModelDrive $disk).Volume.SerialNumber | Should -Be '0A2B-3C4E'
        }

        It 'erases only the named volume, and none where several are not told apart' {
            $disk = Add-ModelDrive -Bare
            $parts = 'M', 'N' | ForEach-Object { Add-ModelVolume $disk @{ FileSystem = 'exFAT'; Letter = $_ } -Size 1GB }
            $parts.ForEach{ Set-Content "$($_.Folder)/keep.txt" x }
            { Format-Model $disk NTFS } | Should -Throw -ErrorId VolumeNotFound
            $drive = Get-ModelDrive $disk
            $drive.NamedVolumeOffset = $parts[1].Offset
            Invoke-Operation FormatVolume @{ Drive = $drive; FileSystem = 'NTFS' }
            $parts.ForEach{ Test-Path "$($_.Folder)/keep.txt" } | Should -Be $true, $false
        }

        It 'follows the drive when its old number has gone to another' {
            $disk = Add-ModelDrive
            $stale = Get-ModelDrive $disk
            $Windows.Unplug($disk)
            $backup = Add-ModelDrive @{ Serial = 'BACKUP' } -Port UsbGen2
            $Windows.Plug($disk, (Get-ModelChain UsbGen1))
            (Get-ModelDrive $backup).DevicePath | Should -Be $stale.DevicePath
            Invoke-Operation FormatVolume @{ Drive = $stale; FileSystem = 'NTFS' }
            $disk.Partitions[0].FileSystem, $backup.Partitions[0].FileSystem | Should -Be 'NTFS', 'exFAT'
        }

        It 'partitions a new drive that Windows calls <Case>, and gives it a letter last' -ForEach @(
            @{ Case = 'RAW'; Field = @{ Style = 2; ReportsRaw = $true } }
            @{ Case = 'MBR'; Field = @{ Style = 2 } }
            @{ Case = 'initialized already'; Field = @{ Style = 0; MbrSignature = 0 } }
        ) {
            Format-Model (Add-ModelDrive $Field -Bare) NTFS
            Get-StorageCall | Should -Be 'initialize GPT, partition True, format NTFS, trim, letter'
        }

        It 'leaves a partition table alone, even an empty one' {
            { Format-Model (Add-ModelDrive @{ Style = 0 } -Bare) NTFS } | Should -Throw -ErrorId VolumeNotFound
            Get-StorageCall | Should -BeNullOrEmpty
        }

        It 'erases nothing where <Case>' -ForEach @(
            @{ Case = 'FAT32 is too large'; FileSystem = 'FAT32'; Id = 'FormatNotPossible' }
            @{ Case = 'the label is too long'; More = @{ Label = 'TwelveLetter' }; Id = 'FormatNotPossible' }
            @{ Case = 'files are open'; Volume = @{ BusyFor = 10000 }; Id = 'VolumeBusy' }
            @{ Case = 'Windows hides the partition'; Volume = @{ Hidden = $true }; Id = 'VolumeNotFound' }
            @{ Case = 'there is no elevation'; Id = 'NotElevated' }
        ) {
            $case = $_
            $Windows.IsElevated = $Id -ne 'NotElevated'
            $disk = Add-ModelDrive -Volume ($_['Volume'] ?? @{})
            { Format-Model $disk ($case['FileSystem'] ?? 'exFAT') ($case['More'] ?? @{}) } | Should -Throw -ErrorId $Id
            Get-StorageCall | Should -BeNullOrEmpty
        }

        It 'reports a format that Windows refuses' {
            $disk = Add-ModelDrive -Volume @{ ReadOnlyUntil = 1e9 }
            { Format-Model $disk NTFS } | Should -Throw -ErrorId FormatFailed -ExpectedMessage '*read only*'
        }

        It 'says why it cannot trim' {
            $disk = Add-ModelDrive
            Invoke-Operation TrimVolume @{ Drive = Get-ModelDrive $disk } | Should -BeLike '*not trim exFAT*'
            $disk.Partitions[0].FileSystem = 'NTFS'
            Invoke-Operation TrimVolume @{ Drive = Get-ModelDrive $disk } | Should -BeNullOrEmpty
            $disk.Trim = $false
            Invoke-Operation TrimVolume @{ Drive = Get-ModelDrive $disk } | Should -BeLike '*does not pass on TRIM*'
            Get-StorageCall | Should -Be 'trim'
        }
    }

    Context 'mounting' {
        It 'gives no letter to a volume that Explorer would offer to format' {
            $disk = Add-ModelDrive -Volume @{ Letter = $null; FileSystem = $null }
            { Invoke-Operation MountVolume @{ Drive = Get-ModelDrive $disk } } | Should -Throw -ErrorId VolumeNotMountable
        }

        It 'takes back a lent letter at a dismount, and leaves the caller''s drive as it was' {
            $disk = Add-ModelDrive -Volume @{ Letter = $null }
            $drive = Get-ModelDrive $disk
            Invoke-Operation MountVolume @{ Drive = $drive }
            $disk.Partitions[0].Letter, $drive.MountPath | Should -Be 'D', $null
            Invoke-Operation EjectVolume @{ Drive = $drive }
            $disk.Partitions[0].Letter | Should -BeNullOrEmpty
        }

        It 'dismounts for a replug, but never under an open file' {
            $disk = Add-ModelDrive
            $drive = Get-ModelDrive $disk
            Invoke-Operation EjectVolume @{ Drive = $drive }
            $disk.Partitions[0].QuickRemovalInForce | Should -BeNullOrEmpty
            $disk.Partitions[0].BusyFor = 10000
            { Invoke-Operation EjectVolume @{ Drive = $drive } } | Should -Throw -ErrorId VolumeBusy
            $Windows.Log | Should -Be 'dismount'
        }

        It 'lists a dismounted drive without mounting it, until it is <Case>' -ForEach @(
            @{ Case = 'replugged'; Act = { Move-ModelDrive $disk UsbGen1 } }
            @{ Case = 'restored'; Act = { Invoke-Operation RestoreDriveState @{ State = $state } } }
            @{ Case = 'worked on'; Act = { Invoke-Operation MountVolume @{ Drive = $drive } } }
        ) {
            $disk = Add-ModelDrive
            $drive = Get-ModelDrive $disk
            $state = Invoke-Operation GetDriveState @{ Drive = $drive }
            Invoke-Operation EjectVolume @{ Drive = $drive }
            (Get-ModelDrive $disk).Contents, $disk.Partitions[0].QuickRemovalInForce | Should -Be $drive.Contents, $null
            $disk.Partitions[0].Label = 'Other'
            . $Act
            (Get-ModelDrive $disk).Volume.Label | Should -Be 'Other'
        }
    }

    Context 'virtual drives' -Tag Slow {
        BeforeEach { $script:image = Join-Path $Windows.Root 'a b.vhdx' }

        It 'makes one with one unformatted volume, known by its image, and detaches it' {
            $drive = Invoke-Operation NewVirtualDrive @{ Path = $image; SizeBytes = 1GB + 1 }
            $drive.IsVirtual, $drive.IsExternal, $drive.Link, $drive.FileSystem, $drive.ImagePath |
                Should -Be $true, $false, 'NotAvailable', 'None', $image
            $other = Invoke-Operation NewVirtualDrive @{ Path = Join-Path $Windows.Root 'c.vhdx'; SizeBytes = 1GB }
            $other.Id | Should -Not -Be $drive.Id
            Invoke-Operation GetHazards @{ Drive = $drive } | Should -BeNullOrEmpty
            Invoke-Operation FormatVolume @{ Drive = $drive; FileSystem = 'exFAT' }
            (Invoke-Operation SetCachePolicy @{ Drive = $drive; Settings = @{ RemovalPolicy = 'QuickRemoval'; WriteCache = 'Off' } }).Keys |
                Should -Be 'WriteCache'
            $Windows.Log -match '^(remove|trim)' | Should -BeNullOrEmpty
            1..2 | ForEach-Object { Invoke-Operation DetachVirtualDrive @{ Path = $image } }
            (Invoke-Operation GetDrives).Where{ $_.IsVirtual }.Id | Should -Be $other.Id
        }

        It 'deletes an image that it could not attach, but not a file that was there' {
            $Windows.AttachFails = $true
            { New-SsdVirtualDrive -Path $image -Size 64MB } | Should -Throw -ErrorId 'VirtualDriveFailed,*'
            $image | Should -Not -Exist
            Set-Content $image 'mine'
            { Invoke-Operation NewVirtualDrive @{ Path = $image; SizeBytes = 1GB } } | Should -Throw -ErrorId VirtualDriveFailed
            Get-Content $image | Should -Be 'mine'
        }
    }

    Context 'the probe' {
        BeforeEach {
            $script:disk = Add-ModelDrive @{ PnpPolicy = 2 }
            $script:folder = (New-Item -ItemType Directory (Join-Path $disk.Partitions[0].Folder 'work')).FullName
            [string[]] $script:files = 'a', 'b' | ForEach-Object { Join-Path $folder $_ }
            $files.ForEach{ [IO.File]::WriteAllBytes($_, [byte[]]::new(1000)) }
        }

        It 'flushes by "<Calls>", and the drive once' -ForEach @(
            @{ Elevated = $true; Calls = 'flush volume' }, @{ Elevated = $false; Calls = 'flush a False, flush work False, flush b True' }
        ) {
            $Windows.IsElevated = $Elevated
            $probe = Invoke-Operation OpenProbe @{ Path = $folder }
            $disk.DriveFlushes = 0
            $probe.Flush($files)
            $probe.FlushNote | Should -BeNullOrEmpty
            $Windows.Log -join ', ' | Should -Be $Calls
            $probe.ReadCounters().WriteBytes, $disk.DriveFlushes | Should -Be 2000, 1
            $Windows.FlushFails = $true
            { $probe.Flush($files) } | Should -Throw '*1117*'
        }

        It 'gets <Flushes> flush to the drive where <Case>, and notes "<Note>"' -ForEach @(
            @{ Case = 'it has no caching page'; Field = @{ Bridge = 'NoCachingPage'; DriverCacheFlag = $false }; Flushes = 1; Note = '' }
            @{ Case = 'its cache reads as off'; Field = @{ CacheBit = $false; DriverCacheFlag = $false }; Flushes = 1; Note = '' }
            @{ Case = 'it answers no question'; Field = @{ Bridge = 'SenseFails'; DriverCacheFlag = $false }; Flushes = 1; Note = '*not confirm*' }
            @{ Case = 'it rejects flushes'; Field = @{ TakesFlush = $false }; Flushes = 0; Note = '*rejects*' }
            @{ Case = 'the driver is another'; Field = @{ ClassDriver = $false; DriverCacheFlag = $false }; Flushes = 0; Note = '*not confirm*' }
            @{ Case = 'flushing is off'; Field = @{ CacheBit = $false; PowerProtected = $true }; Flushes = 0; Note = '*flushing is off*' }
        ) {
            $null = Set-ModelField $disk $Field
            foreach ($elevated in $true, $false) {
                $Windows.IsElevated = $elevated
                $probe = Invoke-Operation OpenProbe @{ Path = $folder }
                $disk.DriveFlushes = 0
                $probe.Flush($files)
                $disk.DriveFlushes | Should -Be $Flushes
                "$($probe.FlushNote)" | Should -BeLike $Note
            }
        }

        It 'flushes each disk of a volume that spans two' {
            $second = Add-ModelDrive @{ Serial = 'B'; Bridge = 'NoCachingPage' } -Port UsbGen2 -Bare
            $disk.Partitions[0].SecondDisk = $second
            $probe = Invoke-Operation OpenProbe @{ Path = $folder }
            $second.DriveFlushes = 0
            $probe.Flush($files)
            $second.DriveFlushes | Should -Be 1
        }

        It 'purges each file, and waits for a scanner that gives error <_> to let go' -ForEach 32, 5 {
            $Windows.IsElevated, $Windows.ScannerHolds, $Windows.ScannerError = $false, 3, $_
            (Invoke-Operation OpenProbe @{ Path = $folder }).DropCache($files)
            $Windows.Log | Should -Be 'purge a', 'purge b'
        }

        It 'has no counters where the system keeps none, or the volume spans disks' {
            $disk.HasCounters = $false
            (Invoke-Operation OpenProbe @{ Path = $folder }).ReadCounters() | Should -BeNullOrEmpty
            $disk.HasCounters, $disk.Partitions[0].SecondDisk = $true, $SystemDisk
            (Invoke-Operation OpenProbe @{ Path = $folder }).ReadCounters() | Should -BeNullOrEmpty
        }
    }

    Context 'the host' {
        It 'records power, antivirus and BitLocker' {
            $Windows.OnBattery, $Windows.SystemVolume.BitLocker = $true, 1
            $key = 'SOFTWARE\Microsoft\Security Center\Provider\Av\{1}'
            $Windows.SetText($key, 'DISPLAYNAME', 'Windows Defender')
            $Windows.SetDword($key, 'STATE', 0x61100)
            $facts = Invoke-Operation GetHost
            $facts['Elevated', 'PowerPlan', 'OnBattery', 'BatteryPercent', 'UsbSelectiveSuspend', 'DiskIdleSeconds', 'Antivirus'] |
                Should -Be $true, 'Balanced', $true, 80, $true, 600, 'Windows Defender: on'
            $facts.BitLocker | Should -BeLike '* on'
        }

        It 'goes on without a probe that fails or hangs' -Tag Slow {
            $Windows.ShellHangs = $true
            $facts = Invoke-Operation GetHost @{ TimeoutSeconds = 3 }
            $facts['BitLocker', 'PcieLinkPowerSaving', 'BatteryPercent', 'PowerPlan'] | Should -Be $null, $null, $null, 'Balanced'
        }

        It 'holds off sleep until it is told to stop' {
            $request = Invoke-Operation KeepAwake
            $Windows.PowerRequests | Should -Be 1
            $request.Dispose()
            $Windows.PowerRequests | Should -Be 0
        }

        It 'names elevation as a need, with its remedy' {
            $Windows.IsElevated = $false
            (Invoke-Operation GetNeeds).Where{ $_.Name -eq 'Administrator' -and -not $_.Found -and -not $_.Required }.Remedy |
                Should -BeLike '*RunAs'
        }

        It 'keeps the journals of administrators and of plain users apart' {
            Invoke-Operation GetStateFolder | Should -BeLike '*CommonApplicationData?SsdBench'
            $Windows.IsElevated = $false
            Invoke-Operation GetStateFolder | Should -BeLike '*LocalApplicationData*'
        }

        It 'does not trust a state folder <Case>' -ForEach @(
            @{ Case = 'that a user made'; Owner = 'S-1-5-21-1-2-3-1002'; Rights = 0x1200A9; Link = $false }
            @{ Case = 'that users may add to'; Owner = 'S-1-5-32-544'; Rights = 0x116; Link = $false }
            @{ Case = 'whose rights users may change'; Owner = 'S-1-5-32-544'; Rights = 0x40000; Link = $false }
            @{ Case = 'that is a junction'; Owner = 'S-1-5-32-544'; Rights = 0x1200A9; Link = $true }
        ) {
            $grant = [SsdBench.Windows.FolderGrant]::new('S-1-5-32-545', $Rights)
            $path = Join-Path $Windows.GetFolder('CommonApplicationData') SsdBench
            $Windows.FolderRights[$path] = [SsdBench.Windows.FolderAccess]::new($Owner, $grant, $Link)
            { Invoke-Operation GetStateFolder } | Should -Throw -ErrorId UnsafeStateFolder
        }
    }
}
