function Add-PlannedSheet {
    # Cells are loaded in bulk and as they are typed: no text becomes a number, a formula or a link.
    [OutputType('OfficeOpenXml.ExcelWorksheet')]
    param(
        [Parameter(Mandatory)][object] $Workbook,
        [Parameter(Mandatory)][string] $Name,
        [Parameter(Mandatory)][SsdBench.Reports.SheetPlan] $Plan
    )

    if ($Plan.Rows.Count -gt [SsdBench.Reports.SheetPlan]::MaxRows) { throw (New-RowLimitError -Count ($Plan.Rows.Count - 1)) }
    $sheet = $Workbook.Worksheets.Add($Name)
    $sheet.DefaultRowHeight = 15

    # A column's unit is the 7 pixels of a digit, and a row's is the point.
    for ($at = 0; $at -lt $Plan.Widths.Count; $at++) { $sheet.Column($at + 1).Width = [Math]::Round($Plan.Widths[$at] / 7, 1) }
    foreach ($column in $Plan.HiddenColumns) { $sheet.Column($column).Hidden = $true }
    foreach ($height in $Plan.Heights.GetEnumerator()) { $sheet.Row($height.Key).Height = [Math]::Round($height.Value) * 0.75 }
    foreach ($row in $Plan.Breaks) { $sheet.Row($row).PageBreak = $true }
    $null = $sheet.Cells['A1'].LoadFromArrays($Plan.Rows)
    foreach ($look in $Plan.Looks.GetEnumerator()) { Set-SheetLook -Style $sheet.Cells[$look.Value -join ','].Style -Look $look.Key }
    foreach ($address in $Plan.Merges) { $sheet.Cells[$address].Merge = $true }
    foreach ($scale in $Plan.Scales) { Add-SheetScale -Sheet $sheet -Scale $scale }

    $print = $sheet.PrinterSettings
    $print.Orientation = 'Landscape'
    $print.FitToPage = $true
    $print.FitToHeight = 0
    $print.LeftMargin = $print.RightMargin = $print.TopMargin = 0.5
    $print.BottomMargin = 0.7
    $sheet.HeaderFooter.OddFooter.CenteredText = '&A, page &P of &N'
    $sheet
}

function New-RowLimitError {
    [OutputType([Management.Automation.ErrorRecord])]
    param([Parameter(Mandatory)][int] $Count)

    New-ErrorRecord -Id TooManyRows -Category LimitsExceeded -Target $Count `
        -Message "$Count rows do not fit on a sheet, which holds $([SsdBench.Reports.SheetPlan]::MaxRows - 1) below its header." `
        -Remedy 'Filter the measurements with Where-Object, or export them in parts.'
}

function Get-SheetStyle {
    [OutputType([hashtable])]
    param([Parameter(Mandatory)][string] $Name)

    $header = @{ Bold = $true; Colour = 'FFFFFF'; Fill = '1F3A56'; Frame = 'FFFFFF' }
    switch ($Name) {
        'Title' { @{ Size = 18; Bold = $true; Colour = '1F3A56' } }
        'Heading' { @{ Size = 13; Bold = $true; Colour = '1F3A56'; Vertical = 'Bottom' } }
        'Lead' { @{ Size = 11; Bold = $true } }
        'Warning' { @{ Size = 11; Bold = $true; Colour = '6B3A00'; Fill = 'FFEFC9' } }
        'Small' { @{ Size = 9; Colour = '52606D' } }
        'Code' { @{ Font = 'Courier New'; Fill = 'F1F4F7' } }
        'Label' { @{ Bold = $true; Vertical = 'Bottom'; NoWrap = $true } }
        'TextHeader' { $header + @{ Align = 'Left' } }
        'NumberHeader' { $header + @{ Align = 'Right' } }
        'GroupHeader' { $header + @{ Align = 'Center' } }
        'TextCell' { @{ Rule = 'D9DEE3'; Align = 'Left' } }
        { $_ -in 'DetailCell', 'RemarkCell' } { @{ Rule = 'D9DEE3'; Align = 'Left'; Size = 9; Colour = '52606D' } }
        'NumberCell' { @{ Rule = 'D9DEE3'; Align = 'Right' } }
        'GapCell' { @{ Size = 9; Colour = '66727F' } }
        'BestCell' { @{ Bold = $true } }
        default { @{} }
    }
}

