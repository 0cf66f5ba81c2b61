function Start-Puller([string] $Image) {
    # Has the cable pulled once another megabyte is written: a part of the next file, which takes the drive seconds.
    $watch = 'sectors() { read -r _ _ _ _ _ _ n _ <"$1/stat"; }; sectors "$1"; end=$((n + 2048))
        while [ "$n" -lt "$end" ]; do /bin/busybox usleep 50000; sectors "$1"; done; echo "@unplug $2"'
    [Diagnostics.Process]::Start('/usr/bin/dash', [string[]] ('-ec', $watch, 'sh', (Get-SysPath $Disks[$Image]), $Image))
}

function Restore-Pending { , @(Restore-SsdDriveState -ErrorAction SilentlyContinue).Where{ $_.Status -eq 'Pending' } }

$cases = @(
    @{ Type = 'exfat'; Kind = 'BOT'; Make = 'mkfs.exfat'; Restore = $true }
    @{ Type = 'ntfs3'; Kind = 'UAS'; Make = 'mkfs.ntfs -Q -F -q'; Restore = $true }
    @{ Type = 'vfat'; Kind = 'UAS'; Make = 'mkfs.fat -F 32 -I --mbr=n'; Restore = $false }
)
foreach ($case in $cases) {
    $type = $case.Type
    if ($env:BRIEF -and $type -ne 'exfat') { Send-Host "@note SKIPPED, since -Brief pulls one cable only: $type"; continue }
    $image, $run = ($type -replace '\d'), "/tmp/pulled-$type"
    $device = Connect-Disk $image $case.Kind xhci -WriteRate 1MB
    $null = Invoke-Shell "$($case.Make) $device; mkdir -p /media/pulled; mount -i -t $type $device /media/pulled"
    $files = Add-UserFile /media/pulled
    Set-CacheType $device 'write through'

    $study = Invoke-Study @{
        Drive = $device; WriteCache = 'On'; BufferFlush = 'On'; Workload = 'file-write-1'; Size = 6MB; Rounds = 3; OutputPath = $run
    } -OnRow { if ($args[0].Sequence -eq 1) { Start-Puller $image } }
    Test-Step "a cable pulled in mid-write on $type ends the run as a lost drive, with no failed row and no dead mount" {
        Assert-Equal ($study.Error, $study.Rows.Status, "$(Get-MountLine $device)") 'DriveLost Ok '
        Assert-Like $study.Warnings "*Still to do: Settings*'write through'*"
    }
    Wait-DiskGone $image

    if ($case.Restore) {
        Test-Step "Restore-SsdDriveState waits for the $type drive, then puts back its cache and removes the test files, once" {
            Assert-Equal ((Restore-Pending).ForEach{ $_.Item } | Sort-Object) 'Settings Test files'
            $back = Connect-Disk $image $case.Kind xhci
            Assert-Equal (Get-CacheText $back) 'write back, write back'
            $pending = Restore-Pending
            Assert-Equal (Get-CacheText $back) 'write through, write through'
            if ($type -eq 'ntfs3') {
                # Whether ntfs-3g takes the volume depends on the moment of the pull. The kernel wants it repaired either way.
                foreach ($item in $pending) { Assert-Like "$($item.Item): $($item.Note)" "Test files: *ntfsfix -d $back.*" }
                Invoke-Shell 'ntfsfix -d "$1"' $back
                $pending = Restore-Pending
            }
            Assert-Equal ($pending.Count, @(Restore-SsdDriveState).Count) '0 0'
            Assert-Outcome $run $study.Rows 1 -Volume $back -File $files -Cache 'write through, write through'
        }
    }
    else {
        $null = Connect-Disk $image $case.Kind xhci
    }

    Test-Step "-Resume adds the missing rows on $type$($case.Restore ? '' : ', after restoring by itself')" {
        $rest = Invoke-Study @{ Resume = $run }
        Assert-Equal $rest.Error ''
        Assert-Equal $rest.Rows.ForEach{ "$($_.Round)$($_.Note)" } '2 3'
        Assert-Outcome $run ($study.Rows + $rest.Rows) 3 -Volume $Disks[$image] -File $files -Cache 'write through, write through'
    }
    Reset-Guest
}
