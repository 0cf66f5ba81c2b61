using System.Runtime.InteropServices;

namespace SsdBench;

/// <summary>
/// Held while something is changed that must be undone. A hang-up or a request to end stops the command as Ctrl+C does, and ends
/// the process only when the guard is disposed. After the first signal, further ones from the terminal reach neither this process
/// nor the programs that the undo starts.
/// </summary>
public sealed class InterruptGuard : IDisposable
{
    private const int HangUp = 1, Interrupt = 2, Ignore = 1, ActionLength = 32;
    private static readonly TimeSpan LongestUndo = TimeSpan.FromMinutes(5);
    private static readonly object Gate = new();
    private static int guards;
    private static long[]? hangUpAction, interruptAction;

    private readonly PosixSignalRegistration[] registrations;
    private readonly Action stopCommand;
    private bool released;

    /// <param name="stopCommand">Asks the running command to stop, without waiting for it.</param>
    public InterruptGuard(Action stopCommand)
    {
        this.stopCommand = stopCommand;
        lock (Gate)
        {
            guards++;
        }

        // On Windows, SIGHUP is the console's window closing, and SIGTERM a shutdown.
        registrations =
        [
            PosixSignalRegistration.Create(PosixSignal.SIGINT, _ => IgnoreTerminal()),
            PosixSignalRegistration.Create(PosixSignal.SIGHUP, _ => StopAndWait()),
            PosixSignalRegistration.Create(PosixSignal.SIGTERM, _ => StopAndWait()),
        ];
    }

    public void Dispose()
    {
        lock (Gate)
        {
            if (released)
            {
                return;
            }

            released = true;
            if (--guards == 0 && hangUpAction is not null)
            {
                _ = sigaction(HangUp, hangUpAction, null);
                _ = sigaction(Interrupt, interruptAction, null);
                hangUpAction = interruptAction = null;
            }

            Monitor.PulseAll(Gate);
        }

        Array.ForEach(registrations, registration => registration.Dispose());
    }

    // Programs that the undo starts inherit ignored signals. Windows needs none of this: there an undo starts no program.
    private static void IgnoreTerminal()
    {
        lock (Gate)
        {
            if (guards > 0 && hangUpAction is null && OperatingSystem.IsLinux())
            {
                long[] ignore = new long[ActionLength];
                ignore[0] = Ignore;
                _ = sigaction(HangUp, ignore, hangUpAction = new long[ActionLength]);
                _ = sigaction(Interrupt, ignore, interruptAction = new long[ActionLength]);
            }
        }
    }

    private void StopAndWait()
    {
        IgnoreTerminal();
        stopCommand();
        DateTime end = DateTime.UtcNow + LongestUndo;
        lock (Gate)
        {
            while (!released && DateTime.UtcNow < end)
            {
                Monitor.Wait(Gate, TimeSpan.FromSeconds(1));
            }
        }
    }

    [DllImport("libc")]
    private static extern int sigaction(int signal, long[]? action, [Out] long[]? previous);
}
