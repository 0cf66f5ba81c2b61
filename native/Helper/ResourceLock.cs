using System.Net.Sockets;

namespace SsdBench;

/// <summary>
/// Lets only one command at a time use a drive or a run. Accounts do not share a state folder, so it takes both a lock file and a
/// system-wide name: a mutex on Windows, a socket address on Linux. The file still works for a service that cannot see such names.
/// </summary>
public sealed class ResourceLock : IDisposable
{
    private readonly FileStream file;
    private IDisposable? claim;

    private ResourceLock(FileStream file) => this.file = file;

    /// <summary>Null if another holds the file or the name. The system lets go of both when the process ends.</summary>
    public static ResourceLock? TryAcquire(string path, string name)
    {
        if (FileLock.TryAcquire(path) is not { } file)
        {
            return null;
        }

        var held = new ResourceLock(file);
        if (OperatingSystem.IsWindows() ? held.ClaimMutex(name) : held.ClaimSocket(name))
        {
            return held;
        }

        held.Dispose();
        return null;
    }

    public void Dispose()
    {
        claim?.Dispose();
        file.Dispose();
    }

    // Whoever creates the mutex holds the lock. It is never owned, since that would tie it to one thread.
    private bool ClaimMutex(string name)
    {
        try
        {
            claim = new Mutex(initiallyOwned: false, $@"Global\{name}", out bool created);
            return created;
        }
        catch (UnauthorizedAccessException)
        {
            // It exists, and is another account's.
            return false;
        }
    }

    // An address in Linux's abstract namespace, which has no file and no owner. Nothing listens on it.
    private bool ClaimSocket(string name)
    {
        try
        {
            var socket = new Socket(AddressFamily.Unix, SocketType.Stream, ProtocolType.Unspecified);
            claim = socket;
            socket.Bind(new UnixDomainSocketEndPoint($"\0{name}"));
            return true;
        }
        catch (SocketException error)
        {
            return error.SocketErrorCode != SocketError.AddressAlreadyInUse;
        }
    }
}
