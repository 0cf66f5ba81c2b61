function Measure-ControllerOverhead {
    # The run gets a terminal, so that its progress bar and table are really drawn.
    [OutputType([pscustomobject])]
    param([Parameter(Mandatory)][string] $Folder)

    $rows = 20
    # Its first call compiles, which would push the first window past the end of its row.
    $null = Get-ProcessorSecond -Id $PID
    Set-Content "$Folder/run.ps1" ("Set-Content '$Folder/pid' `$PID; Import-Module '$script:ModuleRoot/SsdBench.psd1'; Invoke-SsdBenchmark " +
        "-Path '$Folder' -Workload random-read-4k-q1t1 -Rounds $rows -Size 16MB -DurationSeconds 4 -OutputPath '$Folder/run' -NoReport -Unattended")
    # script answers no question about the cursor's place, so a few answers wait in its input.
    Set-Content "$Folder/answers" ("`e[1;1R" * 8000) -NoNewline
    $command = "(cat answers; sleep 600) | TERM=xterm script -qec 'stty cols 100 rows 40 -icanon; pwsh -NoProfile -File run.ps1' /dev/null"
    $terminal = Start-Process sh -ArgumentList "-c `"$command`"" -WorkingDirectory $Folder -RedirectStandardOutput "$Folder/screen" -PassThru
    try {
        $shares = foreach ($row in 1..$rows) {
            $engine = Wait-TimedEngine
            $controller = Get-Content "$Folder/pid"
            $used, $clock = (Get-ProcessorSecond -Id $controller), [Diagnostics.Stopwatch]::StartNew()
            Start-Sleep -Milliseconds 3700
            ((Get-ProcessorSecond -Id $controller) - $used) / $clock.Elapsed.TotalSeconds
            if ($engine.HasExited) { throw 'The window ended after its row. Run this on a quiet machine.' }
            $engine.WaitForExit()
        }
        while (Get-Item "$env:SSDBENCH_STATE/journals/*.json" -ErrorAction Ignore) { Start-Sleep -Milliseconds 100 }
    }
    finally {
        $terminal.Kill($true)
    }
    New-BenchLine "Controller's CPU while fio is timed / one core" $shares -AtMost 0.01 -Arithmetic
}

function Wait-TimedEngine {
    # The run's fio, once it has begun to read. It spends its first quarter of a second on testing its clock.
    [OutputType([Diagnostics.Process])]
    param()

    $waited = [Diagnostics.Stopwatch]::StartNew()
    while ($waited.Elapsed.TotalSeconds -lt 120) {
        Start-Sleep -Milliseconds 20
        $engine = Get-Item "$env:SSDBENCH_STATE/journals/*.pid" -ErrorAction Ignore | ForEach-Object { [SsdBench.Store.ProcessMark]::Find($_) }
        if ($engine -and [SsdBench.Linux.KernelFiles]::Read("/proc/$($engine.Id)/io") -match '\nread_bytes: \d{6}') { return $engine }
    }
    throw 'The run did not start its engine.'
}

function Get-ProcessorSecond {
    # To the nanosecond, where /proc/N/stat counts in steps of 10 ms.
    [OutputType([double])]
    param([Parameter(Mandatory)][int] $Id)

    if (-not ('Bench.Clock' -as [type])) {
        Add-Type -Namespace Bench -Name Clock -MemberDefinition '[DllImport("libc")] public static extern int clock_gettime(int clock, [Out] long[] time);'
    }
    # The id of a process's CPU clock, as clock_getcpuclockid makes it.
    $time = [long[]]::new(2)
    if ([Bench.Clock]::clock_gettime(((-bnot $Id) -shl 3) -bor 2, $time)) { throw "Process $Id has ended." }
    $time[0] + $time[1] / 1e9
}

function Measure-WallOverhead {
    # After each of the run's rounds the shell script does one. Each side's set-up and clean-up are spread over its rounds.
    [OutputType([pscustomobject])]
    param([Parameter(Mandatory)][string] $Folder)

    $bare = {
        $step = "$script:ModuleRoot/.build/bench/bare-matrix.sh", $args[0], $Folder
        (Measure-Command { Invoke-Tool -Path bash -ArgumentList $step -Check }).TotalSeconds
    }
    $run = @{
        Virtual = $true; FileSystem = 'NTFS', 'exFAT'; RemovalPolicy = 'QuickRemoval', 'BetterPerformance'; Rounds = 5; Size = 16MB
        Workload = 'seq-read-1m-q8t1', 'seq-write-1m-q1t1-writethrough'; DurationSeconds = 5
    }
    $ours, $theirs = [Collections.Generic.List[double]]::new(), [Collections.Generic.List[double]]::new()
    $fixed = & $bare start
    try {
        $clock = [Diagnostics.Stopwatch]::StartNew()
        Invoke-BenchRun -Folder $Folder -Argument $run | Where-Object { $_.Sequence % 5 -eq 0 } | ForEach-Object {
            $ours.Add($clock.Elapsed.TotalSeconds)
            $theirs.Add((& $bare round))
            $clock.Restart()
        }
        $ending = $clock.Elapsed.TotalSeconds
    }
    finally {
        $fixed += & $bare stop
    }
    if ($ours.Count -ne 5) { return New-SkippedLine 'Wall time / a bare shell script' 'the script is written for FUSE drivers' }
    # The first round carries the run's set-up and PowerShell's own warm-up.
    $once = [Math]::Max(0.0, $ours[0] - ($ours[1..4] | Measure-Object -Average).Average)
    $ours[0] -= $once
    $ratios = foreach ($i in 0..4) { ($ours[$i] + ($once + $ending) / 5) / ($theirs[$i] + $fixed / 5) }
    New-BenchLine 'Wall time of a 2 x 2 matrix / a bare shell script' $ratios -AtMost 1.05
    New-BenchLine 'The same, rounds 2 to 5 alone' (1..4).ForEach{ $ours[$_] / $theirs[$_] } -AtMost 1.05
}

function Measure-MinuteOverhead {
    # A short run, in a new PowerShell each time, so that all that is paid once counts in full.
    [OutputType([pscustomobject])]
    param([Parameter(Mandatory)][string] $Folder)

    $ours = {
        $run = "Invoke-SsdBenchmark -Path '$Folder' -Workload seq-read-1m-q8t1 -Rounds 8 -Size 64MB -NoReport -OutputPath '$Folder/$(New-Guid)'"
        (Invoke-FreshShell -Script "if (($run).Where{ `$_.Status -eq 'Ok' }.Count -ne 8) { throw 'Not all rows are Ok.' }").Seconds
    }
    $bare = { (Invoke-Tool -Path bash -ArgumentList "$script:ModuleRoot/.build/bench/bare-matrix.sh", minute, $Folder -Check).Seconds }
    New-BenchLine 'Wall time of a one-minute run / a bare shell script' (Measure-Pair 3 $ours $bare) -AtMost 1.05
}

