function Invoke-DiskSpd {
    # Runs one BlockJob. DiskSpd often exits with 0 after a bad run, so its report has to prove that the job was done.
    [OutputType([SsdBench.EngineResult])]
    param([Parameter(Mandatory)][SsdBench.BlockJob] $Job)

    Assert-DiskSpdJob -Job $Job
    $stop = [SsdBench.Engine.DiskSpdStop]::new()
    try {
        $tool = @{
            Path             = $Job.ToolPath
            ArgumentList     = ConvertTo-DiskSpdArgument -Job $Job -StopEvent $stop.Name
            WorkingDirectory = [IO.Path]::GetDirectoryName($Job.Target)
            TimeoutSeconds   = $Job.TimeoutSeconds
            TimedSeconds     = $Job.TimedSeconds
            PidFile          = $Job.PidFile ? $Job.PidFile : [IO.Path]::Combine($Job.ScratchFolder, "$($stop.Name).pid")
            OnTick           = $Job.OnTick
            OnStop           = [Action]::CreateDelegate([Action], $stop, 'Set')
        }
        if ($Job.SinglePass) { $stop.SetAfter($Job.RegionBytes, $tool.PidFile, [SsdBench.Windows.ProcessIo]::CountBytes) }
        $run = Invoke-Tool @tool
    }
    finally {
        $stop.Dispose()
    }

    if ($Job.RawPath) {
        [IO.File]::WriteAllText("$($Job.RawPath).xml", $run.Output)
        if ($run.Error.Trim()) { [IO.File]::WriteAllText("$($Job.RawPath).stderr.txt", $run.Error) }
    }
    $result = ConvertFrom-DiskSpdRun -Job $Job -Run $run -StoppedByUs:$stop.WasCovered
    # DiskSpd stops its clock before it closes the file, and under Quick removal the close writes the cache out.
    if ($stop.BusySeconds -and $Job.Shape.WritePercent) {
        $result.Measurement.FlushSeconds = [Math]::Max(0.0, $stop.BusySeconds - $result.Measurement.Seconds)
    }
    $result
}

function ConvertFrom-DiskSpdRun {
    [OutputType([SsdBench.EngineResult])]
    param(
        [Parameter(Mandatory)][SsdBench.BlockJob] $Job,
        # ExitCode, Output and Error.
        [Parameter(Mandatory)][pscustomobject] $Run,
        [switch] $StoppedByUs
    )

    # After a failure the XML blames an interruption. The cause is on stderr.
    $said = Get-DiskSpdComplaint -Text $Run.Error
    if ($Run.ExitCode -ne 0) { throw (New-DiskSpdError -Job $Job -Reason "It ended with exit code $($Run.ExitCode). $said") }
    try { $spans = [SsdBench.Reader.DiskSpd.DiskSpdXmlReport]::Read($Run.Output) }
    catch [SsdBench.Input.UnreadableInputException] { throw (New-DiskSpdError -Job $Job -Reason "Its report is of no use: $(Get-ErrorText $_) $said") }

    $span = $spans[0]
    if ($StoppedByUs) { $span.AcceptEarlyEnd() }
    $row = $span.ToMeasurement()
    $reason = if ($row.Status -ne 'Ok') { $row.Note }
    elseif ($Run.Error -match '(?m)^\s*(fatal )?error\b|\bbytes instead of\b') { 'It reported errors.' }
    elseif ($spans.Count -ne 1 -or -not $span.Ran($Job.Shape)) { "It ran $($row.Workload ?? 'something else') instead." }
    elseif ($span.EndedEarly) { "It was stopped after $($span.Seconds) of $($Job.Seconds) s." }
    elseif ($span.Seconds -gt 1.25 * $Job.Seconds + 2) { "It took $($span.Seconds) s for $($Job.Seconds) s, as if the computer had slept." }
    if ($reason) { throw (New-DiskSpdError -Job $Job -Reason "$reason $said") }

    $row.Workload, $row.IoMode = "$($Job.Shape)", $Job.Shape.IoMode
    $row.ComputerName = [NullString]::Value
    $row.StartTime = $null
    if ($said) { $row.AddNote("DiskSpd said: $said") }
    if ($Job.SinglePass -and $row.Bytes -gt 1.05 * $Job.RegionBytes) {
        $row.AddNote("DiskSpd went over the region $([SsdBench.Units]::Number($row.Bytes / $Job.RegionBytes)) times.")
    }
    if ($Job.Shape.IoMode -eq 'Buffered' -and $Job.Shape.WritePercent) {
        $row.AddNote('Windows goes on writing while DiskSpd closes its file and ends. The data at risk is counted after that, and can be too low.')
    }
    $result = [SsdBench.EngineResult]::new($row)
    if ($Job.SampleMilliseconds -gt 0) { $result.Series.AddRange($span.GetSeries()) }
    $result
}

function Get-DiskSpdComplaint {
    # The first few different lines, since DiskSpd prints one for each request to a failing drive. DiskSpd gives Windows errors as bare numbers.
    [OutputType([string])]
    param([Parameter(Mandatory)][AllowEmptyString()][string] $Text)

    $lines = $Text.Substring(0, [Math]::Min($Text.Length, 4000)).Split("`n", [StringSplitOptions] 'TrimEntries, RemoveEmptyEntries') |
        Select-Object -Unique -First 3
    $meaning = @{
        '2' = 'file not found'; '3' = 'folder not found'; '5' = 'access denied'; '19' = 'write-protected'; '21' = 'drive not ready'
        '23' = 'data error'; '32' = 'in use by another program'; '87' = 'is the block a multiple of the sector size?'
        '112' = 'disk full'; '433' = 'drive unplugged'; '483' = 'hardware error'; '1117' = 'I/O error'; '1167' = 'drive unplugged'
    }
    $sentences = foreach ($line in $lines) {
        $code = $line -match '\[(\d+)\]$|error code: (\d+)' ? $Matches[1] ?? $Matches[2] : ''
        $line.TrimEnd('.') + ($meaning[$code] ? " ($($meaning[$code]))." : '.')
    }
    "$sentences"
}

function New-DiskSpdError {
    [OutputType([Management.Automation.ErrorRecord])]
    param(
        [Parameter(Mandatory)][SsdBench.BlockJob] $Job,
        [Parameter(Mandatory)][string] $Reason
    )

    New-ErrorRecord -Id EngineFailed -Category InvalidResult -Target $Job.Target `
        -Message "DiskSpd did not complete $($Job.Shape). $Reason" -Remedy 'Check the drive and its cable, then run the workload again.'
}
