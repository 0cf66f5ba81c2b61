BeforeAll {
    . "$PSScriptRoot/../Support/Common.ps1"
    . "$PSScriptRoot/Sysfs.ps1"

    function New-CacheDisk($Type = 'write through', $Fua = 0, $Parent = (New-UsbDevice (New-PciDevice (New-Sysfs)) 5000)) {
        $queue = $Type -eq 'write back' ? 'write back' : 'write through'
        New-Node (New-ScsiDisk $Parent) @{
            'device/scsi_disk/0:0:0:0/cache_type' = $Type; 'device/scsi_disk/0:0:0:0/FUA' = $Fua; 'queue/write_cache' = $queue
        }
    }

    # The policy and the probe's note, where dmesg prints these lines.
    function Read-Cache($Disk, [string[]] $Log) {
        $bin = New-Node (New-TestPath) @{ log = $Log -join "`n"; dmesg = "#!/bin/sh`nexec cat `"`${0%/*}/log`"" }
        chmod +x "$bin/dmesg"
        Use-Environment @{ PATH = "${bin}:$env:PATH" } {
            & (Get-Module SsdBench) {
                $drive = Read-LinuxDisk -Folder $args[0]
                @{ Policy = Get-LinuxCachePolicy -Drive $drive; FlushNote = (Open-LinuxProbe -Path $drive.DevicePath -Drive $drive).FlushNote }
            } $Disk
        }
    }

    $script:said = @{
        Read  = '[  4.1] sd 0:0:0:0: [sdb] Write cache: disabled, read cache: enabled, doesn''t support DPO or FUA'
        Guess = '[  4.1] sd 0:0:0:0: [sdb] Assuming drive cache: write through'
        Other = '[  4.1] sd 10:0:0:0: [sdc] Write cache: disabled, read cache: enabled, doesn''t support DPO or FUA'
    }
}

AfterAll { $SysfsFolder.Delete($true) }

Describe 'The write cache of a SCSI disk' {
    BeforeEach { Skip-Unless $IsLinux 'the names in sysfs are not valid on this system' }

    It 'is Unknown where <Case>' -ForEach @(
        @{ Case = 'the kernel guessed'; Log = 'Guess' }
        @{ Case = 'the page that was read belongs to an earlier drive'; Log = 'Read', 'Guess' }
        @{ Case = 'the log speaks only of another drive'; Log = 'Other' }
    ) {
        $seen = Read-Cache (New-CacheDisk) $said[$Log]
        $seen.Policy.WriteCache, $seen.Policy.BufferFlush | Should -Be 'Unknown', 'Unknown'
        $seen.Policy.Note | Should -BeLike '*does not show that the drive said so*'
        $seen.FlushNote | Should -BeLike '*no flush*may still have held data.'
    }

    It 'is Off where the log shows that the page was read, also once the log has lost that line' {
        $disk = New-CacheDisk
        foreach ($seen in (Read-Cache $disk $said['Guess', 'Read']), (Read-Cache $disk @())) {
            $seen.Policy.WriteCache, $seen.Policy.BufferFlush | Should -Be 'Off', 'On'
            $seen.FlushNote | Should -BeLike '*no flush, since the drive says*'
        }
    }

    It 'needs no log where a guess would look different' {
        $sata = New-Node "$(New-PciDevice (New-Sysfs))/ata1"
        ((New-CacheDisk -Fua 1), (New-CacheDisk none), (New-CacheDisk -Parent $sata)).ForEach{ (Read-Cache $_ @()).Policy.WriteCache } |
            Should -Be 'Off', 'Off', 'Off'
        $seen = Read-Cache (New-CacheDisk 'write back') @()
        $seen.Policy.WriteCache, "$($seen.FlushNote)" | Should -Be 'On', ''
    }
}
