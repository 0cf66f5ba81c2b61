# Seeded curves whose true shape is known, and how the detectors fare on them.

# One sample of 128 MiB for each of these speeds, as a fill takes them. A sample lasts as long as its speed makes it.
function New-FillCurve([double[]] $Speed, $Seed = 1, $Noise = 0.1, [scriptblock] $Celsius) {
    $random, $seconds, $series = [Random]::new($Seed), 0.0, [Collections.Generic.List[SsdBench.Sample]]::new()
    foreach ($level in $Speed) {
        $bell = [Math]::Sqrt(-2 * [Math]::Log(1 - $random.NextDouble())) * [Math]::Cos(2 * [Math]::PI * $random.NextDouble())
        $mbps = $level * [Math]::Max(0.05, 1 + $Noise * $bell)
        $seconds += 128MB / 1e6 / $mbps
        $series.Add([SsdBench.Sample]::new($seconds, $mbps, $null, ($Celsius ? (& $Celsius $series.Count) : $null)))
    }
    , $series
}

# One sample for each of these speeds, at even intervals.
function New-TimedCurve([double[]] $Speed, $Seed = 1, $Noise = 0.1, $Interval = 1.0, [scriptblock] $Celsius) {
    $series = New-FillCurve $Speed $Seed $Noise $Celsius
    for ($i = 0; $i -lt $series.Count; $i++) {
        $series[$i] = [SsdBench.Sample]::new(($i + 1) * $Interval, $series[$i].MBps, $null, $series[$i].TemperatureC)
    }
    , $series
}

function Get-Finding($Method) {
    $row = [SsdBench.Measurement]::new()
    $arguments = @($row) + $args
    $null = [SsdBench.Sustained.CurveFindings]::$Method.Invoke($arguments)
    $row
}

# Percentages of Count curves each: caches found within 5% of their size, and flat curves with a drop.
function Measure-DropDetector($Count) {
    $right = $alarms = 0
    foreach ($seed in 1..$Count) {
        $random = [Random]::new($seed)
        $length, $fast = $random.Next(200, 600), $random.Next(400, 3000)
        $cache, $slow = $random.Next(24, $length * 0.7), ($fast * (0.1 + 0.6 * $random.NextDouble()))
        $row = Get-Finding AddFill (New-FillCurve (@($fast) * $cache + @($slow) * ($length - $cache)) $seed)
        if ([Math]::Abs($row.SlcCacheBytes / ($cache * 128MB) - 1) -le 0.05) { $right++ }
        if ((Get-Finding AddFill (New-FillCurve (@($fast) * $length) ($seed + $Count))).DropAfterBytes) { $alarms++ }
    }
    [pscustomobject] @{ Curves = $Count; RightPercent = 100 * $right / $Count; FalsePercent = 100 * $alarms / $Count }
}
