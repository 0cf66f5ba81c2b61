function Write-Workbook {
    # Returns the path that the workbook was saved under.
    [OutputType([string])]
    param(
        [Parameter(Mandatory)][SsdBench.Reports.Report] $Report,
        [Parameter(Mandatory)][string] $Path,
        [string] $Renderer = 'Auto',
        [switch] $Force
    )

    $package = (Get-PackageType -Renderer $Renderer)::new()
    try {
        $package.DoAdjustDrawings = $false
        # It is compressed again when the measurements go in.
        $package.Compression = 'BestSpeed'
        $book = $package.Workbook
        $book.Properties.Title = [SsdBench.Reports.TextFit]::ForMarkup($Report.Title)
        $book.Properties.Author = 'SsdBench'
        $book.Styles.Fonts[0].Name = 'Arial'
        $book.Styles.Fonts[0].Size = 10

        $draft = @{ Workbook = $book; Report = $Report; ChartData = [SsdBench.Reports.Excel.ChartData]::new(); StyleId = @{} }
        foreach ($section in $Report.Sections) {
            $first = $section.Blocks[0]
            if ($first -is [SsdBench.Reports.Table] -and $first.IsData) {
                Assert-SheetRoom -Count $first.Rows.Count
                $data = [SsdBench.Reports.Excel.DataSheet]::new($first)
                $sheetNumber = Add-DataSheet -Draft $draft -Name $section.Name -Data $data
            }
            else { Add-SectionSheet -Draft $draft -Section $section }
        }
        if ($draft.ChartData.Plan.Rows.Count) {
            (Add-PlannedSheet -Draft $draft -Name ([SsdBench.Reports.Excel.ChartData]::SheetName) -Plan $draft.ChartData.Plan).Hidden = 'Hidden'
        }
        $package.Save()
        Save-ReportFile -Path $Path -Force:$Force -Write { $data.Fill($package.Stream, $sheetNumber, $args[0]) }
    }
    finally {
        $package.Dispose()
    }
}

function Add-SectionSheet {
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][hashtable] $Draft,
        [Parameter(Mandatory)][SsdBench.Reports.Section] $Section
    )

    $plan = [SsdBench.Reports.Excel.SheetLayout]::Of($Draft.Report, $Section)
    $sheet = Add-PlannedSheet -Draft $Draft -Name $Section.Name -Plan $plan
    $sheet.View.ShowGridLines = $false
    foreach ($place in $plan.Charts) { Add-SheetChart -Sheet $sheet -Place $place -Xml $Draft.ChartData.Add($place.Chart) }
    if ($plan.IsPortrait) { $sheet.PrinterSettings.Orientation, $sheet.PrinterSettings.FitToHeight = 'Portrait', 1 }
}

function Add-DataSheet {
    # Everything but the rows, which Data.Fill adds to the saved workbook. Returns the sheet's number.
    [OutputType([int])]
    param(
        [Parameter(Mandatory)][hashtable] $Draft,
        [Parameter(Mandatory)][string] $Name,
        [Parameter(Mandatory)][SsdBench.Reports.Excel.DataSheet] $Data
    )

    $sheet = Add-PlannedSheet -Draft $Draft -Name $Name -Plan $Data.Plan()
    $range = $sheet.Cells[$Data.Address]
    $sheet.Tables.Add($range, $Name).TableStyle = 'Light1'
    $sheet.View.FreezePanes(2, 1)

    # Shrunk to one page's width, this many columns could not be read.
    $sheet.PrinterSettings.FitToPage = $false
    $sheet.PrinterSettings.Scale = 60
    $sheet.PrinterSettings.RepeatRows = $sheet.Cells['1:1']
    Add-PivotSheet -Draft $Draft -Source $range
    $sheet.Index
}

function Add-PivotSheet {
    # A pivot table holds no figures until a spreadsheet program has refreshed it, so no other sheet rests on this one.
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][hashtable] $Draft,
        [Parameter(Mandatory)][object] $Source
    )

    $plan = [SsdBench.Reports.Excel.SheetLayout]::OverPivot($Draft.Report)
    $sheet = Add-PlannedSheet -Draft $Draft -Name Pivot -Plan $plan
    $sheet.View.ShowGridLines = $false
    $pivot = $sheet.PivotTables.Add($sheet.Cells["A$($plan.Rows.Count + 2)"], $Source, 'Speeds')
    $pivot.RowGrandTotals = $pivot.ColumnGrandTotals = $pivot.UseAutoFormatting = $false
    $pivot.Compact = $pivot.CompactData = $pivot.Outline = $pivot.OutlineData = $pivot.DataOnRows = $false
    foreach ($name in @('Status', 'Workload') + $Draft.Report.Factors) {
        $field = $pivot.RowFields.Add($pivot.Fields[$name])
        $field.Compact = $field.Outline = $false
        $field.SubTotalFunctions = 'None'
        Add-PivotItem -Pivot $pivot -Index $field.Index
    }
    $speed = $pivot.DataFields.Add($pivot.Fields['MBps'])
    $speed.Function = 'Average'
    $speed.Name = 'Mean MB/s'
    $speed.Format = '#,##0.00'
}

function Add-PivotItem {
    # EPPlus leaves a field that has no subtotals without items, which crashed Excel 1812. As Microsoft advised, it gets one blank
    # item, in the table and in its cache. The refresh on opening puts the real ones there.
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][object] $Pivot,
        [Parameter(Mandatory)][int] $Index
    )

    $Pivot.PivotTableXml.GetElementsByTagName('pivotField')[$Index].InnerXml = '<items count="1"><item x="0"/></items>'
    $Pivot.CacheDefinition.CacheDefinitionXml.GetElementsByTagName('cacheField')[$Index].InnerXml =
    '<sharedItems containsBlank="1" count="1"><m/></sharedItems>'
}
