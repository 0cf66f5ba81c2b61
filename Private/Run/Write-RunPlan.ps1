function Write-RunPlan {
    # Tells the user what is about to happen; with -Detailed, every cell in its order.
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][hashtable] $Run,
        [switch] $Detailed
    )

    $plan, $drive = $Run.Plan, $Run.Drive
    $cost = Measure-PlanCost -Plan $plan -Drive $drive -Done $Run.Done
    $target = switch ($plan.Target) {
        'Virtual' { "A virtual drive of $([SsdBench.Units]::Bytes($drive.SizeBytes)). Its figures describe no real drive." }
        'Path' { "The folder $($plan.Path), on $drive" }
        default { "$drive on $($drive.Link), holding $($drive.Contents)" }
    }
    $more = $plan.Precision ? ", then up to $($plan.MaxRounds) until the intervals are within $([SsdBench.Units]::Number($plan.Precision))%" : ''
    $wear = $cost.WriteBytes -ge $drive.SizeBytes / 2 -and -not $drive.IsVirtual ?
        " ($([SsdBench.Units]::Number($cost.WriteBytes / $drive.SizeBytes)) times the drive's size)" : ''
    Write-Host "Target     $target"
    Write-Host "Scenarios  $($plan.Scenarios -join ', ')"
    Write-Host "Workloads  $($plan.Workloads -join ', ')"
    Write-Host "Rounds     $($plan.Rounds)$more; seed $($plan.Seed)"
    Write-Host ("Estimate   $($cost.Rows) rows, about $([SsdBench.Units]::Duration($cost.Seconds)), " +
        "about $([SsdBench.Units]::Bytes($cost.WriteBytes)) written$wear, $($cost.Formats) formats")
    Write-PlanWear -Run $Run -Cost $cost
    Write-Host "Output     $($Run.Path)"
    foreach ($note in $plan.Notes) { Write-Host "Note       $note" }
    if ($Detailed) { Write-PlanOrder -Run $Run }

    if ($plan.Formats -and $plan.Target -eq 'Drive' -and $Run.Elevated) {
        $consent = $drive.Id -in $Run.EraseDriveId ? '' : " That needs -EraseDriveId $($drive.Id)."
        Write-Warning "Drive $drive will be erased, and left empty as $($plan.FirstFileSystem).$consent"
    }
    if ('Off' -in $plan.Scenarios.BufferFlush) { Write-Warning (Get-FlushWarning) }
    if ($Run.MaxWrite -and $cost.WriteBytes -gt $Run.MaxWrite) { Write-Warning 'The plan may not fit in -MaxWrite. The run stops before it passes that.' }
    if ($drive.Link -eq 'Unknown' -and $plan.Scenarios.Where{ $_.Link }) {
        Write-Warning 'The link of this port cannot be told, so no -Link is measured on it. Leave out -Link and name the port with -LinkLabel.'
    }
}

function Write-PlanOrder {
    [OutputType([void])]
    param([Parameter(Mandatory)][hashtable] $Run)

    $link = $Run.Drive.Link
    foreach ($group in Get-PlanGroup -Plan $Run.Plan) {
        if ($group.Link -and $group.Link -ne $link) {
            $link = $group.Link
            Write-Host "Link       $((Get-LinkObstacle -Drive $Run.Drive -Link $link) ?? "Move the drive to a $link port.")"
        }
        foreach ($round in 1..$Run.Plan.Rounds) {
            $cells = @(Get-PlanCell -Plan $Run.Plan -Group $group -Round $round).Where{ Get-OpenWorkload -Run $Run -Cell $_ }
            if ($cells) { Write-Host "$("Round $round".PadRight(10)) $($cells.Scenario -join ' > ')" }
        }
    }
}

function Write-RunProgress {
    # Only between rows: nothing is drawn while a workload is timed.
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][hashtable] $Run,
        [Parameter(Mandatory)][SsdBench.Cell] $Cell,
        [Parameter(Mandatory)][SsdBench.Workload] $Workload
    )

    $progress = $Run.Progress
    $done = $Run.Rows.Count - $progress.First
    $total = [Math]::Max($progress.Rows, $done + 1)
    # The estimate counts as one row's experience, and fades as real ones come in.
    $pace = ($progress.Clock.Elapsed.TotalSeconds + $progress.Seconds / $total) / ($done + 1)
    Write-Progress -Activity SsdBench -Status "Round $($Cell.Round): $($Cell.Scenario), $Workload" `
        -PercentComplete (100 * $done / $total) -SecondsRemaining ($pace * ($total - $done))
}

function Write-RunSummary {
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][hashtable] $Run,
        [string[]] $ReportPath
    )

    $counts = ($Run.Rows | Group-Object Status).ForEach{ "$($_.Count) $($_.Name)" } -join ', '
    Write-Host "`n$($Run.Rows.Count) rows$($counts ? " ($counts)" : '') in $([SsdBench.Units]::Duration($Run.Progress.Clock.Elapsed.TotalSeconds))."
    foreach ($reason in $Run.Rows.Where{ $_.Status -in 'Unsupported', 'Cached' } | Group-Object Status, Workload, Scenario | Select-Object -First 3) {
        $row = $reason.Group[0]
        Write-Host "$($row.Status): $($row.Workload) in '$($row.Scenario)'. $($row.Note)"
    }
    $advice = @(if ($Run.Rows.Where({ $_.Status -eq 'Ok' }, 'First')) { Get-Recommendation -Measurement $Run.Rows }).Where{ $_.Gain -ne 'NotMeasured' }
    foreach ($entry in $advice) { Write-Host "$($advice.Count -gt 1 ? "$($entry.Link): " : '')$($entry.Summary)" }
    if ($Run.Drive.IsVirtual -and -not $advice) { Write-Host 'These figures come from a virtual drive, and describe no real one.' }
    foreach ($path in $ReportPath) { Write-Host "Report: $path" }

    $left = @(
        $Run.StopReason
        if ($Run.Blocked.Count) { "These scenarios need an administrator: $($Run.Blocked -join ', ')." }
        Get-OpenLink -Run $Run | ForEach-Object { "The link $_ has not been measured." }
        if ($Run.Info.Marked) { "Until then the drive keeps the file $(Get-MarkerPath -Info $Run.Info), which you may delete instead." }
    ).Where{ $_ }
    if ($left) {
        $quoted = [Management.Automation.Language.CodeGeneration]::EscapeSingleQuotedStringContent($Run.Path)
        Write-Information -MessageData "$left" -Tags SsdBench.Incomplete
        Write-Warning "The run is not complete. $left Invoke-SsdBenchmark -Resume '$quoted' adds the rest."
    }
}
