using System.Reflection;
using System.Runtime.InteropServices;
using System.Runtime.Versioning;
using System.Security.AccessControl;
using System.Security.Principal;
using Microsoft.Win32;
using Microsoft.Win32.SafeHandles;
using static SsdBench.Windows.Codes;
using static SsdBench.Windows.NativeMethods;

namespace SsdBench.Windows;

/// <summary>The real Windows. This part has the process, the registry, folders and power.</summary>
[SupportedOSPlatform("windows")]
public sealed unsafe partial class WindowsSystem : IWindowsSystem
{
    private const nint LocalMachine = unchecked((int)0x80000002);

    public bool IsElevated => Environment.IsPrivilegedProcess;

    public string UserSid
    {
        get
        {
            using var identity = WindowsIdentity.GetCurrent();
            return $"{identity.User}";
        }
    }

    public void Wait(int milliseconds) => Thread.Sleep(milliseconds);

    public IWindowsHandle Open(string path, uint access, uint flags) => new WindowsHandle(path, access, flags);

    public RegistryValue? ReadRegistry(string key, string name)
    {
        for (int size = 512; ;)
        {
            byte[] data = new byte[size];
            int error = RegGetValueW(LocalMachine, key, name, RRF_RT_ANY | RRF_NOEXPAND, out uint type, data, ref size);
            if (error != ERROR_MORE_DATA)
            {
                return IsAbsent(error, $@"Reading HKLM\{key}\{name}") ? null : new(type, data[..size]);
            }
        }
    }

    public string[]? ListRegistryKeys(string key)
    {
        using RegistryKey? parent = Registry.LocalMachine.OpenSubKey(key);
        return parent?.GetSubKeyNames();
    }

    public void WriteRegistry(string key, string name, RegistryValue? value)
    {
        if (value is null)
        {
            IsAbsent(RegDeleteKeyValueW(LocalMachine, key, name), $@"Deleting HKLM\{key}\{name}");
        }
        else
        {
            Check(RegSetKeyValueW(LocalMachine, key, name, value.Type, value.Data, value.Data.Length), $@"Writing HKLM\{key}\{name}");
        }

        // The journal entry is dropped next, so the change must not wait for Windows to write the registry to disk.
        // RegistryKey.Flush does nothing for a key that was changed through another handle.
        using RegistryKey? changed = Registry.LocalMachine.OpenSubKey(key);
        Check(changed is null ? 0 : RegFlushKey(changed.Handle), $@"Flushing HKLM\{key}");
    }

    public string GetFolder(Environment.SpecialFolder folder) =>
        Environment.GetFolderPath(folder, Environment.SpecialFolderOption.DoNotVerify);

    public void CreateFolder(string path, string sddl)
    {
        var security = new DirectorySecurity();
        security.SetSecurityDescriptorSddlForm(sddl, AccessControlSections.Owner | AccessControlSections.Access);
        new DirectoryInfo(path).Create(security);
    }

    public FolderAccess ReadFolderAccess(string path)
    {
        var folder = new DirectoryInfo(path);
        DirectorySecurity security = folder.GetAccessControl(AccessControlSections.Owner | AccessControlSections.Access);
        FolderGrant[] grants = security.GetAccessRules(true, true, typeof(SecurityIdentifier)).Cast<FileSystemAccessRule>()
            .Where(rule => rule.AccessControlType == AccessControlType.Allow)
            .Select(rule => new FolderGrant(rule.IdentityReference.Value, (uint)rule.FileSystemRights)).ToArray();
        return new($"{security.GetOwner(typeof(SecurityIdentifier))}", grants, folder.Attributes.HasFlag(FileAttributes.ReparsePoint));
    }

    public Guid ReadPowerScheme()
    {
        Check(PowerGetActiveScheme(0, out Guid* active), "Reading the power plan");
        Guid scheme = *active;
        Marshal.FreeHGlobal((nint)active);
        return scheme;
    }

    public uint ReadPowerSetting(Guid subgroup, Guid setting, bool onBattery)
    {
        Guid scheme = ReadPowerScheme();
        int error = onBattery
            ? PowerReadDCValueIndex(0, scheme, subgroup, setting, out uint value)
            : PowerReadACValueIndex(0, scheme, subgroup, setting, out value);
        Check(error, "Reading a power setting");
        return value;
    }

    public byte[] ReadPowerStatus()
    {
        byte[] status = new byte[sizeof(SYSTEM_POWER_STATUS)];
        Check(GetSystemPowerStatus(status), "Reading the power status");
        return status;
    }

    public IDisposable RequestPower(string reason)
    {
        fixed (char* text = reason)
        {
            SafeFileHandle request =
                PowerCreateRequest(new() { Flags = POWER_REQUEST_CONTEXT_SIMPLE_STRING, Reason__SimpleReasonString = (nint)text });
            Check(!request.IsInvalid && PowerSetRequest(request, PowerRequestSystemRequired), "Holding off sleep");

            // This one matters only under Modern Standby. Closing the handle ends both.
            PowerSetRequest(request, PowerRequestExecutionRequired);
            return request;
        }
    }

    public int? ReadBitLockerProtection(string mountPath)
    {
        static object? Call(object? target, string member, params object[] arguments) =>
            target?.GetType().InvokeMember(member, BindingFlags.InvokeMethod | BindingFlags.GetProperty, null, target, arguments, null);

        object? shell = Type.GetTypeFromProgID("Shell.Application") is { } type ? Activator.CreateInstance(type) : null;
        object? value = Call(Call(Call(shell, "NameSpace", mountPath), "Self"), "ExtendedProperty", "System.Volume.BitLockerProtection");
        return value is int or uint ? Convert.ToInt32(value, null) : null;
    }

    private static bool IsAbsent(int error, string what)
    {
        bool absent = error is ERROR_FILE_NOT_FOUND or ERROR_PATH_NOT_FOUND;
        Check(absent ? 0 : error, what);
        return absent;
    }

    private static string Text(char[] buffer) => new(buffer, 0, Math.Max(0, Array.IndexOf(buffer, '\0')));
}
