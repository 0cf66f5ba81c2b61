# Device trees, from the root down to the disk, written from Microsoft's documentation of the hub queries and of the PCI properties.
# Flags: 1 runs at SuperSpeed, 2 can, 4 runs at SuperSpeedPlus, 8 can. SuperSpeedPlus: the speed word, and the lane count less one.
# A name stands for one of the Nodes below, and a table after it changes some of its fields.
@{
    Nodes = @{
        Xhci      = @{ Id = 'PCI\VEN_8086&DEV_A36D&SUBSYS_86941043&REV_10\3&11583659&0&A0'; Service = 'USBXHCI' }
        RootHub   = @{ Id = 'USB\ROOT_HUB30\4&1d2f6a3b&0&0'; Service = 'USBHUB3'; IsHub = $true }
        Hub       = @{ Id = 'USB\VID_2109&PID_0817\5&2a7c11&0&18'; Service = 'USBHUB3'; IsHub = $true; Address = 18; Flags = 3 }
        Uasp      = @{ Id = 'USB\VID_04E8&PID_61F5\MSFT301234567D83A0'; Service = 'UASPStor'; Address = 17; Flags = 11 }
        Bot       = @{ Id = 'USB\VID_04E8&PID_61F5\1234567D83A0'; Service = 'USBSTOR'; Address = 3; BcdUsb = 0x210; Flags = 10 }
        Function  = @{ Id = 'USB\VID_04E8&PID_61F5&MI_00\6&3b1c&0&0000'; Service = 'uaspstor'; Address = 0 }
        UaspDisk  = @{ Id = 'SCSI\Disk&Ven_Samsung&Prod_Portable_SSD_T5\6&1a2b3c&0&000000'; Service = 'disk' }
        OtherPort = @{ Id = 'SCSI\Disk&Ven_Samsung&Prod_Portable_SSD_T5\6&4d5e6f&0&000000'; Service = 'disk' }
        BotDisk   = @{ Id = 'USBSTOR\Disk&Ven_Samsung&Prod_Portable_SSD_T5&Rev_0\1234567D83A0&0'; Service = 'disk' }
        RootPort  = @{ Id = 'PCI\VEN_8086&DEV_A340&SUBSYS_86941043&REV_F0\3&11583659&0&D8'; Service = 'pci' }
        Titan     = @{ Id = 'PCI\VEN_8086&DEV_15EF&SUBSYS_00000000&REV_06\5&1c0ffee&0&0008D8'; Service = 'pci'; Pcie = 1, 4, 1, 4 }
        Switch    = @{ Id = 'PCI\VEN_1234&DEV_5678&SUBSYS_00000000&REV_01\5&2c0ffee&0&0008D8'; Service = 'pci' }
        Nvme      = @{ Id = 'PCI\VEN_144D&DEV_A808&SUBSYS_A801144D&REV_00\6&2f1e&0&00D8'; Service = 'stornvme'; Pcie = 3, 4, 3, 4 }
        NvmeDisk  = @{ Id = 'SCSI\Disk&Ven_NVMe&Prod_Samsung_SSD_970\7&9a8b&0&000000'; Service = 'disk' }
        Ahci      = @{ Id = 'PCI\VEN_8086&DEV_A352&SUBSYS_86941043&REV_10\3&11583659&0&B8'; Service = 'storahci' }
        SataDisk  = @{ Id = 'SCSI\Disk&Ven_&Prod_Samsung_SSD_860\4&7c6d&0&010000'; Service = 'disk' }
    }
    Ports = @{
        UsbGen1          = 'Xhci', 'RootHub', 'Uasp', 'UaspDisk'
        UsbGen2          = 'Xhci', 'RootHub', 'Uasp', @{ Address = 19; Flags = 15; SuperSpeedPlus = 0x000A4030, 0 }, 'OtherPort'
        UsbGen2InMbps    = 'Xhci', 'RootHub', 'Uasp', @{ Flags = 15; SuperSpeedPlus = 0x27104020, 0 }, 'UaspDisk'
        UsbGen2x2        = 'Xhci', 'RootHub', 'Uasp', @{ Flags = 15; BcdUsb = 0x320; SuperSpeedPlus = 0x000A4030, 1 }, 'UaspDisk'
        UsbGen1x2        = 'Xhci', 'RootHub', 'Uasp', @{ Flags = 15; BcdUsb = 0x320; SuperSpeedPlus = 0x00054030, 1 }, 'UaspDisk'
        Usb31NoLaneCount = 'Xhci', 'RootHub', 'Uasp', @{ Flags = 15 }, 'UaspDisk'
        Usb32NoLaneCount = 'Xhci', 'RootHub', 'Uasp', @{ Flags = 15; BcdUsb = 0x320 }, 'UaspDisk'
        Usb2             = 'Xhci', 'RootHub', 'Bot', 'BotDisk'
        Usb1             = 'Xhci', 'RootHub', 'Bot', @{ Speed = 1; Flags = 0 }, 'BotDisk'
        OldHubDriver     = 'Xhci', 'RootHub', 'Uasp', @{ AnswersV2 = $false }, 'UaspDisk'
        SilentHub        = 'Xhci', 'RootHub', 'Uasp', @{ Answers = $false }, 'UaspDisk'
        Composite        = 'Xhci', 'RootHub', 'Uasp', @{ Service = 'usbccgp' }, 'Function', 'UaspDisk'
        Gen1Hub          = 'Xhci', 'RootHub', 'Hub', 'Uasp', 'UaspDisk'
        Gen2BehindGen1   = 'Xhci', 'RootHub', 'Hub', 'Uasp', @{ Flags = 15; SuperSpeedPlus = 0x000A4030, 0 }, 'UaspDisk'
        UsbInDock        = 'RootPort', 'Titan', 'Xhci', 'RootHub', 'Uasp', 'UaspDisk'
        Thunderbolt      = 'RootPort', 'Titan', 'Nvme', 'NvmeDisk'
        Usb4             = 'RootPort', 'Switch', @{ Tunneled = $true }, 'Nvme', @{ Pcie = 4, 4, 5, 4 }, 'NvmeDisk'
        UnmarkedTunnel   = 'RootPort', 'Switch', 'Nvme', 'NvmeDisk'
        HotplugPcie      = 'RootPort', 'Nvme', @{ Tunneled = $false }, 'NvmeDisk'
        SlowSlot         = 'RootPort', 'Nvme', @{ Pcie = 3, 2, 4, 4 }, 'NvmeDisk'
        Sata             = 'Ahci', 'SataDisk'
    }
}
