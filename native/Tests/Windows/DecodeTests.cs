using System.ComponentModel;
using System.Text;
using SsdBench.Windows;

namespace SsdBench.Tests.Windows;

/// <summary>Answers are built from plain offsets, so that a slip in our own structures cannot cancel itself out.</summary>
public sealed class DecodeTests
{
    [Fact]
    public void An_identity_loses_its_padding_and_control_characters()
    {
        byte[] data = Answer(80, (16, 40), (20, 999), (24, 60), (28, 7));
        Encoding.ASCII.GetBytes("Portable SSD T5  ").CopyTo(data, 40);
        Encoding.ASCII.GetBytes(" S3\u001FUJ").CopyTo(data, 60);
        Assert.Equal(new DiskIdentity(null, "Portable SSD T5", null, "S3UJ", BusType.Usb), StorageData.Identity(data));
    }

    [Fact]
    public void An_MBR_layout_leaves_out_its_empty_entries()
    {
        DiskLayout layout = StorageData.Layout(Answer(48 + (4 * 144), (4, 4), (48 + 8, 1 << 20), (48 + 16, 1 << 30), (48 + 32, 0x07)));
        Assert.False(layout.HasNoTable);
        Assert.Equal([new Partition(1 << 20, 1 << 30, "07")], layout.Partitions);
    }

    [Theory]
    [InlineData(0, 0, true)]
    [InlineData(0, 0x1234, false)]
    [InlineData(1, 0, false)]
    [InlineData(2, 0, true)]
    public void A_disk_without_partitions_has_a_table_if_it_is_GPT_or_signed(int style, int signature, bool hasNoTable) =>
        Assert.Equal(hasNoTable, StorageData.Layout(Answer(48, (0, style), (8, signature))).HasNoTable);

    [Theory]
    [InlineData(1, 41, 41.0)]
    [InlineData(1, 0, null)]
    [InlineData(1, 0x8000, null)]
    [InlineData(0, 41, null)]
    public void A_temperature_needs_a_sensor_that_reports(int sensors, int reading, double? celsius) =>
        Assert.Equal(celsius, StorageData.Temperature(Answer(40, (12, sensors), (26, reading))));

    [Theory]
    [InlineData(0b1110, 0b100, 2, 3)]
    [InlineData(0b0110, 0, null, 2)]
    [InlineData(0xFFFF, 0b110, null, null)]
    public void SATA_speeds_come_from_words_76_and_77(int supported, int negotiated, int? current, int? fastest) =>
        Assert.Equal(new SataSpeed(current, fastest), StorageData.Sata(Answer(560, (24, 40), (48 + 152, supported), (48 + 154, negotiated))));

    [Theory]
    [InlineData(3, "-FVE-FS-", "BitLocker")]
    [InlineData(0, "LUKS\u00BA\u00BE", "LUKS")]
    [InlineData(512, "LABELONE", "LVM")]
    [InlineData(4096, "\u00FCN+\u00A9", "RAID")]
    [InlineData(8000, "x", "Other")]
    [InlineData(0, "", "Blank")]
    public void A_partition_is_known_by_its_first_bytes(int offset, string mark, string content)
    {
        byte[] start = new byte[8192];
        Encoding.Latin1.GetBytes(mark).CopyTo(start, offset);
        Assert.Equal(content, StorageData.Content(start));
    }

    [Fact]
    public void A_hub_gives_the_rate_and_lanes_of_a_20_Gbps_link()
    {
        var port = new UsbConnection(Answer(35, (12, 0x61F5_04E8), (31, 1)), Answer(16, (12, 0b1111)), Answer(24, (8, (10 << 16) | (3 << 4)), (12, 1)));
        Assert.Equal((true, "VID_04E8&PID_61F5", true, 10.0, 2), (port.IsConnected, port.HardwareId, port.IsSuperSpeedPlus, port.LaneGbps, port.Lanes));
    }

    [Fact]
    public void Any_registry_value_comes_back_from_its_text()
    {
        var random = new Random(8);
        for (int number = 0; number < 100; number++)
        {
            var value = new RegistryValue((uint)random.Next(12), new byte[random.Next(20)]);
            random.NextBytes(value.Data);
            RegistryValue again = RegistryValue.Parse(value.ToString())!;
            Assert.Equal(value.Type, again.Type);
            Assert.Equal(value.Data, again.Data);
        }
    }

    [Fact]
    public void Any_answer_of_a_driver_is_decoded_or_refused_as_a_failed_call()
    {
        Func<byte[], object?>[] decoders =
        [
            StorageData.Identity, StorageData.Layout, StorageData.Extents, StorageData.Cache, StorageData.Sata, StorageData.Content,
            data => StorageData.Temperature(data), data => new UsbConnection(data, data, data),
        ];
        var random = new Random(9);
        for (int number = 0; number < 500; number++)
        {
            byte[] data = [.. Enumerable.Range(0, random.Next(1 << random.Next(11))).Select(_ => (byte)random.Pick(0, 0, 0, 1, 255, random.Next(256)))];
            Assert.All(decoders, decode => Assert.True(Record.Exception(() => decode(data)) is null or Win32Exception, Convert.ToHexString(data)));
        }
    }

    private static byte[] Answer(int length, params (int Offset, int Value)[] fields)
    {
        byte[] data = new byte[length];
        Array.ForEach(fields, field => BitConverter.GetBytes(field.Value).CopyTo(data, field.Offset));
        return data;
    }
}
