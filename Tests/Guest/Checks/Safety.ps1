$left, $right = (Connect-Disk left BOT xhci twin), (Connect-Disk right UAS xhci twin)
Invoke-Shell 'mkfs.exfat "$1" >/dev/null; mkfs.exfat "$2" >/dev/null' $left $right
function Get-Untouched {
    $Disks.Values.ForEach{ "$((-split (Read-Text "$(Get-SysPath $_)/stat"))[6]) sectors written; $(Get-CacheText $_)" }
}

Test-Step 'two drives that share a serial number are refused, by id and by path, and neither is written to' {
    $before, $ids = (Get-Untouched), (Get-SsdDrive).Id
    Assert-Equal $ids ($ids[0], $ids[0])
    Assert-Refusal DriveAmbiguous { Format-SsdVolume $left -FileSystem NTFS -EraseDriveId $ids[0] }
    Assert-Refusal DriveAmbiguous { Set-SsdCachePolicy $right -WriteCache Off }
    Assert-Refusal DriveAmbiguous { Invoke-SsdBenchmark -Drive $ids[0] -FileSystem NTFS -EraseDriveId $ids[0] -OutputPath /tmp/twins }
    Assert-Equal (Get-Untouched) $before
}

Disconnect-Disk right
Test-Step -Long 'a twin that is plugged in during a run stops it before the next format, and -Resume goes on once it is gone' {
    $id = (Get-SsdDrive).Id
    $study = Invoke-Study @{
        Drive = $id; EraseDriveId = $id; FileSystem = 'exFAT', 'FAT32'
        Workload = 'file-write-1'; Size = 1MB; Rounds = 1; OutputPath = '/tmp/twin'
    } -OnRow { Connect-Disk right UAS xhci twin }
    Assert-Equal ($study.Error, $study.Rows.Count) 'DriveAmbiguous 1'
    Assert-Equal (-split (Read-Text "$(Get-SysPath $Disks.right)/stat"))[6] 0

    Disconnect-Disk right
    $rest = Invoke-Study @{ Resume = '/tmp/twin'; EraseDriveId = $id }
    Assert-Equal $rest.Error ''
    Assert-Outcome /tmp/twin ($study.Rows + $rest.Rows) 2 -Volume $left -Cache 'write back, write back'
}

Test-Step 'a drive with swap on another partition is neither formatted nor reconfigured' {
    Invoke-Shell 'printf "label: dos\n,64M,7\n,,S\n" | sfdisk --quiet --wipe always "$1"; mkswap --quiet "$1"2; swapon "$1"2' $left
    $before, $id = (Get-Untouched), (Get-SsdDrive $left).Id
    Assert-Refusal UnsafeTarget { Format-SsdVolume "${left}1" -FileSystem exFAT -EraseDriveId $id }
    Assert-Refusal UnsafeTarget { Set-SsdCachePolicy $id -WriteCache Off }
    Assert-Equal (Get-Untouched) $before
}
