function New-Run {
    # Turns the arguments of Invoke-SsdBenchmark into a checked run. Nothing is written or changed yet.
    [OutputType([hashtable])]
    param([Parameter(Mandatory)][hashtable] $Request)

    $now = [datetime]::UtcNow
    $runId = New-RunId -Start $now
    $path = Resolve-FullPath ($Request['OutputPath'] ?? "SsdBench-$runId")
    Assert-NewRunFolder -Path $path

    $drive = Get-RequestedDrive -Request $Request -RunId $runId
    $plan = New-Plan -Request $Request -Drive $drive -OutputPath $path
    if ($plan.Target -eq 'Virtual') { $drive.SizeBytes = $drive.Volume.SizeBytes = $plan.VirtualBytes }
    $run = Initialize-Run -Request $Request -Path $path -Plan $plan -Drive $drive
    Assert-RunFit -Run $run

    $run.Info = [ordered] @{
        FormatVersion = 1
        RunId         = $runId
        StartTime     = $now.ToString('yyyy-MM-ddTHH:mm:ssZ', [cultureinfo]::InvariantCulture)
        Command       = Format-RunCommand -Request $Request -Seed $plan.Seed
        Seed          = $plan.Seed
        Host          = $null
        Drive         = ConvertTo-DriveFact -Drive $drive
        Tools         = $run.Tools
        DriveIds      = @($drive.Id)
        Erased        = $false
        Marked        = $false
        VolumeSerial  = $drive.Volume.SerialNumber
        Plan          = $plan
    }
    $run
}

function Open-Run {
    # The stored run that -Resume names, on the drive where it is now.
    [OutputType([hashtable])]
    param([Parameter(Mandatory)][hashtable] $Request)

    $path = Resolve-FullPath $Request.Resume
    $info = Read-RunInfo -Path $path
    try { $info.Plan = [SsdBench.Plan]::Read([IO.Path]::Combine($path, 'run.json')) }
    catch {
        throw (New-ErrorRecord -Id RunDamaged -Category InvalidData -Target $path `
                -Message "The plan of '$path' cannot be read: $(Get-ErrorText $_)" -Remedy 'Import-SsdResult still reads its rows.')
    }
    if (('Rounds', 'Precision', 'MaxRounds').Where{ $Request[$_] }) {
        Add-PlanRound -Plan $info.Plan -Request $Request
        $info.Command = Update-RunCommand -Command $info.Command -Plan $info.Plan
    }
    Assert-WritableFolder -Path $path -Id OutputNotWritable -Remedy 'Copy the run to a folder that you can write to.'

    $drive = Get-ResumedDrive -Info $info -Named $Request['Drive']
    $run = Initialize-Run -Request $Request -Path $path -Plan $info.Plan -Drive $drive
    $run.Info, $run.Resumed = $info, $true
    if ($run.Plan.Formats -and $run.Elevated) { Assert-RunFileSystem -Run $run }
    Import-RunRow -Run $run
    $run
}

function Import-RunRow {
    [OutputType([void])]
    param([Parameter(Mandatory)][hashtable] $Run)

    $Run.Rows.Clear()
    foreach ($row in Read-RunMeasurement -Path $Run.Path) {
        $Run.Rows.Add($row)
        $null = $Run.Done.Add((Get-TrialKey -Scenario $row.Scenario -Workload $row.Workload -Round $row.Round))
        $Run.Sequence = [Math]::Max($Run.Sequence, [int] $row.Sequence)
    }
}

function Initialize-Run {
    [OutputType([hashtable])]
    param(
        [Parameter(Mandatory)][hashtable] $Request,
        [Parameter(Mandatory)][string] $Path,
        [Parameter(Mandatory)][SsdBench.Plan] $Plan,
        [Parameter(Mandatory)][SsdBench.Drive] $Drive
    )

    $platform = Get-Platform
    $blockEngine = Get-BlockEngine -Name $platform.BlockEngine
    $tools = [ordered] @{ SsdBench = "$($ExecutionContext.SessionState.Module.Version)"; PowerShell = "$($PSVersionTable.PSVersion)" }
    foreach ($workload in $Plan.Workloads) {
        $found = & (Get-Engine -Workload $workload).Test -Workload $workload -BlockEngine $blockEngine
        foreach ($name in $found.Keys) { $tools[$name] = $found[$name] }
    }

    @{
        Path = $Path; Plan = $Plan; Drive = $Drive; Info = $null; Resumed = $false; Tools = $tools; BlockEngine = $blockEngine
        Inputs = @(Get-PlanInput -Plan $Plan -Request $Request)
        Elevated = & $platform.TestElevation
        Attended = (Test-Attended) -and -not $Request['Unattended']
        EraseDriveId = @($Request['EraseDriveId']).Where{ $_ }
        LinkLabel = $Request['LinkLabel']; LinkWaitSeconds = [int] $Request['LinkWaitSeconds']
        Deadline = $Request['Deadline'] ? $Request.Deadline.ToUniversalTime() : $null
        MaxWrite = [long] $Request['MaxWrite']; Written = 0L
        Rows = [Collections.Generic.List[SsdBench.Measurement]]::new(); Done = [Collections.Generic.HashSet[string]]::new(); Sequence = 0
        # Why the run ended early, and the scenarios that wait for an administrator.
        StopReason = $null; Blocked = [Collections.Generic.List[string]]::new()
        # Set by Invoke-Run and the functions below it.
        Journal = $null; Scratch = $null; Bare = $null; Progress = $null; Heaviest = @{}; SkippedLinks = @()
    }
}

function ConvertTo-DriveFact {
    [OutputType([Collections.Specialized.OrderedDictionary])]
    param([Parameter(Mandatory)][SsdBench.Drive] $Drive)

    $facts = [ordered] @{}
    $names = 'Id', 'Name', 'SerialNumber', 'Firmware', 'SizeBytes', 'Link', 'LinkDetail', 'LinkCapability', 'SlowestHub', 'Transport', 'IsVirtual'
    foreach ($name in $names + 'NamedVolumeOffset') { $facts[$name] = $Drive.$name }
    foreach ($name in 'FileSystem', 'Label', 'ClusterBytes') { $facts[$name] = $Drive.Volume.$name }
    $facts
}
