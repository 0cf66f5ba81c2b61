function Set-LinuxLink {
    # Fills in a drive's link from the folders above it in sysfs, nearest first. The nearest bus is the one that it is on.
    [OutputType([void])]
    param([Parameter(Mandatory)][SsdBench.Drive] $Drive)

    $above = for ($folder = $Drive.InstanceId; $folder -match '/devices/'; $folder = $folder -replace '/[^/]*$') { $folder }
    $usb = @(@($above).Where{ [IO.File]::Exists("$_/idVendor") })
    $pci = @(@($above).Where{ [IO.File]::Exists("$_/current_link_speed") })
    $port = @(@($above) -match '/ata\d+$')

    if ($usb) {
        Set-LinuxUsbLink -Drive $Drive -Device $usb -Interface @($above).Where({ [IO.File]::Exists("$_/bInterfaceProtocol") }, 'First')[0]
        return
    }
    if ($port) {
        $Drive.Transport = 'SATA'
        $link = 'link' + ($port[0] -replace '.*/ata')
        $speed = Read-KernelFile "$($port[0])/$link/ata_link/$link/sata_spd"
        $Drive.Link = @{ '1.5 Gbps' = 'Sata150'; '3.0 Gbps' = 'Sata300'; '6.0 Gbps' = 'Sata600' }["$speed"] ?? 'Unknown'
    }
    elseif ($Drive.DevicePath -like '/dev/nvme*') {
        $Drive.Transport = 'NVMe'
        if ($pci) {
            $Drive.Link = (Get-LinuxPcieLink -Folder $pci[0] -Kind current) ?? 'Unknown'
            $Drive.LinkCapability = Get-LinuxPcieLink -Folder $pci[0] -Kind max
        }
    }

    # Firmware marks what hangs on an external port as removable, and such a PCIe port is a Thunderbolt or USB4 tunnel.
    if ($pci.Where{ (Read-KernelFile "$_/removable") -eq 'removable' }) { Set-LinuxThunderboltLink -Drive $Drive }
}

function Get-LinuxPcieLink {
    [OutputType([string])]
    param(
        [Parameter(Mandatory)][string] $Folder,
        [Parameter(Mandatory)][ValidateSet('current', 'max')][string] $Kind
    )

    $rate = (Read-KernelFile "$Folder/${Kind}_link_speed") -replace '(\.0)? GT/s.*'
    $generation = ('2.5', '5', '8', '16', '32', '64').IndexOf("$rate") + 1
    [SsdBench.Axis]::Canonical('Link', "Pcie${generation}x$(Read-KernelFile "$Folder/${Kind}_link_width")")
}

function Set-LinuxThunderboltLink {
    [OutputType([void])]
    param([Parameter(Mandatory)][SsdBench.Drive] $Drive)

    $bus = ($Drive.InstanceId -replace '/devices/.*') + '/bus/thunderbolt/devices'
    $routers = @([SsdBench.Linux.KernelFiles]::List($bus, '*').Where{ [IO.File]::Exists("$_/rx_speed") })
    $Drive.IsExternal = $true
    if (-not $routers) { return }

    # Nothing in sysfs ties a disk to its enclosure, so the rate is known only where there is a single one.
    $rate = if ($routers.Count -eq 1) {
        $perLane = [double] ((Read-KernelFile "$($routers[0])/rx_speed") -replace ' .*')
        ", $($perLane * [int] (Read-KernelFile "$($routers[0])/rx_lanes")) Gb/s"
    }
    $Drive.LinkDetail = "Thunderbolt or USB4$rate, with $($Drive.Link) inside"
    $Drive.Link = 'Thunderbolt'
    $Drive.LinkCapability = [NullString]::Value
}

function Set-LinuxUsbLink {
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][SsdBench.Drive] $Drive,
        # The drive, then each hub, then the root hub.
        [Parameter(Mandatory)][string[]] $Device,
        [Parameter(Mandatory)][string] $Interface
    )

    $names = @{ '480' = 'Usb2'; '5000' = 'UsbGen1'; '10000' = 'UsbGen2'; '20000' = 'UsbGen2x2' }
    $speed, $lanes = (Read-KernelFile "$($Device[0])/speed"), (Read-KernelFile "$($Device[0])/rx_lanes")
    $Drive.IsExternal = $true
    $Drive.SerialNumber = Read-KernelFile "$($Device[0])/serial"
    $Drive.Link = $names["$speed"] ?? 'Unknown'
    $Drive.LinkDetail = "USB at $speed Mb/s" + ($lanes -eq '2' ? ' on two lanes' : '')
    $Drive.Transport = @{ '62' = 'UASP'; '50' = 'BOT' }["$(Read-KernelFile "$Interface/bInterfaceProtocol")"]

    $hubs = @($Device | Select-Object -Skip 1 | Select-Object -SkipLast 1 | ForEach-Object { [double] (Read-KernelFile "$_/speed") })
    if ($hubs) { $Drive.SlowestHub = $names["$(($hubs | Measure-Object -Minimum).Minimum)"] ?? 'Unknown' }
    $capability = Get-LinuxUsbCapability -Path "$($Device[0])/bos_descriptors"
    if ($capability) {
        $slower = [SsdBench.Links]::HardBoundMBps($capability) -lt [SsdBench.Links]::HardBoundMBps($Drive.Link)
        $Drive.LinkCapability = $slower ? $Drive.Link : $capability
    }
}

function Get-LinuxUsbCapability {
    # What a device claims in its BOS descriptor, which Linux shows from 6.9 on. Lanes are not in it, so Gen2 is a lower bound.
    [OutputType([string])]
    param([Parameter(Mandatory)][string] $Path)

    if (-not [IO.File]::Exists($Path)) { return }
    $stream, $buffer = [IO.File]::OpenRead($Path), [byte[]]::new(4096)
    try { $length = $stream.Read($buffer, 0, $buffer.Length) }
    finally { $stream.Dispose() }

    # Each part has its length, its type (16 for a capability) and its kind (3 for SuperSpeed, 10 for SuperSpeedPlus).
    $kinds = for ($at = 0; $at + 2 -lt $length -and $buffer[$at]; $at += $buffer[$at]) { if ($buffer[$at + 1] -eq 16) { $buffer[$at + 2] } }
    if (10 -in $kinds) { 'UsbGen2' } elseif (3 -in $kinds) { 'UsbGen1' }
}
