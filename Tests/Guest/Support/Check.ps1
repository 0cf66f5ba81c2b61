function Send-Host([string] $Line) { [Console]::Out.WriteLine($Line) }

function Send-Failure([string] $Name, $Record) {
    Send-Host (/bin/busybox dmesg | /bin/busybox tail -n 6 | Out-String)
    Send-Host $Record.ScriptStackTrace
    Send-Host "@fail ${Name}: $("$Record" -replace '\s+', ' ')"
}

function Test-Step([string] $Name, [scriptblock] $Step, [switch] $Long) {
    if ($Long -and $env:BRIEF) { return Send-Host "@note SKIPPED, since -Brief leaves out the long checks: $Name" }
    try { $null = & $Step; Send-Host "@pass $Name" }
    catch { Send-Failure $Name $_ }
}

function Assert-Equal($Actual, $Expected) {
    if ("$Actual" -cne "$Expected") { throw "Expected '$Expected', but got '$Actual'." }
}

function Assert-Like($Actual, [string] $Pattern) {
    if ("$Actual" -notlike $Pattern) { throw "Expected the like of '$Pattern', but got '$Actual'." }
}

function Assert-Refusal([string] $ErrorId, [scriptblock] $Action) {
    try { $null = & $Action }
    catch { if ($_.FullyQualifiedErrorId -like "$ErrorId,*") { return } else { throw } }
    throw "Expected the error $ErrorId, but there was none."
}

function Wait-Until([string] $What, [scriptblock] $Condition) {
    $clock = [Diagnostics.Stopwatch]::StartNew()
    while (-not ($result = & $Condition)) {
        if ($clock.Elapsed.TotalSeconds -gt 60) { throw "Waited in vain for $What." }
        [Threading.Thread]::Sleep(100)
    }
    $result
}

function Read-Text([string] $Path) { [IO.File]::ReadAllText($Path).Trim() }

function Invoke-Shell([string] $Command) {
    $output = /usr/bin/dash -ec "exec 2>&1; $Command" sh @args
    if ($LASTEXITCODE) { throw "'$Command' failed: $output" }
    $output
}

function Invoke-Study([hashtable] $Arguments, [scriptblock] $OnRow = {}, [scriptblock] $OnMove = {}) {
    # Returns the Rows, the Warnings and the Error of one command. The callbacks run while it waits for them.
    $study = @{ Rows = @(); Warnings = @(); Error = $null }
    try {
        Invoke-SsdBenchmark @Arguments -NoReport 3>&1 6>&1 | ForEach-Object {
            if ($_ -is [SsdBench.Measurement]) {
                Send-Host "Row $($_.Sequence): $($_.Scenario), $($_.Workload), $($_.Status) $($_.Note)"
                $study.Rows += $_
                $null = & $OnRow $_
                return
            }
            Send-Host "$_"
            if ($_ -is [Management.Automation.WarningRecord]) { $study.Warnings += "$_" }
            elseif ("$_" -like 'The drive is flushed.*') { $null = & $OnMove }
        }
    }
    catch {
        Send-Host "Error: $_"
        $study.Error = $_.FullyQualifiedErrorId.Split(',')[0]
    }
    $study
}
