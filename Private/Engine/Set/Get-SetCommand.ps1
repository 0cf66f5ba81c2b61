function Get-SetCommand {
    # The Name, Path and ArgumentList of the program that does an operation, and the FirstFailure among its exit codes.
    [OutputType([hashtable])]
    param(
        [Parameter(Mandatory)][string] $Operation,
        # A folder; for Unpack and Check, the archive.
        [Parameter(Mandatory)][string] $From,
        # A folder that is not there yet; for Pack, the archive.
        [string] $To,
        [string] $CopyTool
    )

    # 7-Zip takes * and ? in a path for wildcards, unless told not to.
    $zip = @{ Name = '7-Zip'; FirstFailure = 1 }
    $quiet = '-y', '-bd', '-bso0', '-spd'
    switch ($Operation -like 'Copy*' ? $CopyTool : $Operation) {
        'Pack' {
            $zip + @{ Path = Find-SevenZip; ArgumentList = 'a', '-tzip', '-mm=Deflate', '-mx=1', '-mmt=on' + $quiet + '--', $To, $From }
        }
        'Unpack' { $zip + @{ Path = Find-SevenZip; ArgumentList = 'x', "-o$To" + $quiet + '--', $From } }
        'Check' { $zip + @{ Path = Find-SevenZip; ArgumentList = @('t') + $quiet + '--', $From } }
        # A reflink would share the blocks and copy nothing.
        'cp' { @{ Name = 'cp'; Path = Find-Tool cp; FirstFailure = 1; ArgumentList = '-R', '--reflink=never', '--sparse=never', '--', $From, $To } }
        'robocopy' {
            $path = (Find-Tool robocopy.exe, Robocopy.exe) ?? [IO.Path]::Combine([Environment]::SystemDirectory, 'robocopy.exe')
            $arguments = $From, $To, '/E', '/R:0', '/W:0', '/NP', '/NFL', '/NDL', '/NJH', '/NJS'
            @{ Name = 'robocopy'; Path = $path; FirstFailure = 8; ArgumentList = $arguments }
        }
    }
}

function Find-SevenZip {
    # Its path, or nothing. Its Windows installer does not put it on PATH.
    [OutputType([string])]
    param()

    $path = Find-Tool '7z.exe', '7zz', '7z', '7za'
    if ($path) { return $path }
    if ($env:ProgramFiles) { @([IO.Path]::Combine($env:ProgramFiles, '7-Zip', '7z.exe')).Where{ [IO.File]::Exists($_) } }
}

function Invoke-SetCommand {
    # Runs the program to its end, and returns the seconds that it took.
    [OutputType([double])]
    param(
        [Parameter(Mandatory)][hashtable] $Command,
        [Parameter(Mandatory)][SsdBench.Sets.SetContents] $Set,
        [Parameter(Mandatory)][SsdBench.Runs.TrialContext] $Context
    )

    $tool = @{
        Path = $Command.Path; ArgumentList = $Command.ArgumentList; WorkingDirectory = $Context.ScratchFolder; PidFile = $Context.PidFile
        TimeoutSeconds = 600 + $Set.Bytes / 500e3 + $Set.Files.Count
        TimedSeconds = 1 + $Set.Bytes / 50e6
    }
    $ran = Invoke-Tool @tool
    if ($ran.ExitCode -lt 0 -or $ran.ExitCode -ge $Command.FirstFailure) {
        $said = "$($ran.Error) $($ran.Output)".Trim() -replace '\s+', ' ' -replace '(?<=^.{400}).+', '...'
        throw (New-ErrorRecord -Id EngineFailed -Category InvalidResult -Target $Command.Path `
                -Message "$($Command.Name) ended with exit code $($ran.ExitCode): $said" `
                -Remedy 'Check the free space on the drive, and its connection.')
    }
    $ran.Seconds
}
