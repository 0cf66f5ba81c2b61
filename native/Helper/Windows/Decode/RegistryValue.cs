using System.Globalization;
using System.Text;

namespace SsdBench.Windows;

/// <summary>A registry value as it is stored, so that it can be put back exactly, whatever its type.</summary>
public sealed record RegistryValue(uint Type, byte[] Data)
{
    public uint? Number => Type == Codes.REG_DWORD && Data.Length == sizeof(uint) ? BitConverter.ToUInt32(Data) : null;

    public string[] Lines => Type is Codes.REG_SZ or Codes.REG_EXPAND_SZ or Codes.REG_MULTI_SZ
        ? Encoding.Unicode.GetString(Data).Split('\0', StringSplitOptions.RemoveEmptyEntries)
        : [];

    /// <summary>Reads what <see cref="ToString"/> wrote. No text stands for no value.</summary>
    public static RegistryValue? Parse(string? text) => text?.Split(':') switch
    {
        null or [""] => null,
        [var type, var data] => new(uint.Parse(type, CultureInfo.InvariantCulture), Convert.FromHexString(data)),
        _ => throw new FormatException($"'{text}' is not a saved registry value."),
    };

    public override string ToString() => $"{Type}:{Convert.ToHexString(Data)}";
}
