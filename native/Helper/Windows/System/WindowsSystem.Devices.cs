using System.Runtime.InteropServices;
using static SsdBench.Windows.Codes;
using static SsdBench.Windows.NativeMethods;

namespace SsdBench.Windows;

// Plug and Play.
public sealed unsafe partial class WindowsSystem
{
    // Through SetupAPI, because Wine ends the process on Configuration Manager's list of interfaces.
    public DeviceInterface[] ListInterfaces(Guid interfaceClass)
    {
        nint set = SetupDiGetClassDevsW(interfaceClass, 0, 0, DIGCF_PRESENT | DIGCF_DEVICEINTERFACE);
        Check(set != -1, "Listing devices");
        try
        {
            var found = new List<DeviceInterface>();
            var data = new SP_DEVICE_INTERFACE_DATA { cbSize = sizeof(SP_DEVICE_INTERFACE_DATA) };
            while (SetupDiEnumDeviceInterfaces(set, 0, interfaceClass, found.Count, ref data))
            {
                found.Add(ReadInterface(set, data));
            }

            Check(Marshal.GetLastPInvokeError() == ERROR_NO_MORE_ITEMS, "Listing devices");
            return [.. found];
        }
        finally
        {
            SetupDiDestroyDeviceInfoList(set);
        }
    }

    public byte[]? ReadDeviceProperty(string instanceId, Guid propertySet, uint propertyId)
    {
        uint result = CM_Locate_DevNodeW(out uint node, instanceId, 0);
        for (int size = 512; result is 0 or CR_BUFFER_SMALL;)
        {
            byte[] data = new byte[size];
            result = CM_Get_DevNode_PropertyW(node, new() { fmtid = propertySet, pid = propertyId }, out _, data, ref size, 0);
            if (result == 0)
            {
                return data[..size];
            }
        }

        return null;
    }

    public DeviceRemoval RemoveDevice(string instanceId)
    {
        (char[] name, int veto) = (new char[260], 0);
        uint result = OnDevice(instanceId, node => CM_Query_And_Remove_SubTreeW(node, out veto, name, name.Length, CM_REMOVE_UI_NOT_OK));
        return new(result, veto, Text(name));
    }

    public uint SetUpDevice(string instanceId, uint flags) => OnDevice(instanceId, node => CM_Setup_DevNode(node, flags));

    public uint ReenumerateDevice(string instanceId) =>
        OnDevice(instanceId, node => CM_Reenumerate_DevNode(node, CM_REENUMERATE_SYNCHRONOUS));

    private static uint OnDevice(string instanceId, Func<uint, uint> call) =>
        CM_Locate_DevNodeW(out uint node, instanceId, 0) is var result and not 0 ? result : call(node);

    private static DeviceInterface ReadInterface(nint set, in SP_DEVICE_INTERFACE_DATA data)
    {
        // SP_DEVICE_INTERFACE_DETAIL_DATA_W: the size of its fixed part, then the path.
        const int Size = 4096;
        int* detail = stackalloc int[Size / sizeof(int)];
        detail[0] = Environment.Is64BitProcess ? 8 : 6;
        var device = new SP_DEVINFO_DATA { cbSize = sizeof(SP_DEVINFO_DATA) };
        char[] id = new char[512];
        Check(SetupDiGetDeviceInterfaceDetailW(set, data, detail, Size, 0, ref device), "Reading a device's path");
        Check(SetupDiGetDeviceInstanceIdW(set, device, id, id.Length, 0), "Reading a device's instance id");
        return new(new string((char*)(detail + 1)), Text(id));
    }
}
