function New-Report {
    # What both formats show. Each Get-*Block gives the paragraphs, tables and charts of a section; one with none is left out.
    [OutputType([SsdBench.Reports.Document])]
    param([Parameter(Mandatory)][AllowEmptyCollection()][SsdBench.Measurement[]] $Measurement)

    if (-not $Measurement.Count) {
        throw (New-ErrorRecord -Id NoMeasurement -Category InvalidArgument -Message 'There are no measurements to report.' `
                -Remedy 'Pipe some in, as from Import-SsdResult ./study.')
    }
    $grid = [SsdBench.Reports.Grid]::new($Measurement)
    $sections = [ordered] @{
        Matrix       = Get-MatrixBlock -Grid $grid
        Measurements = [SsdBench.Reports.Table]::OfMeasurements($Measurement)
    }

    $report = [SsdBench.Reports.Document]::new('Storage report', '')
    if ([SsdBench.Reports.Overview]::VirtualDrives($grid)) { $report.Warning = 'Virtual drive: these figures describe no real drive.' }
    foreach ($name in $sections.Keys) {
        if ($sections[$name]) { $report.Sections.Add([SsdBench.Reports.Section]::new($name, [SsdBench.Reports.Block[]] $sections[$name])) }
    }
    $report
}

function New-ReportText {
    [OutputType([SsdBench.Reports.Paragraph])]
    param(
        [Parameter(Mandatory)][SsdBench.Reports.TextStyle] $Style,
        [AllowNull()][AllowEmptyCollection()][AllowEmptyString()][string[]] $Text
    )

    foreach ($item in $Text) {
        if ($item) { [SsdBench.Reports.Paragraph]::new($Style, $item) }
    }
}
