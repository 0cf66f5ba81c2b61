using static SsdBench.Windows.Codes;

namespace SsdBench.Windows;

/// <summary>A folder that only administrators can write to.</summary>
public static class AdminFolder
{
    // Owned by Administrators and inheriting nothing: full control for them and the system, reading for users.
    private const string Security = "O:BAD:P(A;OICI;FA;;;SY)(A;OICI;FA;;;BA)(A;OICI;0x1200a9;;;BU)";
    private const uint Changes =
        FILE_WRITE_DATA | FILE_APPEND_DATA | FILE_DELETE_CHILD | DELETE | WRITE_DAC | WRITE_OWNER | GENERIC_WRITE | GENERIC_ALL;

    /// <summary>Makes it if it is missing. Returns why the folder that is there cannot be trusted, or null.</summary>
    public static string? Prepare(IWindowsSystem system, string path)
    {
        system.CreateFolder(path, Security);
        FolderAccess access = system.ReadFolderAccess(path);

        // The system, Administrators, and the administrator whose process this is.
        bool IsTrusted(string sid) => sid is "S-1-5-18" or "S-1-5-32-544" || sid == system.UserSid;
        return access.IsLink ? "it is a link to another place"
            : !IsTrusted(access.OwnerSid) ? $"it belongs to {access.OwnerSid}"
            : Array.Find(access.Grants, grant => (grant.Rights & Changes) != 0 && !IsTrusted(grant.Sid)) is { } open
                ? $"{open.Sid} may write to it"
            : null;
    }
}