function Set-SheetLook {
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][object] $Style,
        [Parameter(Mandatory)][SsdBench.Reports.SheetLook] $Look
    )

    if ($Look.NumberFormat) { $Style.Numberformat.Format = $Look.NumberFormat }
    if ($Look.Name -eq 'Plain') { return }
    $wanted = Get-SheetStyle -Name $Look.Name
    $Style.WrapText = -not $wanted['NoWrap']
    $Style.VerticalAlignment = $wanted['Vertical'] ?? 'Center'

    # In a fixed order, so that the same rows always give the same file.
    switch ([Collections.Generic.SortedSet[string]] [string[]] @($wanted.Keys)) {
        'Font' { $Style.Font.Name = $wanted.Font }
        'Size' { $Style.Font.Size = $wanted.Size }
        'Bold' { $Style.Font.Bold = $true }
        'Colour' { $Style.Font.Color.SetColor((ConvertTo-SheetColour $wanted.Colour)) }
        'Align' { $Style.HorizontalAlignment = $wanted.Align; $Style.Indent = [int] ($wanted.Align -eq 'Left') }
        'Fill' { $Style.Fill.PatternType = 'Solid'; $Style.Fill.BackgroundColor.SetColor((ConvertTo-SheetColour $wanted.Fill)) }
        'Rule' { $Style.Border.Bottom.Style = 'Thin'; $Style.Border.Bottom.Color.SetColor((ConvertTo-SheetColour $wanted.Rule)) }
        'Frame' {
            foreach ($side in $Style.Border.Right, $Style.Border.Bottom) {
                $side.Style = 'Thin'
                $side.Color.SetColor((ConvertTo-SheetColour $wanted.Frame))
            }
        }
    }
}

function ConvertTo-SheetColour {
    [OutputType([Drawing.Color])]
    param([Parameter(Mandatory)][string] $Hex)

    [Drawing.Color]::FromArgb([Convert]::ToInt32("FF$Hex", 16))
}

function Add-SheetScale {
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][object] $Sheet,
        [Parameter(Mandatory)][SsdBench.Reports.SheetScale] $Scale
    )

    $rule = $Sheet.ConditionalFormatting.AddTwoColorScale($Sheet.Cells[$Scale.Address])
    $faded, $best = $Scale.Faded -lt $Scale.Best ? ($rule.LowValue, $rule.HighValue) : ($rule.HighValue, $rule.LowValue)
    $faded.Type = 'Num'
    $faded.Value = $Scale.Faded
    $faded.Color = [Drawing.Color]::White
    $best.Color = ConvertTo-SheetColour ([SsdBench.Reports.Palette]::Shade)
}

function Add-SheetChart {
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][object] $Sheet,
        [Parameter(Mandatory)][SsdBench.Reports.SheetChart] $Place,
        [Parameter(Mandatory)][string] $Xml
    )

    $chart = $Sheet.Drawings.AddChart("Chart $($Sheet.Drawings.Count + 1)", 'BarClustered')
    $chart.ChartXml.LoadXml($Xml)

    # Each setter of From and To measures every row above the chart, which takes seconds on a long sheet.
    $pixel = $chart::EMU_PER_PIXEL
    $corners = @{
        'xdr:from' = $Place.Left, ($Place.LeftPixels * $pixel), $Place.Top, (3 * $pixel)
        'xdr:to'   = $Place.Right, ($Place.RightPixels * $pixel), $Place.Bottom, 0
    }
    $anchor = $Sheet.Drawings.DrawingXml.DocumentElement.LastChild
    foreach ($corner in $corners.Keys) {
        $values = $corners[$corner]
        0..3 | ForEach-Object { $anchor[$corner].ChildNodes[$_].InnerText = "$($values[$_])" }
    }
}
