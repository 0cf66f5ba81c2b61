# Builds trees like /sys. Names and values follow the kernel's Documentation/ABI and the show functions in usb/core/sysfs.c,
# usb/core/port.c, pci/pci-sysfs.c, ata/libata-transport.c and thunderbolt/switch.c.

function New-Node([string] $Path, [hashtable] $File = @{}) {
    $null = [IO.Directory]::CreateDirectory($Path)
    foreach ($name in $File.Keys) {
        $null = [IO.Directory]::CreateDirectory([IO.Path]::GetDirectoryName("$Path/$name"))
        if ($File[$name] -is [byte[]]) { [IO.File]::WriteAllBytes("$Path/$name", $File[$name]) }
        elseif ($null -ne $File[$name]) { [IO.File]::WriteAllText("$Path/$name", "$($File[$name])`n") }
    }
    $Path
}

function New-Link([string] $Path, [string] $Target) {
    $parent = New-Node ([IO.Path]::GetDirectoryName($Path))
    $null = [IO.Directory]::CreateSymbolicLink($Path, [IO.Path]::GetRelativePath($parent, $Target))
}

# Not in TestDrive: Pester lists that after each block, and follows the links in these trees round in circles.
$script:SysfsFolder = [IO.Directory]::CreateTempSubdirectory('ssdbench-sysfs-')

function New-Sysfs { New-Node "$($SysfsFolder.FullName)/$([IO.Path]::GetRandomFileName())/sys/devices/pci0000:00" }

function New-PciDevice([string] $Parent, [string] $Speed = '8.0 GT/s PCIe', [int] $Width = 4, [string] $MaxSpeed = $Speed,
    [int] $MaxWidth = $Width, [switch] $Removable) {
    New-Node "$Parent/0000:0$(($Parent -split '/0000:').Count):00.0" @{
        current_link_speed = $Speed; current_link_width = $Width; max_link_speed = $MaxSpeed; max_link_width = $MaxWidth
        removable = $Removable ? 'removable' : $null
    }
}

function New-UsbDevice([string] $Parent, [string] $Speed, [hashtable] $File = @{}, [int] $Bus = 2) {
    # Under a controller it is the root hub. Any other sits on port 1 of its parent, and links to that port.
    $above = [IO.Path]::GetFileName($Parent)
    $name = $above -like '0000:*' ? "usb$Bus" : ($above -like 'usb*' ? "$($above.Substring(3))-1" : "$above.1")
    $files = @{ idVendor = '1234'; speed = $Speed; rx_lanes = 1; serial = "serial of $name" }
    foreach ($key in $File.Keys) { $files[$key] = $File[$key] }
    $device = New-Node "$Parent/$name" $files
    $null = New-Node "$device/$($name -replace '^usb(\d)', '$1-0'):1.0/$name-port1"
    if ($above -notlike '0000:*') { New-Link "$device/port" (Get-UsbPort $Parent) }
    $device
}

function Get-UsbPort([string] $Hub) { [IO.Directory]::GetDirectories([IO.Directory]::GetDirectories($Hub, '*:1.0')[0], '*-port1')[0] }

function New-UsbDisk([string] $Parent, [string] $Speed, [hashtable] $File = @{ serial = 'S123' }, [string] $Protocol = '62') {
    $device = New-UsbDevice $Parent $Speed $File
    New-ScsiDisk (New-Node "$device/$([IO.Path]::GetFileName($device)):1.0" @{ bInterfaceProtocol = $Protocol })
}

function New-ScsiDisk([string] $Parent, [string] $Vendor = 'Acme', [int] $Lun) {
    # The fields of an INQUIRY answer are padded with spaces, and the serial number's page has a four-byte header.
    $device = New-Node "$Parent/host0/target0:0:0/0:0:0:$Lun" @{
        vendor = $Vendor.PadRight(8); model = 'Pocket  SSD'.PadRight(16); rev = '1B6Q'
        vpd_pg80 = [byte[]] (0, 0x80, 0, 10 + [Text.Encoding]::ASCII.GetBytes('  INNER42 '))
    }
    New-BlockDevice "$device/block/sdb" $device
}

function New-NvmeDisk([string] $Parent, [switch] $Multipath) {
    $identity = @{ model = 'Acme NV1'.PadRight(40); serial = 'NV77'.PadRight(20); firmware_rev = '2.1     ' }
    $controller = New-Node "$Parent/nvme/nvme0" $identity
    if (-not $Multipath) { return New-BlockDevice "$controller/nvme0n1" $controller @{ nsid = 1 } }
    $subsystem = New-Node ($Parent -replace '/pci0000:00/.*', '/virtual/nvme-subsystem/nvme-subsys0') $identity
    New-Link "$subsystem/nvme0" $controller
    New-BlockDevice "$subsystem/nvme0n1" $subsystem @{ nsid = 1 }
}

function New-BlockDevice([string] $Path, [string] $Device, [hashtable] $File = @{}) {
    New-Link "$Path/device" $Device
    New-Node $Path ($File + @{ size = 976773168; hidden = 0; removable = 0; 'queue/discard_max_bytes' = 0 })
}

function New-ThunderboltDevice([string] $Sysfs, [string] $Name, [hashtable] $File) {
    $device = New-Node "$Sysfs/0000:00:0d.2/domain0/$Name" $File
    New-Link ($Sysfs -replace '/devices/pci0000:00$', "/bus/thunderbolt/devices/$Name") $device
}

function New-Bos([string[]] $Capability) {
    # Each capability starts with its length, 16 and its kind. The container's id holds bytes that would pass for such a start.
    $parts = @{
        Usb2           = 7, 16, 2, 2, 0, 0, 0
        SuperSpeed     = 10, 16, 3, 0, 14, 0, 1, 10, 255, 7
        Container      = 20, 16, 4, 0 + (20, 16, 10, 0) * 4
        SuperSpeedPlus = 20, 16, 10, 0, 1, 0, 0, 0, 0, 17, 0, 0, 0x30, 0x40, 10, 0, 0xB0, 0x40, 10, 0
    }
    $body = @($Capability.ForEach{ $parts[$_] })
    , [byte[]] (5, 15, (5 + $body.Count), 0, $Capability.Count + $body)
}

function Read-Disk([string] $Folder) { & (Get-Module SsdBench) { Read-LinuxDisk -Folder $args[0] } $Folder }
