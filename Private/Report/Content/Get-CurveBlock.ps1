function Get-CurveBlock {
    [OutputType([SsdBench.Reports.Block])]
    param(
        [Parameter(Mandatory)][SsdBench.Reports.Grid] $Grid,
        [AllowEmptyCollection()][object[]] $Run,
        [Parameter(Mandatory)][SsdBench.Reports.Sweeps] $Sweep
    )

    $most = 12
    $groups = [SsdBench.Reports.Curves]::Choose($Grid, (Get-SeriesIndex -Run $Run))
    $problems = [Collections.Generic.List[string]]::new()
    $charts = for ($at = 0; $at -lt [Math]::Min($groups.Count, $most); $at++) {
        foreach ($curve in $groups[$at]) {
            try { $curve.Samples = @(Read-RunSeries -Measurement $curve.Row) }
            catch { $problems.Add("The curve of $($curve.Row.Workload) ($($curve.Name)) cannot be read: $(Get-ErrorText $_)") }
        }
        [SsdBench.Reports.Curves]::Of($groups[$at])
    }
    if ($groups.Count -gt $most) { $problems.Add("The first $most of $($groups.Count) sets of curves are drawn. Export fewer rows to see the others.") }

    New-ReportTopic 'Long workloads' -Content @($charts; New-ReportText Small $problems) -Explanation ('How the drive behaves as the work goes ' +
        'on. Pale lines are single samples. A long series is thinned for drawing, and keeps the lowest and highest sample of every stretch.')
    New-ReportTopic 'Sweeps' -Content $Sweep.Charts -Explanation ('How speed changes with one thing: the number of requests that wait at once ' +
        '(queue depth), the threads that send them, their size, or the share of writes. Higher is faster.')
    if ($Sweep.IsCut) { New-ReportText Small 'There are more sweeps or scenarios than are drawn. Export fewer rows to see the others.' }
}

function Get-SeriesIndex {
    # For each run folder, the rows that have a series. Listing the folder once is cheaper than asking for every row.
    [OutputType([Collections.Generic.Dictionary[string, Collections.Generic.HashSet[int]]])]
    param([AllowEmptyCollection()][object[]] $Run)

    $index = [Collections.Generic.Dictionary[string, Collections.Generic.HashSet[int]]]::new()
    foreach ($one in $Run) {
        $folder = [IO.Path]::GetDirectoryName((Get-SeriesPath -Path $one.Path -Sequence 0))
        if (-not [IO.Directory]::Exists($folder)) { continue }
        $index[$one.Path] = [Collections.Generic.HashSet[int]]::new()
        foreach ($file in [IO.Directory]::GetFiles($folder, '*', [IO.EnumerationOptions]::new())) {
            $sequence = [IO.Path]::GetFileNameWithoutExtension($file) -as [int]
            if ($null -ne $sequence) { $null = $index[$one.Path].Add($sequence) }
        }
    }
    $index
}
