using System.Text;

namespace SsdBench.Windows;

/// <summary>STORAGE_BUS_TYPE, as far as it matters here.</summary>
public enum BusType
{
    Unknown = 0,
    Ata = 3,
    Usb = 7,
    RAID = 8,
    Sata = 11,
    FileBackedVirtual = 15,
    Spaces = 16,
    Nvme = 17,
}

public sealed record DiskIdentity(string? Vendor, string? Product, string? Firmware, string? SerialNumber, BusType Bus);
public sealed record HotplugState(bool MediaRemovable, bool MediaHotplug, bool DeviceHotplug, bool WriteCacheOverride);
public sealed record CacheState(bool? Enabled, bool PowerProtected, bool TookFlush, bool ClaimsWriteThrough);
public sealed record Extent(int DiskNumber, long OffsetBytes, long SizeBytes);

/// <summary>Type is a GPT type GUID, or an MBR type as two hex digits, in lower case.</summary>
public sealed record Partition(long OffsetBytes, long SizeBytes, string Type);
public sealed record DiskLayout(bool HasNoTable, Partition[] Partitions);

/// <summary>SATA generations: 1, 2 or 3.</summary>
public sealed record SataSpeed(int? Current, int? Fastest);

/// <summary>Turns the answers of storage drivers into records. Makes no system call.</summary>
public static class StorageData
{
    private static readonly byte[] BitLockerToGo = new Guid("4967d63b-2e29-4ad8-8399-f6a339e3d001").ToByteArray();

    public static DiskIdentity Identity(byte[] data)
    {
        var head = Bytes.Read<STORAGE_DEVICE_DESCRIPTOR>(data, needed: 32);
        return new(Text(data, head.VendorIdOffset), Text(data, head.ProductIdOffset), Text(data, head.ProductRevisionOffset),
            Text(data, head.SerialNumberOffset), (BusType)head.BusType);
    }

    public static DiskLayout Layout(byte[] data)
    {
        int first = Bytes.OffsetOf<DRIVE_LAYOUT_INFORMATION_EX>(nameof(DRIVE_LAYOUT_INFORMATION_EX.PartitionEntry));
        var head = Bytes.Read<DRIVE_LAYOUT_INFORMATION_EX>(data, needed: first);
        bool gpt = head.PartitionStyle == Codes.PARTITION_STYLE_GPT;

        // An MBR layout comes in groups of four, padded with empty entries.
        Partition[] partitions = Entries<PARTITION_INFORMATION_EX>(data, first, head.PartitionCount)
            .Where(entry => entry.PartitionLength > 0)
            .Select(entry => new Partition(
                entry.StartingOffset, entry.PartitionLength, gpt ? $"{entry.Gpt__PartitionType}" : $"{entry.Mbr__PartitionType:x2}"))
            .ToArray();

        // A blank disk comes back as RAW, or as MBR with neither a signature nor a partition.
        bool signed = head.PartitionStyle == Codes.PARTITION_STYLE_MBR && head.Mbr__Signature != 0;
        return new(!gpt && !signed && partitions.Length == 0, partitions);
    }

    public static Extent[] Extents(byte[] data)
    {
        int first = Bytes.OffsetOf<VOLUME_DISK_EXTENTS>(nameof(VOLUME_DISK_EXTENTS.Extents));
        int count = Bytes.Read<VOLUME_DISK_EXTENTS>(data, needed: sizeof(int)).NumberOfDiskExtents;
        return Array.ConvertAll(Entries<DISK_EXTENT>(data, first, count),
            entry => new Extent(entry.DiskNumber, entry.StartingOffset, entry.ExtentLength));
    }

    public static CacheState Cache(byte[] data)
    {
        var cache = Bytes.Read<STORAGE_WRITE_CACHE_PROPERTY>(data);
        bool? enabled = cache.WriteCacheEnabled switch { Codes.WriteCacheEnabled => true, Codes.WriteCacheDisabled => false, _ => null };
        return new(enabled, cache.UserDefinedPowerProtection != 0, cache.FlushCacheSupported != 0,
            cache.WriteThroughSupported != Codes.WriteThroughNotSupported);
    }

    /// <summary>The first sensor is the composite one. 0x8000 means not reported, and bridges without a sensor give 0.</summary>
    public static double? Temperature(byte[] data) =>
        Bytes.Read<STORAGE_TEMPERATURE_DATA_DESCRIPTOR>(data)
            is { InfoCount: > 0, TemperatureInfo__0__Temperature: > -60 and < 200 and not 0 } sensors
            ? sensors.TemperatureInfo__0__Temperature
            : null;

    /// <summary>From IDENTIFY DEVICE: word 76 has a bit for each generation, word 77 the number of the negotiated one.</summary>
    public static SataSpeed Sata(byte[] data)
    {
        int start = Bytes.OffsetOf<STORAGE_PROTOCOL_DATA_DESCRIPTOR>(nameof(STORAGE_PROTOCOL_DATA_DESCRIPTOR.ProtocolSpecificData))
            + Bytes.Read<STORAGE_PROTOCOL_DATA_DESCRIPTOR>(data).ProtocolSpecificData.ProtocolDataOffset;
        int supported = Bytes.Read<ushort>(data, start + (76 * 2));
        int current = (Bytes.Read<ushort>(data, start + (77 * 2)) >> 1) & 7;
        int? fastest = (supported & 8) != 0 ? 3 : (supported & 4) != 0 ? 2 : (supported & 2) != 0 ? 1 : null;
        return supported is 0 or 0xFFFF ? new(null, null) : new(current is >= 1 and <= 3 ? current : null, fastest);
    }

    /// <summary>What the first bytes of a partition show: BitLocker, LUKS, LVM, RAID, Blank or Other.</summary>
    public static string Content(byte[] start)
    {
        bool Has(int offset, ReadOnlySpan<byte> mark) => start.Length > offset && start.AsSpan(offset).StartsWith(mark);
        ReadOnlySpan<byte> md = [0xFC, 0x4E, 0x2B, 0xA9];
        ReadOnlySpan<byte> luks = [0x4C, 0x55, 0x4B, 0x53, 0xBA, 0xBE];

        return Has(3, "-FVE-FS-"u8) || Has(424, BitLockerToGo) ? "BitLocker"
            : Has(0, luks) ? "LUKS"
            : Has(512, "LABELONE"u8) ? "LVM"
            : Has(0, md) || Has(4096, md) ? "RAID"
            : start.Length > 0 && !start.AsSpan().ContainsAnyExcept((byte)0) ? "Blank" : "Other";
    }

    private static T[] Entries<T>(byte[] data, int first, int count) where T : unmanaged =>
        Enumerable.Range(0, Math.Clamp(count, 0, data.Length))
            .Select(index => Bytes.Read<T>(data, first + (index * Bytes.SizeOf<T>()))).ToArray();

    // Bridges pad with spaces, and some put control characters into a serial number.
    private static string? Text(byte[] data, int offset)
    {
        if (offset <= 0 || offset >= data.Length)
        {
            return null;
        }

        byte[] printable = data.Skip(offset).TakeWhile(code => code != 0).Where(code => code is >= 0x20 and < 0x7F).ToArray();
        return Encoding.ASCII.GetString(printable).Trim() is { Length: > 0 } text ? text : null;
    }
}
