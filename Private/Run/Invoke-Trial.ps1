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
            Remove-OwnItem -Path ([IO.Path]::Combine($State.Folder, 'trial'))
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
        Remove-OwnItem -Path ([IO.Path]::Combine($Run.Scratch, 'trial'))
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
    # A driver can switch the cache off, or give up write-through, in mid-run. The figures then belong to neither label, and the row fails.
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
    if ($Row.Status -ne 'Failed') { $State.Policy.Note = $now.Note }
    if ($now.DropsWriteThrough -and $Row.IoMode -eq 'WriteThrough' -and $Row.WriteMBps) {
        $Row.Status = 'Failed'
        $Row.AddNote('These writes were sent without write-through.')
    }
}
