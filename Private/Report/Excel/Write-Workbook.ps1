function Write-Workbook {
    # Returns the path that the workbook was saved under.
    [OutputType([string])]
    param(
        [Parameter(Mandatory)][SsdBench.Reports.Document] $Report,
        [Parameter(Mandatory)][string] $Path,
        [string] $Renderer = 'Auto',
        [switch] $Force
    )

    $package = (Get-PackageType -Renderer $Renderer)::new()
    try {
        $package.DoAdjustDrawings = $false
        $package.Compression = 'Level3'
        $book = $package.Workbook
        $book.Properties.Title = [SsdBench.Reports.TextFit]::ForMarkup($Report.Title)
        $book.Properties.Author = 'SsdBench'
        $book.Styles.Fonts[0].Name = 'Arial'
        $book.Styles.Fonts[0].Size = 10

        $chartData = [SsdBench.Reports.ChartData]::new()
        foreach ($section in $Report.Sections) { Add-SectionSheet -Workbook $book -Report $Report -Section $section -ChartData $chartData }
        if ($chartData.Plan.Rows.Count) {
            (Add-PlannedSheet -Workbook $book -Name ([SsdBench.Reports.ChartData]::SheetName) -Plan $chartData.Plan).Hidden = 'Hidden'
        }
        Save-ReportFile -Path $Path -Force:$Force -Write { $package.SaveAs($args[0]) }
    }
    finally {
        $package.Dispose()
    }
}

function Add-SectionSheet {
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][object] $Workbook,
        [Parameter(Mandatory)][SsdBench.Reports.Document] $Report,
        [Parameter(Mandatory)][SsdBench.Reports.Section] $Section,
        [Parameter(Mandatory)][SsdBench.Reports.ChartData] $ChartData
    )

    $first = $Section.Blocks[0]
    if ($first -is [SsdBench.Reports.Table] -and $first.IsData) {
        Add-DataSheet -Workbook $Workbook -Name $Section.Name -Table $first -Report $Report
        return
    }

    $isFront = $Section.Name -eq 'Summary'
    [SsdBench.Reports.Block[]] $blocks = @(
        New-ReportText Title ($isFront ? $Report.Title : $Section.Name)
        New-ReportText Small ($isFront ? $Report.Subtitle : $Report.Title)
        New-ReportText Warning $Report.Warning
        $Section.Blocks
    )
    $plan = [SsdBench.Reports.SheetLayout]::Of($blocks, $isFront)
    $sheet = Add-PlannedSheet -Workbook $Workbook -Name $Section.Name -Plan $plan
    $sheet.View.ShowGridLines = $false
    foreach ($place in $plan.Charts) { Add-SheetChart -Sheet $sheet -Place $place -Xml $ChartData.Add($place.Chart) }
    if ($isFront) {
        $sheet.PrinterSettings.Orientation = 'Portrait'
        $sheet.PrinterSettings.FitToHeight = 1
    }
}

function Add-DataSheet {
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][object] $Workbook,
        [Parameter(Mandatory)][string] $Name,
        [Parameter(Mandatory)][SsdBench.Reports.Table] $Table,
        [Parameter(Mandatory)][SsdBench.Reports.Document] $Report
    )

    $sheet = Add-PlannedSheet -Workbook $Workbook -Name $Name -Plan ([SsdBench.Reports.SheetPlan]::OfData($Table))
    $range = $sheet.Cells[[SsdBench.Reports.SheetPlan]::Address(1, 0, $Table.Rows.Count + 1, $Table.Columns.Count)]
    $sheet.Tables.Add($range, $Name).TableStyle = 'Light1'
    $sheet.View.FreezePanes(2, 1)

    # Shrunk to one page's width, this many columns could not be read.
    $sheet.PrinterSettings.FitToPage = $false
    $sheet.PrinterSettings.Scale = 60
    Add-PivotSheet -Workbook $Workbook -Source $range -Report $Report
}

function Add-PivotSheet {
    # An extra: a pivot table holds no figures until a spreadsheet program has refreshed it.
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][object] $Workbook,
        [Parameter(Mandatory)][object] $Source,
        [Parameter(Mandatory)][SsdBench.Reports.Document] $Report
    )

    [SsdBench.Reports.Block[]] $blocks = @(
        New-ReportText Title 'Pivot'
        New-ReportText Small ('Means of the Measurements sheet, to rearrange as you like; the other sheets show medians. ' +
            'Only rows with status Ok count. If nothing shows here, enable editing.')
        New-ReportText Warning $Report.Warning
    )
    $plan = [SsdBench.Reports.SheetLayout]::OverPivot($blocks, $Report.Factors.Count + 2)
    $sheet = Add-PlannedSheet -Workbook $Workbook -Name Pivot -Plan $plan
    $sheet.View.ShowGridLines = $false
    $pivot = $sheet.PivotTables.Add($sheet.Cells["A$($plan.Rows.Count + 2)"], $Source, 'Speeds')
    $pivot.RowGrandTotals = $pivot.ColumnGrandTotals = $pivot.UseAutoFormatting = $false
    $pivot.Compact = $pivot.CompactData = $pivot.Outline = $pivot.OutlineData = $pivot.DataOnRows = $false
    foreach ($name in @('Status', 'Workload') + $Report.Factors) {
        $field = $pivot.RowFields.Add($pivot.Fields[$name])
        $field.Compact = $field.Outline = $false
        $field.SubTotalFunctions = 'None'
    }
    $speed = $pivot.DataFields.Add($pivot.Fields['MBps'])
    $speed.Function = 'Average'
    $speed.Name = 'Mean MB/s'
    $speed.Format = '#,##0.00'
}
