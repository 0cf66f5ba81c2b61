function Write-RunReport {
    # Writes or replaces the reports in a run's folder, and returns their paths. A run with no row yet has none.
    [OutputType([string])]
    param(
        [Parameter(Mandatory)][string] $Path,
        [Parameter(Mandatory)][AllowNull()][AllowEmptyCollection()][SsdBench.Measurement[]] $Measurement,
        [string[]] $Mask
    )

    if (-not $Measurement) { return }
    $report = New-Report -Measurement $Measurement -Mask $Mask
    Write-Workbook -Report $report -Path ([IO.Path]::Combine($Path, 'report.xlsx')) -Force
    Write-Page -Report $report -Path ([IO.Path]::Combine($Path, 'report.html')) -Force
}
