function Invoke-Trial {
    # One workload, once. A failure becomes a Failed row, unless the drive is gone: then there is no row, and -Resume repeats it.
    [OutputType([SsdBench.EngineResult])]
    param(
        [Parameter(Mandatory)][hashtable] $Run,
        [Parameter(Mandatory)][hashtable] $Session,
        [Parameter(Mandatory)][hashtable] $State,
        [Parameter(Mandatory)][SsdBench.Workload] $Workload,
        [Parameter(Mandatory)][int] $Round
    )

    if ($Run.Plan.PauseSeconds) { Start-Sleep -Seconds $Run.Plan.PauseSeconds }
    if ($Workload.FillsVolume -and $State.Folder) { Assert-SafeFill -Run $Run -Session $Session }
    $start, $context = [datetime]::UtcNow, $null
    try {
        $context = New-TrialContext -Run $Run -Session $Session -State $State -Workload $Workload -Round $Round
        $before = $context.Probe.ReadCounters()
        $result = & (Get-Engine -Workload $Workload).Invoke -Workload $Workload -Context $context
        Add-TrialWear -Run $Run -Workload $Workload -Row $result.Measurement -Before $before -After $context.Probe.ReadCounters()
        $result.Measurement.TemperatureC ??= & $context.Temperature
        if ($State.Folder) {
            Remove-Folder -Path ([IO.Path]::Combine($State.Folder, 'trial'))
            Test-StateHeld -State $State -Row $result.Measurement
        }
    }
    catch {
        $result = [SsdBench.EngineResult]::new([SsdBench.Measurement] @{ Status = 'Failed'; Note = Get-ErrorText $_ })
        # A workload that fails late has worn the drive all the same.
        $Run.Written += (Measure-WorkloadCost -Workload $Workload -MBps (Get-AssumedSpeed -Link $Run.Drive.Link)).WriteBytes
    }
    finally {
        if ($context) { $context.Probe.Dispose() }
        Remove-Folder -Path ([IO.Path]::Combine($Run.Scratch, 'trial'))
    }

    if ($result.Measurement.Status -eq 'Failed') {
        # The I/O error comes before the system has let go of an unplugged drive, and may read "disk full".
        if ($Session.Drive.IsExternal -and -not $Session.Drive.IsVirtual) { Start-Sleep -Seconds 2 }
        Update-SessionDrive -Session $Session
        Assert-OutputRoom -Path $Run.Path
    }
    $result.Measurement.StartTime = $start.AddTicks(-($start.Ticks % [timespan]::TicksPerSecond))
    $result
}

function New-TrialContext {
    # See Get-Engine.
    [OutputType([hashtable])]
    param(
        [Parameter(Mandatory)][hashtable] $Run,
        [Parameter(Mandatory)][hashtable] $Session,
        [Parameter(Mandatory)][hashtable] $State,
        [Parameter(Mandatory)][SsdBench.Workload] $Workload,
        [Parameter(Mandatory)][int] $Round
    )

    # A closure cannot find private functions by name, so it gets the commands themselves.
    $platform, $call = (Get-Platform), @{}
    foreach ($name in 'GetPathVolume', 'GetTemperature', 'TrimVolume', 'OpenProbe' + @(if ($State.Device) { 'TrimImage' })) {
        $command = $ExecutionContext.InvokeCommand.GetCommand($platform[$name], 'Alias, Function')
        $call[$name] = $command -is [Management.Automation.AliasInfo] ? $command.ResolvedCommand : $command
    }
    $drive = $State.Drive.DevicePath ? @{ Drive = $State.Drive } : @{}
    @{
        Folder = $State.Folder; Device = $State.Device; Fixtures = $State.Fixtures; FileSystem = $State.FileSystem
        Scratch = $Run.Scratch; BlockEngine = $Run.BlockEngine; CopyTool = $platform['CopyTool']; TrimsOnDelete = $platform['TrimsOnDelete']
        RawPath = [IO.Path]::Combine($Run.Path, 'raw', "$($Run.Sequence + 1)-$($Workload.Name -replace '[^\w-]', '_')")
        PidFile = "$($Session.Journal.Path).pid"
        Seed = [Convert]::ToInt32([SsdBench.Drive]::MakeId("$($Run.Plan.Seed)", $Workload.Name, "$Round").Substring(1), 16)
        FreeBytes = { (& $call.GetPathVolume -Path $State.Folder).FreeBytes }.GetNewClosure()
        Temperature = { if ($drive.Count) { & $call.GetTemperature @drive } }.GetNewClosure()
        Trim = { $drive.Count ? (& $call.TrimVolume @drive) : 'The folder is not on one local disk.' }.GetNewClosure()
        Discard = { & $call.TrimImage @drive -OffsetBytes $args[0] }.GetNewClosure()
        OpenScratchProbe = { & $call.OpenProbe -Path $Run.Scratch }.GetNewClosure()
        Probe = & $call.OpenProbe -Path ($State.Device ?? $State.Folder) @drive
    }
}

