function Get-ReportCaveat {
    [OutputType([string])]
    param(
        [Parameter(Mandatory)][SsdBench.Reports.Grid] $Grid,
        [Parameter(Mandatory)][SsdBench.Analyst] $Analyst,
        [Parameter(Mandatory)][SsdBench.Reports.FleetRollup] $Fleet
    )

    if ($Fleet.IsFleet) { "$($Fleet.Headline) Fleet sums them up." }
    $Analyst.Caveats()
    if ($burst = [SsdBench.Reports.Overview]::Burst($Grid)) { $burst }
    if ($Grid.Setups.IsBare -contains $true) { [SsdBench.Reports.Wording]::BareDevice }
    if ($Grid.HasSyntheticTrace) { 'Synthetic traces are generated, not recorded from real programs.' }
}
