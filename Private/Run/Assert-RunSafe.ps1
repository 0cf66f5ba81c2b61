function Assert-RunSafe {
    # Whether all that the plan does to this drive is allowed.
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][SsdBench.Runs.Run] $Run,
        # For -WhatIf, which shows a plan before the user has consented to it.
        [switch] $SkipConsent
    )

    $plan = $Run.Plan
    if ($plan.Target -eq 'Virtual') { return }
    $action = if ($Run.Formats) { 'formatted' }
    elseif ($Run.Elevated -and $plan.Scenarios.Where{ (Get-ScenarioSetting -Scenario $_).Count }) { 'reconfigured' }
    elseif ($plan.Precondition -or $plan.Workloads.Where{ $_.FillsVolume } -or $plan.Scenarios.Where{ $_.Fill -and $_.Fill -ne 'Empty' }) { 'filled' }
    if ($action) { Assert-SafeTarget -Drive $Run.Drive -Action $action -OutputPath $Run.Path }
    if ($action -eq 'formatted') { Assert-InputOffDrive -Run $Run }

    $erases, $misnamed = (Test-RunErase -Run $Run), ($Run.EraseDriveId -and -not $Run.Resumed)
    if ($erases) { Assert-EraseUseful -Run $Run }
    if ($misnamed -or ($erases -and -not $SkipConsent)) { Assert-EraseConsent -Drive $Run.Drive -EraseDriveId $Run.EraseDriveId }
    # No format is expected, so the user will not be asked. Without the consent, none can happen by mistake.
    if (-not $erases) { $Run.EraseDriveId = @() }
}

function Assert-EraseUseful {
    # A setting is refused only after the format for its scenario. No drive is erased just to record refusals.
    [OutputType([void])]
    param([Parameter(Mandatory)][SsdBench.Runs.Run] $Run)

    if ($Run.Info.Erased) { return }
    $known = @{ Run = $Run; Obstacle = Get-PlanObstacle -Run $Run }
    if ((Measure-RunCost @known).Rows -or ($Run.Plan.Precision -and (Measure-RunCost @known -FurtherRound).Rows)) { return }
    throw (New-ErrorRecord -Id NothingToMeasure -Category InvalidArgument -Target $Run.Drive.Id -Remedy 'Leave out what the drive lacks.' `
            -Message "Nothing can be measured on drive $($Run.Drive), so it is not erased. $($known.Obstacle.Values.Reason | Select-Object -Unique)")
}

function Assert-InputOffDrive {
    # A format must not take away what the run is made from, or what it needs to go on.
    [OutputType([void])]
    param([Parameter(Mandatory)][SsdBench.Runs.Run] $Run)

    $drive = $Run.Drive
    $needs = @(
        foreach ($path in $Run.Inputs) { @{ Path = $path; Remedy = 'Copy that to another disk, and name the copy.' } }
        @{ Path = Resolve-FullPath (Get-Platform).GetScratchFolder(); Remedy = 'Set TEMP, or TMPDIR on Linux, to a folder on another disk.' }
        foreach ($path in ($PSHOME, $Run.BlockTool.Path).Where{ $_ }) { @{ Path = $path; Remedy = 'Install that program on another disk.' } }
    )
    $mounts = $drive.Volumes.Where{ $_.MountPath }.ForEach{ [IO.Path]::Join((Resolve-RealPath $_.MountPath), '.') }
    foreach ($need in $needs) {
        # A source folder is read with all below it, and the drive may be mounted there.
        $below = [IO.Path]::Join((Resolve-RealPath $need.Path), '.').TrimEnd('.')
        $holdsDrive = $need.Path -in $Run.Inputs -and $mounts.Where{ $_.StartsWith($below, 'Ordinal') }
        if ($holdsDrive -or (Test-PathOnDrive -Path $need.Path -Drive $drive)) {
            throw (New-ErrorRecord -Id UnsafeTarget -Category PermissionDenied -Target $drive.Id `
                    -Message "Drive $drive is not formatted: the run needs '$($need.Path)', which would be erased with it." -Remedy $need.Remedy)
        }
    }
}