function Test-StateHeld {
    # A driver can switch the cache off in mid-run. The figures then belong to neither label, and the row fails.
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][hashtable] $State,
        [Parameter(Mandatory)][SsdBench.Measurement] $Row
    )

    $now = Get-DrivePolicy -Drive $State.Drive
    foreach ($axis in [SsdBench.Axis]::Settings.Where{ $now.$_ -ne $State.Policy.$_ }) {
        $Row.Status = 'Failed'
        $Row.AddNote("$axis changed from $($State.Policy.$axis) to $($now.$axis) while this was measured.")
    }
}

function Assert-OutputRoom {
    # A full output disk is no fault of the drive's, and must not become a Failed row.
    [OutputType([void])]
    param([Parameter(Mandatory)][string] $Path)

    $free = (& (Get-Platform).GetPathVolume -Path $Path).FreeBytes
    if ($null -ne $free -and $free -lt 64KB) {
        throw (New-ErrorRecord -Id OutputNotWritable -Category WriteError -Target $Path `
                -Message "The disk that holds '$Path' is full." -Remedy 'Make room, then go on with -Resume.')
    }
}

function Add-Row {
    # Labels a result with the state that was read back, and returns its row once that is on disk.
    [OutputType([SsdBench.Measurement])]
    param(
        [Parameter(Mandatory)][hashtable] $Run,
        [Parameter(Mandatory)][SsdBench.Cell] $Cell,
        [Parameter(Mandatory)][SsdBench.Workload] $Workload,
        [Parameter(Mandatory)][hashtable] $State,
        [Parameter(Mandatory)][SsdBench.EngineResult] $Result
    )

    $row, $drive = $Result.Measurement, $Run.Drive
    $row.RunId, $row.Sequence, $row.ComputerName = $Run.Info.RunId, ($Run.Sequence + 1), (Get-RunComputerName)
    $row.StartTime ??= [DateTimeOffset]::FromUnixTimeSeconds([DateTimeOffset]::UtcNow.ToUnixTimeSeconds()).UtcDateTime
    # An enclosure may have another name and id on another link. Its rows keep the first, so that they compare.
    $row.DriveId, $row.DriveName, $row.IsVirtual = $Run.Info.Drive.Id, $Run.Info.Drive.Name, $drive.IsVirtual
    $row.Scenario, $row.Workload, $row.Round = $Cell.Scenario.Name, $Workload.Name, $Cell.Round
    $row.FileSystem, $row.Fill = $State.FileSystem, $State.Fill
    foreach ($axis in [SsdBench.Axis]::Settings) { $row.$axis = $State.Policy.$axis }
    # The rows of a link that was never reached say nothing of the port that the drive happens to be on.
    $reached = $Cell.Scenario.Link -in $null, $drive.Link
    $row.Link = $reached -or $drive.IsVirtual ? $drive.Link : 'Unknown'
    if ($reached -and $drive.Transport) { $row.Transport = $drive.Transport }
    if ($reached -and $Run.LinkLabel) { $row.LinkLabel = $Run.LinkLabel }
    if ($row.BufferFlush -eq 'Off' -and $null -ne $row.FlushSeconds) {
        $row.DurableMBps = $row.BytesAtRisk = $null
        $row.AddNote('With flushing off, a flush proves nothing: there is no durable speed, and no bound on the data at risk.')
    }
    foreach ($note in $State.Notes) { $row.AddNote($note) }

    try { Add-RunRecord -Path $Run.Path -Result $Result }
    catch {
        throw (New-ErrorRecord -Id OutputNotWritable -Category WriteError -Target $Run.Path `
                -Message "A row could not be saved in '$($Run.Path)': $(Get-ErrorText $_)" -Remedy 'Make room, then go on with -Resume.')
    }
    $Run.Sequence++
    $Run.Rows.Add($row)
    $null = $Run.Done.Add((Get-TrialKey -Scenario $row.Scenario -Workload $row.Workload -Round $row.Round))
    if ($row.Status -eq 'Failed') { Write-Warning "$Workload failed in '$($row.Scenario)', round $($row.Round): $($row.Note)" }
    $row
}
