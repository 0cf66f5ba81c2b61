using System.ComponentModel;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace SsdBench.Windows;

/// <summary>Structures to and from the buffers of control codes.</summary>
internal static class Bytes
{
    public static int SizeOf<T>() where T : unmanaged => Unsafe.SizeOf<T>();

    public static int OffsetOf<T>(string field) where T : unmanaged => (int)Marshal.OffsetOf<T>(field);

    /// <summary>Drivers may leave off a structure's tail, so the answer need only be as long as <paramref name="needed"/>.</summary>
    public static T Read<T>(byte[] data, int offset = 0, int? needed = null) where T : unmanaged
    {
        Require(data, offset, needed ?? SizeOf<T>());
        Span<byte> whole = new byte[SizeOf<T>()];
        data.AsSpan(offset, Math.Min(whole.Length, data.Length - offset)).CopyTo(whole);
        return MemoryMarshal.Read<T>(whole);
    }

    /// <summary>A view that changes the buffer in place, so that every other byte goes back as it came.</summary>
    public static ref T Edit<T>(byte[] data) where T : unmanaged
    {
        Require(data, 0, SizeOf<T>());
        return ref MemoryMarshal.AsRef<T>(data.AsSpan());
    }

    public static byte[] From<T>(T value, int size = 0) where T : unmanaged
    {
        byte[] data = new byte[Math.Max(size, SizeOf<T>())];
        MemoryMarshal.Write(data, in value);
        return data;
    }

    private static void Require(byte[] data, int offset, int size)
    {
        if (offset < 0 || (long)offset + size > data.Length)
        {
            throw new Win32Exception(Codes.ERROR_INVALID_DATA, "The driver's answer is cut short.");
        }
    }
}
