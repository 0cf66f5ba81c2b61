function New-Report {
    # What both formats show. This reads the folders behind the rows; native/Results/Reports/Report.cs lists the sections.
    [OutputType([SsdBench.Reports.Report])]
    param(
        [Parameter(Mandatory)][AllowEmptyCollection()][SsdBench.Measurement[]] $Measurement,
        [string[]] $Mask
    )

    if (-not $Measurement.Count) {
        throw (New-ErrorRecord -Id NoMeasurement -Category InvalidArgument -Message 'There are no measurements to report.' `
                -Remedy 'Pipe some in, as from Import-SsdResult ./study.')
    }
    $runs, $computers = @(Read-ReportRun -Measurement $Measurement), @(Read-ReportFleet -Measurement $Measurement)
    if (-not $Mask) { return [SsdBench.Reports.Report]::new((New-Analyst -Measurement $Measurement), $runs, $computers) }

    $masker = New-ReportMask -Measurement $Measurement -Run $runs -Computer $computers -Kind $Mask
    $masker.Sources($runs, $computers)
    $report = [SsdBench.Reports.Report]::new((New-Analyst -Measurement $masker.Rows($Measurement)), $runs, $computers)
    $masker.Paths($report, $Measurement)
    $report
}
