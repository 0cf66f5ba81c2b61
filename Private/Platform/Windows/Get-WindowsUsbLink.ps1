function Get-WindowsUsbLink {
    [OutputType([hashtable])]
    param([Parameter(Mandatory)][AllowEmptyCollection()][SsdBench.Windows.DeviceNode[]] $Ancestor)

    $link = @{}
    $services = $Ancestor.ForEach{ $_.Service }
    if ($services.Where{ $_ -in 'UASPStor', 'VUSBSTOR', 'ETRONSTOR', 'ASUSSTPT' }) { $link.Transport = 'UASP' }
    elseif ('USBSTOR' -in $services) { $link.Transport = 'BOT' }

    $hops = @(Get-WindowsUsbHop -Ancestor $Ancestor)
    if (-not $hops) { return $link }
    $device = $hops[0]
    $link.Link, $link.LinkDetail = $device.Link, $device.Detail
    if ($device.Capability) { $link.LinkCapability = $device.Capability }

    $hub = $hops | Select-Object -Skip 1 | Where-Object Mbps | Sort-Object Mbps | Select-Object -First 1
    if ($hub) {
        $link.SlowestHub = $hub.Link
        if ($hub.Mbps -lt $device.Mbps) { $link.Link, $link.LinkDetail = $hub.Link, "$($device.Detail), behind a hub at $($hub.Detail)" }
    }
    $link
}

function Get-WindowsUsbHop {
    # One for each cable on the way, the drive's first. Composite devices and vendor drivers add levels that are no hop.
    [OutputType([hashtable])]
    param([Parameter(Mandatory)][AllowEmptyCollection()][SsdBench.Windows.DeviceNode[]] $Ancestor)

    $hubs = @{}
    foreach ($hub in $script:WindowsSystem.ListInterfaces([SsdBench.Windows.DeviceNode]::HubInterfaceClass)) {
        $hubs[$hub.InstanceId] = $hub.Path
    }
    for ($level = 1; $level -lt $Ancestor.Count; $level++) {
        $child, $path = $Ancestor[$level - 1], $hubs[$Ancestor[$level].InstanceId]
        if (-not $path) { continue }
        $port = if ($child.Address) { [SsdBench.Windows.DeviceNode]::ReadPort($script:WindowsSystem, $path, $child.Address) }
        if ($port -and $port.IsConnected -and $child.InstanceId -like "*$($port.HardwareId)*") { ConvertTo-WindowsUsbHop -Port $port }
        else { @{ Link = 'Unknown'; Detail = 'USB; the hub does not say how fast'; Mbps = 0; Capability = $null } }
    }
}

function ConvertTo-WindowsUsbHop {
    [OutputType([hashtable])]
    param([Parameter(Mandatory)][SsdBench.Windows.UsbConnection] $Port)

    $link, $mbps, $detail = if ($Port.Lanes) {
        $name = @{ '5x1' = 'UsbGen1'; '10x1' = 'UsbGen2'; '10x2' = 'UsbGen2x2' }["$($Port.LaneGbps)x$($Port.Lanes)"] ?? 'Unknown'
        $gbps = $Port.LaneGbps * $Port.Lanes
        $name, ($gbps * 1000), ("USB $gbps Gbps" + ($Port.Lanes -gt 1 ? " on $($Port.Lanes) lanes" : ''))
    }
    # Where Windows does not count lanes, a device older than USB 3.2 can have only one. A newer one is named for what is certain.
    elseif ($Port.IsSuperSpeedPlus -and $Port.UsbVersion -lt 0x320) { 'UsbGen2', 10000, 'USB 10 Gbps' }
    elseif ($Port.IsSuperSpeedPlus) { 'UsbGen2', 10000, 'USB 10 Gbps or more' }
    elseif ($Port.IsSuperSpeed -or $Port.Speed -eq 3) { 'UsbGen1', 5000, 'USB 5 Gbps' }
    # A USB 3 device calls itself 2.1 on a USB 2 link, so a higher version with no second answer is some faster link.
    elseif ($Port.Speed -eq 2 -and $null -eq $Port.IsSuperSpeed -and $Port.UsbVersion -ge 0x300) { 'Unknown', 0, 'USB 480 Mbps or more' }
    elseif ($Port.Speed -eq 2) { 'Usb2', 480, 'USB 480 Mbps' }
    elseif ($Port.Speed -eq 1) { 'Unknown', 12, 'USB 12 Mbps' }
    else { 'Unknown', 1.5, 'USB 1.5 Mbps' }

    # The flags stop at "10 Gbps or more", so a 20 Gbps drive shows as one only while it runs at that speed.
    $capability = if ($link -eq 'UsbGen2x2') { $link }
    elseif ($Port.CanSuperSpeedPlus) { 'UsbGen2' }
    elseif ($Port.CanSuperSpeed) { 'UsbGen1' }
    @{ Link = $link; Detail = $detail; Mbps = $mbps; Capability = $capability }
}
