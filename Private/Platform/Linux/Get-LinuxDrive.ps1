function Get-LinuxDrive {
    [OutputType([SsdBench.Drive])]
    param([string] $DevicePath)

    $mounts = [SsdBench.Linux.KernelFiles]::ReadMounts()
    foreach ($entry in [SsdBench.Linux.KernelFiles]::List('/sys/block', ($DevicePath ? [IO.Path]::GetFileName($DevicePath) : '*'))) {
        $folder = [SsdBench.Linux.Libc]::RealPath($entry)
        $drive = $folder ? (Read-LinuxDisk -Folder $folder) : $null
        if (-not $drive) { continue }
        $drive.Volumes = @(Get-LinuxVolume -Drive $drive -Mount $mounts)
        $drive
    }
}

function Read-LinuxDisk {
    # A disk's identity and link from its folder in sysfs; nothing for what is no disk, such as LVM, zram or an empty slot.
    [OutputType([SsdBench.Drive])]
    param([Parameter(Mandatory)][string] $Folder)

    $name = [IO.Path]::GetFileName($Folder)
    $size = 512 * [long] (Read-KernelFile "$Folder/size")
    $image = $name -like 'loop*' ? (Get-LinuxImagePath -Folder $Folder) : $null
    if (-not $image -and (-not $size -or $name -like 'sr*' -or -not [IO.Directory]::Exists("$Folder/device"))) { return }
    if ((Read-KernelFile "$Folder/hidden") -eq '1') { return }

    $drive = [SsdBench.Drive] @{
        DevicePath = "/dev/$name"; InstanceId = $Folder; SizeBytes = $size
        SupportsTrim = [long] (Read-KernelFile "$Folder/queue/discard_max_bytes") -gt 0
    }
    if ($image) {
        $drive.Id, $drive.Name, $drive.ImagePath = [SsdBench.Drive]::MakeId('image', $image), 'Virtual drive', $image
        $drive.IsVirtual, $drive.Link = $true, 'NotAvailable'
        return $drive
    }

    $vendor = (Read-KernelFile "$Folder/device/vendor") -replace '^(ATA|0x[0-9a-f]+)$'
    $drive.Name = "$vendor $(Read-KernelFile "$Folder/device/model")".Trim() -replace '\s+', ' '
    $drive.Name = $drive.Name -replace '^(\S+ )\1', '$1' -replace '^$', $name
    $drive.Firmware = (Read-KernelFile "$Folder/device/firmware_rev") ?? (Read-KernelFile "$Folder/device/rev") ?? [NullString]::Value
    Set-LinuxLink -Drive $drive
    if (-not $drive.SerialNumber) {
        $page = Read-KernelFile "$Folder/device/vpd_pg80"
        $serial = (Read-KernelFile "$Folder/device/serial") ?? (Read-KernelFile "$Folder/serial") ?? ($page -replace '(?s)^.{0,4}')
        if ($serial) { $drive.SerialNumber = $serial.Trim(" `0".ToCharArray()) }
    }
    # One serial number covers all the namespaces of an NVMe drive, and all the bays of a USB dock.
    $unit = (Read-KernelFile "$Folder/nsid") ?? [regex]::Match($Folder, ':([1-9]\d*)/block/[^/]+$').Groups[1].Value
    $drive.Id = [SsdBench.Drive]::MakeId($drive.Name, $drive.SerialNumber, "$size", $unit)
    $drive
}

function Get-LinuxImagePath {
    # The file behind a loop device, also once it has been deleted.
    [OutputType([string])]
    param([Parameter(Mandatory)][string] $Folder)

    (Read-KernelFile "$Folder/loop/backing_file") -replace ' \(deleted\)$'
}

function Get-LinuxTemperature {
    [OutputType([double])]
    param([Parameter(Mandatory)][SsdBench.Drive] $Drive)

    # NVMe puts hwmonN beside the device; drivetemp one level down.
    foreach ($parent in "$($Drive.InstanceId)/device", "$($Drive.InstanceId)/device/hwmon") {
        foreach ($monitor in [SsdBench.Linux.KernelFiles]::List($parent, 'hwmon*')) {
            $millidegrees = [int] (Read-KernelFile "$monitor/temp1_input")
            if ($millidegrees) { return $millidegrees / 1000.0 }
        }
    }
}
