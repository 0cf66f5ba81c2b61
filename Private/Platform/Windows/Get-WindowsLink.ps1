function Get-WindowsLink {
    # The link properties of a Drive, from the devices between the disk and the root of the device tree.
    [OutputType([hashtable])]
    param([Parameter(Mandatory)][pscustomobject] $Disk, [Parameter(Mandatory)][SsdBench.Windows.BusType] $Bus)

    if ($Bus -eq 'FileBackedVirtual') { return @{ Link = 'NotAvailable' } }
    $ancestors = @(Get-WindowsAncestor -Node $Disk.Node)
    if ($Bus -eq 'Usb' -or $ancestors.Where{ $_.InstanceId -like 'USB\*' }) { return Get-WindowsUsbLink -Ancestor $ancestors }

    $pci = @($ancestors.Where{ $_.InstanceId -like 'PCI\*' })
    $link = switch ($Bus) {
        'Nvme' { Get-WindowsPcieLink -Controller ($pci | Select-Object -First 1) }
        { $_ -in 'Sata', 'Ata' } { Get-WindowsSataLink -Disk $Disk }
        default { @{} }
    }
    $inside = $link['LinkDetail'] ? ", $($link.LinkDetail) inside the enclosure" : ''
    if ($pci.Where{ Test-WindowsTunnel -Node $_ }) {
        $link.Remove('LinkCapability')
        $link.Link, $link.LinkDetail = 'Thunderbolt', "Thunderbolt or USB4$inside"
    }
    elseif ($Bus -eq 'Nvme' -and $Disk.Node.RemovalPolicy -in 2, 3 -and -not $pci.Where{ $null -ne $_.IsTunneled }) {
        # Removable, on a Windows that does not mark tunnels: the PCIe link may be only the last step of the way.
        $link.Remove('LinkCapability')
        $link.Link, $link.LinkDetail = 'Unknown', "Hot-plug PCIe or a tunnel$inside"
    }
    $link
}

function Get-WindowsAncestor {
    [OutputType([SsdBench.Windows.DeviceNode])]
    param([Parameter(Mandatory)][SsdBench.Windows.DeviceNode] $Node)

    for ($depth = 0; $depth -lt 64 -and ($parent = $Node.Parent); $depth++) { ($Node = $parent) }
}

function Test-WindowsTunnel {
    # Recent builds mark a tunnelled device. On older ones, the PCIe bridge of a Thunderbolt or USB4 chip gives it away.
    [OutputType([bool])]
    param([Parameter(Mandatory)][SsdBench.Windows.DeviceNode] $Node)

    $intel = '1513|151A|151B|1547|1548|1549|1567|1569|156B|156D|1576|1578|157E|15C0|15D3|15DA|15E7|15EA|15EF|1136|0B26|5780|5786|57A4'
    $Node.IsTunneled -or $Node.InstanceId -match "^PCI\\VEN_(8086&DEV_($intel)|1B21&DEV_2463)"
}

function Get-WindowsPcieLink {
    # Speeds are coded as in the Link Status register, where the number is the generation.
    [OutputType([hashtable])]
    param([SsdBench.Windows.DeviceNode] $Controller)

    $link = @{ Transport = 'NVMe' }
    if (-not $Controller) { return $link }
    if ($current = [SsdBench.Axis]::Canonical('Link', "Pcie$($Controller.PcieSpeed)x$($Controller.PcieWidth)")) {
        $link.Link, $link.LinkDetail = $current, "PCIe $($Controller.PcieSpeed).0 x$($Controller.PcieWidth)"
    }
    if ($fastest = [SsdBench.Axis]::Canonical('Link', "Pcie$($Controller.PcieMaxSpeed)x$($Controller.PcieMaxWidth)")) {
        $link.LinkCapability = $fastest
    }
    $link
}

function Get-WindowsSataLink {
    [OutputType([hashtable])]
    param([Parameter(Mandatory)][pscustomobject] $Disk)

    $link = @{ Transport = 'SATA' }
    $speed = $Disk.Control.GetSataSpeed()
    $names, $rates = ('Sata150', 'Sata300', 'Sata600'), ('1.5', '3', '6')
    if ($speed -and $speed.Current) { $link.Link, $link.LinkDetail = $names[$speed.Current - 1], "SATA $($rates[$speed.Current - 1]) Gbps" }
    if ($speed -and $speed.Fastest) { $link.LinkCapability = $names[$speed.Fastest - 1] }
    $link
}
