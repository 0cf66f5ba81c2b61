function Measure-WorkloadCost {
    # An estimate for one row, on a drive of this speed: Seconds and WriteBytes; SpaceBytes while it runs; and the fixture that it
    # shares with every workload of the same FixtureKey, which takes FixtureSpaceBytes and costs FixtureBytes to write.
    [OutputType([hashtable])]
    param(
        [Parameter(Mandatory)][SsdBench.Workload] $Workload,
        [Parameter(Mandatory)][double] $MBps,
        [long] $ClusterBytes = 4KB
    )

    $cost = @{ Seconds = 0.0; WriteBytes = 0L; SpaceBytes = 0L; FixtureKey = $null; FixtureBytes = 0L; FixtureSpaceBytes = 0L }
    $speed, $size, $shape = ($MBps * 1e6), $Workload.SizeBytes, $Workload.Shape
    if ($shape) {
        # An SSD takes about a tenth of a millisecond for a request.
        $speed = [Math]::Min($speed, 1e4 * $shape.BlockBytes * $shape.QueueDepth * $shape.Threads)
        $seconds = $Workload.DurationSeconds + $Workload.WarmupSeconds
        $cost.Seconds, $cost.WriteBytes = ($seconds + 0.5), [long] ($speed * $seconds * $shape.WritePercent / 100)
        $cost.FixtureKey, $cost.FixtureBytes, $cost.FixtureSpaceBytes = 'block', $size, $size
        return $cost
    }

    # A file or a flush takes about a millisecond.
    $calls = $Workload.FlushEachWrite ? $size / $Workload.BlockBytes : $Workload.Files
    $pass = $size / $speed + $calls * 0.001
    $space = $Workload.Files * [long] [Math]::Ceiling($size / $Workload.Files / $ClusterBytes) * $ClusterBytes + $Workload.Files * 1KB
    $cost.Seconds = [Math]::Min($pass, [double] $Workload.DurationSeconds)
    if ($Workload.Operation -notin 'Write', 'CopyIn') {
        $cost.FixtureKey, $cost.FixtureBytes, $cost.FixtureSpaceBytes = "$size $($Workload.Files) $($Workload.Streams)", $size, $space
    }
    if ($Workload.Operation -ne 'Read') {
        $passes = $Workload.Operation -eq 'MixedRandom' ? 2 : 1
        $cost.Seconds += $passes * $size / $speed
        $cost.WriteBytes, $cost.SpaceBytes = ($passes * $size), $space
    }
    $cost
}

function Measure-WorkloadSpace {
    # The room that these workloads need on a volume.
    [OutputType([long])]
    param(
        [Parameter(Mandatory)][SsdBench.Workload[]] $Workload,
        [long] $ClusterBytes = 4KB
    )

    $fixtures, $passing = @{}, 0L
    foreach ($item in $Workload) {
        $cost = Measure-WorkloadCost -Workload $item -MBps 1 -ClusterBytes $ClusterBytes
        $passing = [Math]::Max($passing, [long] $cost.SpaceBytes)
        if ($cost.FixtureKey -and $cost.FixtureSpaceBytes -gt $fixtures[$cost.FixtureKey]) { $fixtures[$cost.FixtureKey] = $cost.FixtureSpaceBytes }
    }
    foreach ($bytes in $fixtures.Values) { $passing += $bytes }
    $passing
}

function Get-AssumedSpeed {
    # MB/s for estimates: most of what the link can carry, and a SATA SSD's speed where the link is not known.
    [OutputType([double])]
    param([string] $Link)

    $bound = [SsdBench.Links]::HardBoundMBps($Link)
    $bound ? [Math]::Min(0.8 * $bound, 3000.0) : 400.0
}

function Get-BallastSize {
    # How much must be written to bring a volume to a value of the Fill axis. Negative if it is fuller than that already.
    [OutputType([long])]
    param(
        [Parameter(Mandatory)][AllowEmptyString()][string] $Fill,
        [Parameter(Mandatory)][long] $SizeBytes,
        [Parameter(Mandatory)][long] $FreeBytes
    )

    if ($Fill -like 'Full*') { $FreeBytes - [long] ($SizeBytes * (100 - $Fill.Substring(4)) / 100) }
    elseif ($Fill -like 'Free*') { $FreeBytes - [long] $Fill.Substring(4) }
    else { 0L }
}
