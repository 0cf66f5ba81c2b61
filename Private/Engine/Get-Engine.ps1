function Get-Engine {
    <#
    The engine seam: for each kind of workload, a table of the names of two functions.

    Test   -Workload -BlockEngine   Throws, with the remedy, if it cannot run on this computer. Returns a table of tool and version.
    Invoke -Workload -Context       Measures it once and returns an EngineResult. Throws if that failed. A row may be
                                    Unsupported, with the reason in its Note.

    An engine sees neither the drive nor the platform, only its context:

    Folder        Our folder on the drive. Whatever is put in its "trial" subfolder is deleted after the row.
    Device        In place of Folder, the bare device of a throw-away image.
    Fixtures      What has been written to Folder for later rows, by a key of the engine's choice. Emptied by a format.
    Probe         The IVolumeProbe of Folder.
    FreeBytes     A script block that gives the free space there.
    Scratch       A folder off the drive that is deleted after the run, and OpenScratchProbe, a script block that gives its probe.
    BlockEngine   See Get-BlockEngine.
    RawPath       Where a tool's own output goes, without an extension.
    PidFile       For Invoke-Tool.
    Seed          The same for a workload in every scenario of a round.
    Temperature   A script block that gives degrees Celsius, or nothing.
    Trim          A script block that trims the free space, and gives why it could not, or nothing.
    TrimsOnDelete Whether the system trims a file's space by itself when the file is deleted.
    Discard       With Device, a script block that trims it from an offset to its end, and gives why it could not, or nothing.
    CopyTool      robocopy or cp.
    FileSystem    The name of the one under Folder.
    #>
    [OutputType([hashtable])]
    param([Parameter(Mandatory)][SsdBench.Workload] $Workload)

    switch ($Workload.Kind) {
        'Block' { @{ Test = 'Test-BlockWorkload'; Invoke = 'Invoke-BlockWorkload' } }
        'File' { @{ Test = 'Test-FileWorkload'; Invoke = 'Invoke-FileWorkload' } }
        'Set' { @{ Test = 'Test-SetWorkload'; Invoke = 'Invoke-SetWorkload' } }
        'Trace' { @{ Test = 'Test-FileWorkload'; Invoke = 'Invoke-TraceWorkload' } }
        'Sustained' { @{ Test = 'Test-SustainedWorkload'; Invoke = 'Invoke-SustainedWorkload' } }
    }
}

function New-UnsupportedResult {
    [OutputType([SsdBench.EngineResult])]
    param([Parameter(Mandatory)][string] $Reason)

    [SsdBench.EngineResult]::new([SsdBench.Measurement] @{ Status = 'Unsupported'; Note = $Reason })
}
