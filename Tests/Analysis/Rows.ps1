# Builds measurements for the tests of this area.

# One row a round, from a list of speeds. Other properties come from -With.
function New-Series([object[]] $MBps, [hashtable] $With = @{}, [object[]] $Durable) {
    for ($i = 0; $i -lt $MBps.Count; $i++) {
        $row = [SsdBench.Measurement] @{
            RunId = 'run'; DriveName = 'T5'; DriveId = '3f9a12c4'; Link = 'UsbGen2'; FileSystem = 'NTFS'; RemovalPolicy = 'QuickRemoval'
            WriteCache = 'Off'; BufferFlush = 'On'; Fill = 'Empty'; Workload = 'file-write-1'; Round = $i + 1; MBps = $MBps[$i]
        }
        if ($Durable) { $row.DurableMBps = $Durable[$i] }
        foreach ($name in $With.Keys) { $row.$name = $With[$name] }
        $row
    }
}

function New-CachedSeries([object[]] $MBps, [hashtable] $With = @{}, [object[]] $Durable) {
    $all = @{ RemovalPolicy = 'BetterPerformance'; WriteCache = 'On' }
    foreach ($name in $With.Keys) { $all[$name] = $With[$name] }
    New-Series $MBps $all $Durable
}

# Five speeds with 1% of noise and exactly this geometric mean. Each -Turn has the noise in another order.
function Get-Steady([double] $MBps, [int] $Turn = 0) {
    $noise = 0, 0.01, -0.01, -0.005, 0.005
    0..4 | ForEach-Object { $MBps * [Math]::Exp($noise[($_ + $Turn) % 5]) }
}

# Both policies in one workload: Quick removal at 200 MB/s on both clocks, and Better performance as given.
function New-PolicyStudy([double] $Apparent, [double] $Durable, [hashtable] $With = @{}, [double] $Quick = 200) {
    New-Series (Get-Steady $Quick) ($With + @{ Bytes = 4e9; BytesAtRisk = 0; FlushSeconds = 0 }) (Get-Steady $Quick)
    $risk = @{ Bytes = 4e9; BytesAtRisk = 1.5e9; FlushSeconds = 4000 / $Durable - 4000 / $Apparent }
    New-CachedSeries (Get-Steady $Apparent 1) ($With + $risk) (Get-Steady $Durable 1)
}

function Compare-Policy { $args | ForEach-Object { $_ } | Compare-SsdResult -By RemovalPolicy -WarningAction Ignore }
