function Get-ScenarioOrder {
    # The order of scenarios in a round, as indexes from 0.
    [OutputType([int[]])]
    param(
        [Parameter(Mandatory)][int] $Count,
        [Parameter(Mandatory)][int] $Round,
        [Parameter(Mandatory)][int] $Seed
    )

    [SsdBench.Planning.Schedule]::Order($Count, $Round, $Seed)
}

function Get-PlanGroup {
    # The plan's outer loops, in order: a Link, a Fill, and the Scenarios that alternate within them.
    [OutputType([SsdBench.Planning.ScenarioGroup])]
    param([Parameter(Mandatory)][SsdBench.Plan] $Plan)

    [SsdBench.Planning.Schedule]::new($Plan).Groups()
}

function Get-PlanCell {
    # The cells of one round of a group, in the order in which they run.
    [OutputType([SsdBench.Cell])]
    param(
        [Parameter(Mandatory)][SsdBench.Plan] $Plan,
        [Parameter(Mandatory)][SsdBench.Planning.ScenarioGroup] $Group,
        [Parameter(Mandatory)][int] $Round
    )

    [SsdBench.Planning.Schedule]::new($Plan).Cells($Group, $Round)
}

function Test-CellFormat {
    # Whether a cell begins with a format.
    [OutputType([bool])]
    param(
        [Parameter(Mandatory)][SsdBench.Plan] $Plan,
        [Parameter(Mandatory)][SsdBench.Planning.ScenarioGroup] $Group,
        [Parameter(Mandatory)][SsdBench.Scenario] $Scenario,
        [Parameter(Mandatory)][AllowEmptyString()][string] $Current
    )

    [SsdBench.Planning.Schedule]::BeginsWithFormat($Plan, $Group, $Scenario, $Current)
}

function Get-TrialKey {
    [OutputType([string])]
    param(
        [Parameter(Mandatory)][string] $Scenario,
        [Parameter(Mandatory)][string] $Workload,
        [Parameter(Mandatory)][int] $Round
    )

    [SsdBench.Planning.Schedule]::TrialKey($Scenario, $Workload, $Round)
}
