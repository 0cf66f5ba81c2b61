function Get-RequestedDrive {
    [OutputType([SsdBench.Drive])]
    param(
        [Parameter(Mandatory)][hashtable] $Request,
        [Parameter(Mandatory)][string] $RunId
    )

    if ($Request['Path']) { return Get-FolderDrive -Path (Resolve-FullPath $Request.Path) }
    if (-not $Request['Drive']) { return New-PlannedVirtualDrive -Id ([SsdBench.Drive]::MakeId('virtual', $RunId)) }
    $drive = Resolve-Drive -Drive $Request.Drive
    Assert-OneVolume -Drive $drive
    $drive
}

function New-PlannedVirtualDrive {
    # Stands for the drive of a -Virtual run until that exists.
    [OutputType([SsdBench.Drive])]
    param(
        [Parameter(Mandatory)][string] $Id,
        [long] $SizeBytes
    )

    Assert-Elevation -Purpose 'A virtual drive'
    [SsdBench.Drive] @{
        Id = $Id; Name = 'Virtual drive'; IsVirtual = $true; Link = 'NotAvailable'; SizeBytes = $SizeBytes
        Volumes = [SsdBench.Volume] @{ FileSystem = 'None'; SizeBytes = $SizeBytes }
    }
}

function New-Plan {
    [OutputType([SsdBench.Plan])]
    param(
        [Parameter(Mandatory)][hashtable] $Request,
        [Parameter(Mandatory)][SsdBench.Drive] $Drive,
        [Parameter(Mandatory)][string] $OutputPath
    )

    $plan = [SsdBench.Plan] @{
        Target = $Request['Path'] ? 'Path' : ($Request['Drive'] ? 'Drive' : 'Virtual')
        SizeCap = [long] $Request['Size']; Precondition = [bool] $Request['Precondition']; Precision = [double] $Request['Precision']
    }
    if ($Request['Path']) { $plan.Path = Resolve-FullPath $Request.Path }
    if ($plan.Target -eq 'Virtual' -and -not $plan.SizeCap) {
        $plan.SizeCap = 256MB
        $plan.Notes.Add('Without -Size, a virtual drive caps each file set and region at 256MB.')
    }
    $seconds = [int] $Request['DurationSeconds']
    $chosen = Select-Workload -Suite $Request['Suite'] -Workload $Request['Workload'] -SizeBytes $plan.SizeCap -DurationSeconds $seconds `
        -SourcePath $Request['SourcePath']
    $plan.Workloads = $chosen.Workloads
    $plan.Notes.AddRange($chosen.Notes)
    $plan.Rounds = $Request['Rounds'] ?? [Math]::Min($chosen.Rounds ?? 5, $Request['MaxRounds'] ?? [int]::MaxValue)
    $plan.MaxRounds = $plan.Precision ? ($Request['MaxRounds'] ?? [Math]::Max(20, $plan.Rounds)) : $plan.Rounds
    if ($Request['MaxRounds'] -and (-not $plan.Precision -or $plan.MaxRounds -lt $plan.Rounds)) {
        throw (New-ErrorRecord -Id InvalidRounds -Category InvalidArgument -Target $Request.MaxRounds `
                -Message '-MaxRounds limits the rounds that -Precision adds.' -Remedy 'Give -Precision too, and no more -Rounds than -MaxRounds.')
    }
    if ($plan.Precondition) { $plan.PauseSeconds = [Math]::Min(900, ($seconds ? $seconds : 900)) }
    # Derived, not random, so that -WhatIf and the run that follows it have the same order.
    $plan.Seed = $Request['Seed'] ?? [Convert]::ToInt32([SsdBench.Drive]::MakeId([Environment]::MachineName, $Request['OutputPath']).Substring(1), 16)

    Add-PlanScenario -Plan $plan -Request $Request -Drive $Drive -OutputPath $OutputPath -SuiteAxes $chosen.Axes
    Set-PlanFileSystem -Plan $plan -Drive $Drive
    $plan
}

function Add-PlanScenario {
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][SsdBench.Plan] $Plan,
        [Parameter(Mandatory)][hashtable] $Request,
        [Parameter(Mandatory)][SsdBench.Drive] $Drive,
        [Parameter(Mandatory)][string] $OutputPath,
        [Collections.IDictionary] $SuiteAxes
    )

    $axes = @{}
    foreach ($axis in [SsdBench.Axis]::Names) { if ($Request[$axis]) { $axes[$axis] = $Request[$axis] } }
    if ($Request['Scenario']) {
        $scenarios = Get-GivenScenario -Scenario $Request.Scenario -Axes $axes
    }
    else {
        if (-not $axes.Count -and $null -ne $SuiteAxes) { $axes = $SuiteAxes }
        elseif (-not $axes.Count) {
            $reason = Get-PolicyObstacle -Plan $Plan -Drive $Drive -OutputPath $OutputPath
            if ($reason) { $Plan.Notes.Add("The removal policies are not compared: $reason.") }
            else { $axes.RemovalPolicy = [SsdBench.Axis]::Values('RemovalPolicy') }
        }
        $matrix = Expand-Matrix -Axes $axes
        $scenarios = $matrix.Scenarios
        $Plan.Notes.AddRange([string[]] $matrix.Notes)
    }

    $changing = $scenarios.Where{ $_.FileSystem -or (Get-ScenarioSetting -Scenario $_).Count }
    if ($changing -and $Plan.Target -eq 'Path') {
        throw (New-ErrorRecord -Id PathChangesNothing -Category InvalidArgument -Target $Plan.Path `
                -Message "-Path measures a folder as it is, so it cannot run '$($changing[0])'." `
                -Remedy 'Leave out the file system and cache settings, or use -Drive or -Virtual.')
    }
    if (-not (& (Get-Platform).TestElevation) -and -not $scenarios.Where{ Test-ScenarioInForce -Scenario $_ -Drive $Drive }) {
        $scenarios += ConvertTo-Scenario -InputObject @{}
    }
    # The run starts on the link that the drive is on.
    $here, $elsewhere = $scenarios.Where({ -not $_.Link -or $_.Link -eq $Drive.Link }, 'Split')
    $Plan.Scenarios = @($here) + @($elsewhere)
}

