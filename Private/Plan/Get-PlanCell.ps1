function Get-ScenarioOrder {
    # The order of scenarios in a round, as indexes from 0. Each odd round takes a row of a Williams square, in which every scenario
    # follows every other equally often. The round after it is its reverse, so that over the two a steady drift favours none.
    [OutputType([int[]])]
    param(
        [Parameter(Mandatory)][int] $Count,
        [Parameter(Mandatory)][int] $Round,
        [Parameter(Mandatory)][int] $Seed
    )

    $random, $labels = [Random]::new($Seed), [int[]] (0..($Count - 1))
    for ($i = $Count - 1; $i -gt 0; $i--) {
        $j = $random.Next($i + 1)
        $labels[$i], $labels[$j] = $labels[$j], $labels[$i]
    }
    $row = ($Round - 1) -shr 1
    [int[]] $order = for ($place = 0; $place -lt $Count; $place++) {
        $step = $place % 2 ? ($place + 1) / 2 : $Count - $place / 2
        $labels[($row + $step) % $Count]
    }
    if ($Round % 2 -eq 0) { [Array]::Reverse($order) }
    $order
}

function Get-PlanGroup {
    # The plan's outer loops, in order: a Link, a Fill, and the Scenarios that alternate within them.
    [OutputType([pscustomobject])]
    param([Parameter(Mandatory)][SsdBench.Plan] $Plan)

    foreach ($link in $Plan.Scenarios.ForEach{ "$($_.Link)" } | Select-Object -Unique) {
        $onLink = $Plan.Scenarios.Where{ "$($_.Link)" -eq $link }
        foreach ($fill in $onLink.ForEach{ "$($_.Fill)" } | Select-Object -Unique) {
            [pscustomobject] @{ Link = $link; Fill = $fill; Scenarios = @($onLink.Where{ "$($_.Fill)" -eq $fill }) }
        }
    }
}

function Get-PlanCell {
    # The cells of one round of a group, in the order in which they run. The run, -WhatIf and the estimate all walk these.
    [OutputType([SsdBench.Cell])]
    param(
        [Parameter(Mandatory)][SsdBench.Plan] $Plan,
        [Parameter(Mandatory)][pscustomobject] $Group,
        [Parameter(Mandatory)][int] $Round
    )

    $unbuffered, $others = $Plan.Workloads.Where({ $_.IsUnbuffered }, 'Split')
    # The bare image has no fill, so the first group measures it for all.
    if ($unbuffered -and $Plan.UserSpaceScenarios.Count -and $Plan.UserSpaceScenarios[0] -in $Group.Scenarios.Name) {
        [SsdBench.Cell]::new([SsdBench.Scenario] @{ Name = 'Bare device'; FileSystem = 'None' }, $Round, $unbuffered)
    }
    foreach ($index in Get-ScenarioOrder -Count $Group.Scenarios.Count -Round $Round -Seed $Plan.Seed) {
        $scenario = $Group.Scenarios[$index]
        $workloads = $scenario.Name -in $Plan.UserSpaceScenarios ? $others : $Plan.Workloads
        if ($workloads.Count) { [SsdBench.Cell]::new($scenario, $Round, $workloads) }
    }
}

function Get-TrialKey {
    [OutputType([string])]
    param(
        [Parameter(Mandatory)][string] $Scenario,
        [Parameter(Mandatory)][string] $Workload,
        [Parameter(Mandatory)][int] $Round
    )

    "$Round`n$Workload`n$Scenario"
}
