using System;
using System.IO;
using System.Net.Sockets;
using System.Threading;

namespace SsdBench;

/// <summary>
/// Keeps a drive or a run to one command. Accounts do not share a state folder, so beside its file it takes a name that the kernel gives
/// to one holder at a time, whoever that runs as. The file still counts for a service that is cut off from such names.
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

    // To have created it is the claim. Owning a mutex would tie it to one thread.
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
