function Invoke-Tool {
    # Runs a program with no shell in between, and returns ExitCode, Output, Error and the Seconds that it took.
    # The program never outlives the call: a timeout, an error and Ctrl+C all end it.
    [OutputType([pscustomobject])]
    param(
        [Parameter(Mandatory)][string] $Path,
        [string[]] $ArgumentList = @(),
        [string] $WorkingDirectory,
        [hashtable] $Environment = @{},
        [double] $TimeoutSeconds = 120,
        [Text.Encoding] $Encoding = [Text.Encoding]::UTF8,
        # Names the process while it runs, so that it can be ended after this PowerShell was killed.
        [string] $PidFile,
        # Called about once a second.
        [Action] $OnTick,
        # Asks the program to end by itself; it gets five seconds before it is killed.
        [Action] $OnStop,
        # About how long the program is timed for. .NET's compiler is kept idle meanwhile.
        [double] $TimedSeconds,
        # Makes an exit code other than 0 an error.
        [switch] $Check
    )

    $start = [Diagnostics.ProcessStartInfo]::new($Path, $ArgumentList)
    $start.RedirectStandardInput = $start.RedirectStandardOutput = $start.RedirectStandardError = $true
    $start.StandardOutputEncoding = $start.StandardErrorEncoding = $Encoding
    $start.WorkingDirectory = $WorkingDirectory
    $start.Environment['LC_ALL'] = 'C.UTF-8'
    foreach ($name in $Environment.Keys) { $start.Environment[$name] = $Environment[$name] }
    $name = [IO.Path]::GetFileName($Path)

    $postpones = $TimedSeconds -and [SsdBench.Timing.BackgroundCompiler]::PostponeOrWait($TimedSeconds)
    $clock = [Diagnostics.Stopwatch]::StartNew()
    try { $process = [Diagnostics.Process]::Start($start) }
    catch [ComponentModel.Win32Exception] {
        throw (New-ErrorRecord -Id ToolNotFound -Category NotInstalled -Target $Path `
                -Message "$name could not be started: $(Get-ErrorText $_)" -Remedy 'Test-SsdEnvironment names the command that installs it.')
    }
    try {
        if ($PidFile) { [SsdBench.Store.ProcessMark]::Write($PidFile, $process) }
        $process.StandardInput.Close()
        $output, $errors = $process.StandardOutput.ReadToEndAsync(), $process.StandardError.ReadToEndAsync()
        while (-not ($postpones ? [SsdBench.Timing.BackgroundCompiler]::WaitForExit($process) : $process.WaitForExit(1000))) {
            if ($clock.Elapsed.TotalSeconds -gt $TimeoutSeconds) {
                throw (New-ErrorRecord -Id ToolTimeout -Category OperationTimeout -Target $Path `
                        -Message "$name did not end within $([int] $TimeoutSeconds) s and was stopped." -Remedy 'Check the drive and its cable.')
            }
            if ($OnTick) { $OnTick.Invoke() }
        }
        $clock.Stop()
        # Ctrl+C and a hang-up reach the program too, and may end it before they stop this command. That is no failure of its own.
        if ($process.ExitCode -in 129, 130) { Start-Sleep -Seconds 2 }
        # A daemon that the program left behind may hold the pipes open for good.
        $result = [pscustomobject] @{
            ExitCode = $process.ExitCode
            Seconds  = $clock.Elapsed.TotalSeconds
            Output   = if ($output.Wait(5000)) { $output.Result } else { '' }
            Error    = if ($errors.Wait(1000)) { $errors.Result } else { '' }
        }
    }
    finally {
        if ($OnStop -and -not $process.HasExited) { $OnStop.Invoke(); $null = $process.WaitForExit(5000) }
        if (-not $process.HasExited) { $process.Kill($true); $null = $process.WaitForExit(30000) }
        $process.Dispose()
        if ($PidFile) { Remove-OwnItem -Path $PidFile }
    }

    if ($Check -and $result.ExitCode -ne 0) {
        $said = "$($result.Error) $($result.Output)".Trim() -replace '\s+', ' '
        throw (New-ErrorRecord -Id ToolFailed -Category InvalidResult -Target $Path `
                -Message "$name ended with exit code $($result.ExitCode): $said" -Remedy 'Mend what it reports and try again.')
    }
    $result
}
