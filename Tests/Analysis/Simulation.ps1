# Seeded studies with a known truth, for Calibration.Tests.ps1 and the calibrate task.

# What the verdicts promise. Least and Most are percentages of studies (False) or of comparisons (all else).
function Get-CalibrationCase {
    $covers = @{ Tally = 'Covered'; Least = 93; Most = 97 }
    $finds = @{ Tally = 'Faster'; Least = 95; Most = 100 }
    $errs = @{ Tally = 'False'; Least = 0; Most = 5 }
    $errs + @{ Name = 'studies with a false verdict'; Truth = @{} }
    $errs + @{ Name = 'studies with a false verdict, with 20% drift'; Truth = @{ Drift = 0.2 } }
    $errs + @{ Name = 'studies with a false verdict, with 20% drift and 1% noise'; Truth = @{ Drift = 0.2; Noise = 0.01 } }
    $errs + @{ Name = 'studies with a false verdict, with stalls'; Truth = @{ Stalls = 0.05 } }
    $errs + @{ Name = 'studies with a false verdict, unpaired'; Truth = @{ Unpaired = $true } }
    $covers + @{ Name = 'intervals that cover the true ratio'; Truth = @{ Ratio = 1.3 } }
    $covers + @{ Name = 'intervals that cover the true ratio, unpaired'; Truth = @{ Ratio = 1.3; Unpaired = $true } }
    $finds + @{ Name = 'a true 2x called Faster'; Truth = @{ Ratio = 2 } }
    $finds + @{ Name = 'a true 2x called Faster, where the other 11 workloads have none'; Truth = @{ Ratio = 2; Changed = 1 } }
    @{ Name = 'no difference called Same, with 1% noise'; Truth = @{ Noise = 0.01 }; Tally = 'Same'; Least = 90; Most = 100 }
}

# Studies of two policies, 12 workloads and 5 rounds, in the planner's order. Each is a drive of its own.
function New-SimulatedStudy {
    param(
        [int] $First, [int] $Studies, [Random] $Random, [double] $Ratio = 1,
        # How many of the workloads have that ratio.
        [int] $Changed = 12,
        # The standard deviation of each figure, as a share of it.
        [double] $Noise = 0.1,
        # The share of its speed that the drive has lost by the last row.
        [double] $Drift = 0,
        # The share of rows that run at half speed.
        [double] $Stalls = 0,
        # Gives each policy a run of its own.
        [switch] $Unpaired
    )

    $rounds, $workloads = 5, 12
    $total = $rounds * 2 * $workloads
    $module = Get-Module SsdBench
    & $module { Import-Library MathNet.Numerics }
    $errors = [double[]]::new($total)
    foreach ($study in $First..($First + $Studies - 1)) {
        [MathNet.Numerics.Distributions.Normal]::Samples($Random, $errors, 0, $Noise)
        $order = & $module { foreach ($round in 1..$args[0]) { Get-ScenarioOrder -Count 2 -Round $round -Seed $args[1] } } $rounds $study
        $position = 0
        foreach ($side in $order) {
            $template = [SsdBench.Measurement] @{
                DriveId = "$study"; RunId = $Unpaired ? "$study-$side" : "$study"
                RemovalPolicy = ('QuickRemoval', 'BetterPerformance')[$side]
                Round = 1 + [Math]::Floor($position / (2 * $workloads))
            }
            foreach ($workload in 1..$workloads) {
                $row = $template.Copy()
                $row.Workload = "w$workload"
                $speed = $side -and $workload -le $Changed ? 400 * $Ratio : 400
                $row.MBps = $speed * (1 + $errors[$position]) * (1 - $Drift * $position / ($total - 1))
                if ($Stalls -and $Random.NextDouble() -lt $Stalls) { $row.MBps /= 2 }
                $row.Sequence = ++$position
                $row
            }
        }
    }
}

# The percentage that a case counts.
function Measure-CalibrationCase([hashtable] $Case, [int] $Studies, [int] $Seed = 1) {
    $random = [Random]::new($Seed)
    $truth = $Case.Truth
    $ratio = $truth['Ratio'] ?? 1
    $hits, $all = 0, 0
    for ($first = 0; $first -lt $Studies; $first += 250) {
        $count = [Math]::Min(250, $Studies - $first)
        $rows = New-SimulatedStudy -First $first -Studies $count -Random $random @truth
        $results = Compare-SsdResult -By RemovalPolicy -InputObject $rows
        if ($results.Count -ne 12 * $count) { throw "Expected $(12 * $count) comparisons, but got $($results.Count)." }
        if ($truth['Changed']) { $results = @($results | Where-Object Workload -In (1..$truth.Changed).ForEach{ "w$_" }) }
        $all += $Case.Tally -eq 'False' ? $count : $results.Count
        $hits += switch ($Case.Tally) {
            False { @($results | Where-Object Verdict -In Faster, Slower | Group-Object DriveId).Count }
            Covered { $results.Where{ $_.RatioLow -le $ratio -and $ratio -le $_.RatioHigh }.Count }
            default { @($results | Where-Object Verdict -EQ $Case.Tally).Count }
        }
    }
    100 * $hits / $all
}
