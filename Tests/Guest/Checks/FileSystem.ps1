$device = Connect-Disk desktop UAS xhci
$volume, $place = "${device}1", '/media/user/My Drive'
Invoke-Shell @'
printf 'label: gpt\n,,EBD0A0A2-B9E5-4433-87C0-68B6B72699C7\n' | sfdisk --quiet "$1"
mkfs.ntfs -Q -q -L 'My Drive' "$1"1; mkdir -p "$2"
mount -i -t ntfs3 -o nosuid,nodev,uid=1000,gid=1000,iocharset=utf8,windows_names "$1"1 "$2"
'@ $device $place
$files, $mount, $table = (Add-UserFile $place), (Get-MountLine $volume), (Invoke-Shell 'sfdisk --dump "$1"' $device)
$id = (Get-SsdDrive $place).Id

$seen = [Collections.Generic.List[string]]::new()
$watch = {
    $null, $path, $type, $options, $null = -split (Get-MountLine $volume)
    $seen.Add("$($args[0].FileSystem) $($args[0].RemovalPolicy): $path $type $($options -split ',' -match '^(sync|uid=.*)$')")
}
function Get-Expected([string] $Name, [string] $Type) {
    "$Name BetterPerformance: /media/user/My\040Drive $Type uid=1000", "$Name QuickRemoval: /media/user/My\040Drive $Type sync uid=1000"
}

Test-Step "both removal policies run on a desktop's NTFS mount, which keeps its place, owner, options and files" {
    $study = Invoke-Study @{
        Drive = $id; Workload = 'file-write-1', 'file-read-1'; Size = 2MB; Rounds = 1; OutputPath = '/tmp/policies'
    } -OnRow $watch
    Assert-Equal $study.Error ''
    Assert-Equal ($seen | Sort-Object -Unique) (Get-Expected NTFS ntfs3)
    Assert-Outcome /tmp/policies $study.Rows 4 -Volume $volume -File $files -Mount $mount -Cache 'write back, write back'
}

Test-Step "the kernel's NTFS, exFAT and FAT32 run on a partition, and the drive ends as it was, but empty" {
    $seen.Clear()
    $study = Invoke-Study @{
        Drive = $id; EraseDriveId = $id; FileSystem = 'NTFS', 'exFAT', 'FAT32'; RemovalPolicy = 'QuickRemoval', 'BetterPerformance'
        Workload = 'file-write-1'; Size = 2MB; Rounds = 1; OutputPath = '/tmp/formats'
    } -OnRow $watch
    Assert-Equal $study.Error ''
    Assert-Equal ($seen | Sort-Object) ((Get-Expected exFAT exfat) + (Get-Expected FAT32 vfat) + (Get-Expected NTFS ntfs3))
    Assert-Outcome /tmp/formats $study.Rows 6 -Volume $volume -Mount $mount -Cache 'write back, write back'
    Assert-Equal (Invoke-Shell 'sfdisk --dump "$1"; blkid -p -o value -s LABEL "$1"1' $device) ($table + 'My Drive')
}

Test-Step -Long "fio's unbuffered I/O reaches the drive through each of the kernel's drivers" {
    $study = Invoke-Study @{
        Drive = $id; EraseDriveId = $id; FileSystem = 'NTFS', 'exFAT', 'FAT32'; Workload = 'seq-mixed-1m-q2t1'
        Size = 4MB; DurationSeconds = 1; Rounds = 1; OutputPath = '/tmp/fio'
    }
    Assert-Equal $study.Error ''
    Assert-Equal $study.Rows.Where{ $_.DeviceReadBytes + $_.DeviceWriteBytes -ge 0.8 * $_.Bytes -and $_.Bytes }.Count 3
    Assert-Outcome /tmp/fio $study.Rows 3 -Volume $volume -Mount $mount -Cache 'write back, write back'
}

Test-Step "the owner of a mount through ntfs-3g, which no option shows, outlasts a format" {
    Invoke-Shell 'umount "$2"; ntfs-3g -o uid=1000,gid=1001 "$1" "$2"' $volume $place
    Assert-Equal (Format-SsdVolume $id -FileSystem exFAT -EraseDriveId $id).MountPath $place
    Assert-Like (Get-MountLine $volume) '* exfat *uid=1000,gid=1001*'
}

Test-Step 'an NTFS volume that is marked dirty is mounted through ntfs-3g, with a warning' {
    Invoke-Shell 'umount "$1"; mkfs.ntfs -Q -q "$1"; ntfsfix "$1"' $volume
    Set-SsdCachePolicy $id -RemovalPolicy QuickRemoval -WarningVariable said -WarningAction SilentlyContinue
    Assert-Like $said "*through FUSE*ntfsfix -d $volume."
    Assert-Like (Get-MountLine $volume) '* fuseblk rw,sync,*'
}