function Measure-MemoryOverhead {
    [OutputType([pscustomobject])]
    param([Parameter(Mandatory)][string] $Folder)

    $peak = {
        $prepare = "`$workload = Get-SsdWorkload $($args[0]); `$workload.SizeBytes = $($args[1]); `$workload.DurationSeconds = 900"
        $run = "Invoke-SsdBenchmark -Path '$Folder' -Workload `$workload -Rounds 1 -NoReport -OutputPath '$Folder/$([IO.Path]::GetRandomFileName())'"
        (Invoke-FreshShell -Prepare $prepare -Script "if (($run).Bytes -ne $($args[1])) { throw 'Not all was written.' }").PeakBytes
    }
    New-BenchLine 'Peak memory, writing 8 GB / 0.8 GB' (Measure-Pair 4 { & $peak file-write-1 8000000000 } { & $peak file-write-1 800000000 }) -AtMost 1.2
    $ratios = Measure-Pair 4 { & $peak small-files-write (100000 * 4KB) } { & $peak small-files-write (10000 * 4KB) }
    New-BenchLine 'Peak memory, writing 100,000 / 10,000 files' $ratios -AtMost 1.2
}

function Measure-ImportOverhead {
    [OutputType([pscustomobject])]
    param([Parameter(Mandatory)][string] $Folder)

    $pwsh = Find-Tool pwsh
    $null = Invoke-Tool -Path $pwsh -ArgumentList '-NoProfile', '-File', "$script:ModuleRoot/build.ps1", 'package' -TimeoutSeconds 600 -Check
    Expand-Archive (Get-Item "$script:ModuleRoot/out/SsdBench*.zip" | Sort-Object LastWriteTime)[-1] $Folder
    $manifest = (Get-ChildItem $Folder -Recurse -Filter SsdBench.psd1).FullName
    $import = "`$clock = [Diagnostics.Stopwatch]::StartNew(); Import-Module '$manifest'; [Console]::Write(`$clock.ElapsedMilliseconds)"
    $ratios = Measure-Pair 20 { [double] (& $pwsh -NoProfile -Command $import) } { (Measure-Command { & $pwsh -NoProfile -Command exit }).TotalMilliseconds }
    New-BenchLine 'Import-Module of the package / starting pwsh' $ratios -AtMost 1
}
