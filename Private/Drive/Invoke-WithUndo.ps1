function Invoke-WithUndo {
    # Runs a change and then its undo, which finishes whenever Ctrl+C or a hang-up comes. A finally block alone does not give that:
    # Ctrl+C cuts one short. But a pipeline is stopped only once, so an undo that was cut short is run again, and then nothing stops it.
    # The script blocks see their caller's variables, and must assign to none.
    [OutputType([object])]
    param(
        [scriptblock] $Change = {},
        # Safe to repeat.
        [Parameter(Mandatory)][scriptblock] $Undo,
        # Lets go of locks, even if the undo failed. Safe to repeat.
        [scriptblock] $Release = {}
    )

    $undoIsDone, $interruptGuard = $false, $null
    try {
        $interruptGuard = New-InterruptGuard
        try { & $Change }
        finally {
            $null = & $Undo
            $null = & $Release
            $interruptGuard.Dispose()
            $undoIsDone = $true
        }
    }
    finally {
        if ($interruptGuard -and -not $undoIsDone) {
            try { $null = & $Undo }
            finally {
                try { $null = & $Release }
                finally { $interruptGuard.Dispose() }
            }
        }
    }
}

function New-InterruptGuard {
    [OutputType([SsdBench.InterruptGuard])]
    param()

    # PowerShell has no public way to the running pipeline, which is what Ctrl+C stops.
    $pipeline = [runspace].GetMethod('GetCurrentlyRunningPipeline', [Reflection.BindingFlags] 'Instance, NonPublic').Invoke([runspace]::DefaultRunspace, $null)
    [SsdBench.InterruptGuard]::new([Delegate]::CreateDelegate([Action], $pipeline, 'StopAsync'))
}
