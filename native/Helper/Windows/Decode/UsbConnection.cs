namespace SsdBench.Windows;

/// <summary>What a hub says about the device on one of its ports.</summary>
public sealed class UsbConnection
{
    /// <summary>The two later answers are null where the hub gave none.</summary>
    public UsbConnection(byte[] information, byte[]? version2, byte[]? superSpeedPlus)
    {
        var basic = Bytes.Read<USB_NODE_CONNECTION_INFORMATION_EX>(information);
        IsConnected = basic.ConnectionStatus == Codes.DeviceConnected;
        HardwareId = $"VID_{basic.DeviceDescriptor__idVendor:X4}&PID_{basic.DeviceDescriptor__idProduct:X4}";
        UsbVersion = basic.DeviceDescriptor__bcdUSB;
        Speed = basic.Speed;
        if (version2 is not null)
        {
            uint flags = Bytes.Read<USB_NODE_CONNECTION_INFORMATION_EX_V2>(version2).Flags;
            (IsSuperSpeed, CanSuperSpeed, IsSuperSpeedPlus, CanSuperSpeedPlus) =
                ((flags & 1) != 0, (flags & 2) != 0, (flags & 4) != 0, (flags & 8) != 0);
        }

        if (superSpeedPlus is not null)
        {
            // The mantissa is in the upper half and the power of 1000 in bits 4 and 5. The lane count is stored less one.
            var plus = Bytes.Read<USB_NODE_CONNECTION_SUPERSPEEDPLUS_INFORMATION>(superSpeedPlus);
            double gbps = (plus.RxSuperSpeedPlus >> 16) * Math.Pow(1000, (plus.RxSuperSpeedPlus >> 4) & 3) / 1e9;
            (LaneGbps, Lanes) = gbps > 0 ? (gbps, plus.RxLaneCount + 1) : default((double?, int?));
        }
    }

    public bool IsConnected { get; }
    public string HardwareId { get; }

    /// <summary>bcdUSB: the specification that the device follows, such as 0x0310.</summary>
    public int UsbVersion { get; }

    /// <summary>0 low, 1 full, 2 high. It stays 2 on faster links.</summary>
    public int Speed { get; }

    /// <summary>Null where the hub did not say.</summary>
    public bool? IsSuperSpeed { get; }
    public bool CanSuperSpeed { get; }
    public bool IsSuperSpeedPlus { get; }
    public bool CanSuperSpeedPlus { get; }
    public double? LaneGbps { get; }
    public int? Lanes { get; }
}
