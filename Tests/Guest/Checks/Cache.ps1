function Measure-Flush([string] $Device) {
    # How many flushes reach a blank drive for one synced write.
    $count = { [long] (-split (Read-Text "$(Get-SysPath $Device)/stat"))[15] }
    $before = & $count
    Invoke-Shell 'dd if=/dev/zero of="$1" bs=4096 count=1 conv=fsync status=none' $Device
    (& $count) - $before
}

$states = @(
    @{ Set = @{ WriteCache = 'On'; BufferFlush = 'Off' }; Kernel = 'write back, write through'; Flushes = 0 }
    @{ Set = @{ WriteCache = 'Off'; BufferFlush = 'On' }; Kernel = 'write through, write through'; Flushes = 0 }
    @{ Set = @{ WriteCache = 'On'; BufferFlush = 'On' }; Kernel = 'write back, write back'; Flushes = 1 }
)
foreach ($case in @{ Kind = 'UAS'; Port = 'xhci' }, @{ Kind = 'BOT'; Port = 'ehci' }) {
    $device = Connect-Disk cache $case.Kind $case.Port
    Test-Step "the three cache states are set and read back over $($case.Kind), and only one sends flushes" {
        foreach ($state in $states) {
            $setting = $state.Set
            $policy = Set-SsdCachePolicy $device @setting -WarningAction SilentlyContinue
            Assert-Equal ($policy.WriteCache, $policy.BufferFlush) ($setting.WriteCache, $setting.BufferFlush)
            Assert-Equal ((Get-CacheText $device), (Measure-Flush $device)) ($state.Kernel, $state.Flushes)
        }
    }
    Disconnect-Disk cache
}

Test-Step 'NVMe has a switch for flushes, and none for its cache: asking for both changes neither' {
    $device = Connect-Disk cache NVMe pcie
    Assert-Refusal SettingRefused { Set-SsdCachePolicy $device -WriteCache On -BufferFlush Off -WarningAction SilentlyContinue }
    Assert-Equal ((Get-CacheText $device), (Measure-Flush $device)) 'write back 1'
    $policy = Set-SsdCachePolicy $device -BufferFlush Off -WarningAction SilentlyContinue
    Assert-Equal ($policy.WriteCache, $policy.BufferFlush, (Measure-Flush $device)) 'NotAvailable Off 0'
}
Disconnect-Disk cache

Test-Step "a bridge whose caching page is not read has an unknown cache, and its durable speed says that no flush was sent" {
    # With this quirk the kernel asks QEMU's BOT drive for no mode page.
    Invoke-Shell 'echo 46f4:0001:w >/sys/module/usb_storage/parameters/quirks'
    try { $device = Connect-Disk guess BOT xhci }
    finally { Invoke-Shell 'echo >/sys/module/usb_storage/parameters/quirks' }
    Assert-Equal (Get-CacheText $device) 'write through, write through'
    Invoke-Shell 'mkfs.exfat "$1" >/dev/null; mkdir -p /media/guess; mount -i -t exfat "$1" /media/guess' $device
    $study = Invoke-Study @{ Path = '/media/guess'; Workload = 'file-write-1'; Size = 1MB; Rounds = 1; OutputPath = '/tmp/guess' }
    Invoke-Shell 'umount /media/guess'
    Assert-Equal ($study.Error, $study.Rows.Status, $study.Rows.WriteCache) ' Ok Unknown'
    Assert-Like $study.Rows.Note '*sent no flush, so the drive*dmesg*'
}
Disconnect-Disk guess

Test-Step "a desktop's FAT32 partition is measured without the option flush, and has it again afterwards" {
    $volume = "$(Connect-Disk flush UAS xhci)1"
    Invoke-Shell 'echo ,,c | sfdisk --quiet "${1%1}"; mkfs.fat -F 32 "$1" >/dev/null; mkdir -p /media/stick
        mount -t vfat -o uid=1000,gid=1000,flush,showexec "$1" /media/stick' $volume
    $files, $mount, $seen = (Add-UserFile /media/stick), (Get-MountLine $volume), [Collections.Generic.List[string]]::new()
    Assert-Like (Get-SsdCachePolicy /media/stick).Note "*option 'flush'*"

    $study = Invoke-Study @{ Drive = '/media/stick'; Workload = 'file-write-1'; Size = 1MB; Rounds = 1; OutputPath = '/tmp/flush' } -OnRow {
        $options = (Get-MountLine $volume) -split '[ ,]' -match '^(sync|flush|showexec)$'
        $seen.Add("$($args[0].WriteCache) ${options}: $($args[0].Note)")
    }
    Assert-Equal $study.Error ''
    Assert-Equal ($seen | Sort-Object) ('Off sync showexec: Linux sent no flush, since the drive says that its write cache is off.', 'On showexec: ')
    Assert-Outcome /tmp/flush $study.Rows 2 -Volume $volume -File $files -Mount $mount -Cache 'write back, write back'
    Invoke-Shell 'umount /media/stick'
}
Disconnect-Disk flush

Test-Step -Long 'a run goes through the three states on FAT32, and leaves the cache off as it found it' {
    $device = Connect-Disk cache UAS xhci
    Invoke-Shell 'mkfs.fat -F 32 -I --mbr=n "$1" >/dev/null; mkdir -p /media/fat
        mount -t vfat -o uid=1000,gid=1000,flush,noexec "$1" /media/fat' $device
    $files, $mount, $seen = (Add-UserFile /media/fat), (Get-MountLine $device), [Collections.Generic.List[string]]::new()
    Set-CacheType $device 'write through'

    $study = Invoke-Study @{
        Drive = $device; WriteCache = 'On', 'Off'; BufferFlush = 'On', 'Off'
        Workload = 'file-write-1'; Size = 1MB; Rounds = 1; OutputPath = '/tmp/cache'
    } -OnRow { $seen.Add("$($args[0].WriteCache) $($args[0].BufferFlush): $(Get-CacheText $device)") }
    Assert-Equal $study.Error ''
    Assert-Equal ($seen | Sort-Object) ($states.ForEach{ "$($_.Set.WriteCache) $($_.Set.BufferFlush): $($_.Kernel)" } | Sort-Object)
    Assert-Outcome /tmp/cache $study.Rows 3 -Volume $device -File $files -Mount $mount -Cache 'write through, write through'
    # With the cache off, a flag left behind would not show.
    Set-CacheType $device 'write back'
    Assert-Equal (Get-CacheText $device) 'write back, write back'
}
