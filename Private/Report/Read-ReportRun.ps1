function Read-ReportRun {
    # What the run folders behind the rows say about themselves. A folder that has moved or is damaged has a Problem instead.
    [OutputType([pscustomobject])]
    param(
        [Parameter(Mandatory)][SsdBench.Reports.Grid] $Grid,
        [SsdBench.Reports.Mask] $Mask
    )

    foreach ($row in [SsdBench.Reports.Overview]::Sources($Grid)) {
        $info, $problem = @{}, $null
        if (Test-RunFolder -Path $row.Source) {
            try { $info = Read-RunInfo -Path $row.Source }
            catch { $problem = Get-ErrorText $_ }
        }
        elseif ($row.RunId -and -not [IO.File]::Exists($row.Source)) { $problem = "The run is no longer in '$($row.Source)'." }
        else { continue }

        if ($Mask) { $Mask.Values($info) }
        $plan = Get-RunTable $info['Plan']
        foreach ($workload in @($plan['Workloads']).ForEach{ Get-RunTable $_ }) {
            if ($workload['Name'] -and $workload['Description']) { $Grid.Descriptions["$($workload['Name'])"] = "$($workload['Description'])" }
        }
        [pscustomobject] @{
            Path    = $row.Source
            Id      = "$($info['RunId'] ?? $row.RunId)"
            Info    = $info
            Drive   = Get-RunTable $info['Drive']
            Plan    = $plan
            Problem = $problem
        }
    }
}

function Get-RunTable {
    # A part of run.json that should be a table, or an empty one.
    [OutputType([Collections.IDictionary])]
    param([AllowNull()][object] $Value)

    $Value -is [Collections.IDictionary] ? $Value : @{}
}