function Get-GivenScenario {
    [OutputType([SsdBench.Scenario[]])]
    param(
        [Parameter(Mandatory)][object[]] $Scenario,
        [Parameter(Mandatory)][hashtable] $Axes
    )

    $scenarios = @(foreach ($item in $Scenario) { ConvertTo-Scenario -InputObject $item })
    $flaws = @(
        if ($Axes.Count) { "-Scenario cannot be combined with -$(@($Axes.Keys)[0])." }
        ($scenarios | Group-Object Name).Where{ $_.Count -gt 1 }.ForEach{ "Two scenarios are named '$($_.Name)'." }
        foreach ($item in $scenarios) { Get-ScenarioFlaw -Scenario $item | ForEach-Object { "'$item' means nothing: $_" } }
    )
    if ($flaws) {
        throw (New-ErrorRecord -Id InvalidScenario -Category InvalidArgument -Message $flaws[0] -Remedy 'Make the scenarios with one New-SsdScenario.')
    }
    , $scenarios
}

function Get-PolicyObstacle {
    # Why the removal policy cannot be switched, or nothing.
    [OutputType([string])]
    param(
        [Parameter(Mandatory)][SsdBench.Plan] $Plan,
        [Parameter(Mandatory)][SsdBench.Drive] $Drive,
        [Parameter(Mandatory)][string] $OutputPath
    )

    if ($Plan.Target -eq 'Virtual') { return }
    if ($Plan.Target -eq 'Path') { return '-Path changes no setting' }
    if (-not (& (Get-Platform).TestElevation)) { return 'that needs an administrator' }
    if ((Get-DrivePolicy -Drive $Drive).RemovalPolicy -eq 'NotAvailable') { return 'this drive has no such setting' }
    Get-DriveHazard -Drive $Drive -OutputPath $OutputPath | Select-Object -First 1
}

function Test-ScenarioInForce {
    # Whether the drive is in the state that a scenario asks for, so that it can be measured without rights.
    [OutputType([bool])]
    param(
        [Parameter(Mandatory)][SsdBench.Scenario] $Scenario,
        [Parameter(Mandatory)][SsdBench.Drive] $Drive
    )

    $policy = Get-DrivePolicy -Drive $Drive
    $differing = [SsdBench.Axis]::Settings.Where{ $Scenario.$_ -and $_ -notin $Scenario.Implied -and $Scenario.$_ -ne $policy.$_ }
    -not $differing -and ($Scenario.FileSystem ?? $Drive.FileSystem) -eq $Drive.FileSystem
}

function Set-PlanFileSystem {
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][SsdBench.Plan] $Plan,
        [Parameter(Mandatory)][SsdBench.Drive] $Drive
    )

    $platform = Get-Platform
    $asked = @($Plan.Scenarios.FileSystem).Where{ $_ }
    $size = $Plan.Target -eq 'Virtual' ? 1GB : $Drive.Volume.SizeBytes
    $usable = { $args[0] -in [SsdBench.Axis]::Values('FileSystem') -and -not (& $platform.GetFormatObstacle -FileSystem $args[0] -SizeBytes $size) }
    $Plan.Formats = $Plan.Target -eq 'Virtual' -or $asked.Where{ $_ -ne $Drive.FileSystem }.Count -gt 0
    $Plan.FirstFileSystem = if (-not $Plan.Formats -or (& $usable $Drive.FileSystem)) { $Drive.FileSystem }
    elseif ($asked) { $asked[0] }
    else { (& $usable exFAT) ? 'exFAT' : 'NTFS' }

    Set-WorkloadRoom -Workload $Plan.Workloads -FreeBytes (($Plan.Formats ? $null : $Drive.Volume.FreeBytes) ?? $Drive.Volume.SizeBytes)
    if ($Plan.Target -eq 'Virtual') {
        $needed = Measure-WorkloadSpace -Workload $Plan.Workloads -ClusterBytes 32KB -InFull
        $fills = $Plan.Precondition -or @($Plan.Scenarios.Fill).Where{ $_ }
        $Plan.VirtualBytes = 1MB * [long] [Math]::Ceiling((1.2 * $needed + 96MB + ($fills ? $Plan.SizeCap : 0)) / 1MB)
    }
    if (-not $Drive.IsVirtual -or $Plan.Target -eq 'Path' -or -not $platform['TestUserSpaceDriver'] -or -not (& $platform.TestElevation)) { return }
    foreach ($scenario in $Plan.Scenarios) {
        $throughFuse = $Plan.Formats -or -not $Drive.MountPath ?
            (& $platform.TestUserSpaceDriver -FileSystem ($scenario.FileSystem ?? $Plan.FirstFileSystem)) : $Drive.Volume.HasUserSpaceDriver
        if ($throughFuse -and -not $scenario.Link) { $Plan.UserSpaceScenarios.Add($scenario.Name) }
    }
    if ($Plan.UserSpaceScenarios.Count -and $Plan.Workloads.Where{ $_.IsUnbuffered }) {
        $Plan.Notes.Add('Under FUSE, unbuffered I/O never reaches the device, so those workloads run once a round on a bare image.')
    }
}
