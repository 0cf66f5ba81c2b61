function ConvertTo-SvgChart {
    # The plot of a chart, without its title and legend. It is narrow, so that its text can still be read on a phone.
    [OutputType([string])]
    param([Parameter(Mandatory)][SsdBench.Reports.Chart] $Chart)

    $frame = [SsdBench.Reports.SvgFrame]::new($Chart)
    $model = [OxyPlot.PlotModel] @{
        Culture                 = [cultureinfo]::InvariantCulture
        DefaultFont             = 'Arial'
        DefaultFontSize         = [SsdBench.Reports.SvgFrame]::FontPixels
        TextColor               = [OxyPlot.OxyColor]::Parse('#1F2933')
        Padding                 = [OxyPlot.OxyThickness]::new(0)
        PlotMargins             = [OxyPlot.OxyThickness]::new($frame.Left, [SsdBench.Reports.SvgFrame]::Top, 22, [SsdBench.Reports.SvgFrame]::Bottom)
        PlotAreaBorderThickness = [OxyPlot.OxyThickness]::new(0)
    }
    $values = New-SvgAxis -Scale $frame.Scale -Title $Chart.ValueTitle -Position ($Chart.IsHorizontal ? 'Bottom' : 'Left')
    if ($Chart.Kind -eq 'Ratios') { $values.StringFormat, $values.ExtraGridlines = "#,##0.#####`u{D7}", 1 }
    $model.Axes.Add($values)
    $model.Axes.Add((New-SvgCategoryAxis -Chart $Chart))

    if ($Chart.IsHorizontal) { Add-SvgBar -Model $model -Frame $frame } else { Add-SvgLine -Model $model -Chart $Chart }
    $svg = [OxyPlot.SvgExporter]::ExportToString($model, [SsdBench.Reports.SvgFrame]::Width, $frame.Height, $false, $null, $true)

    # OxyPlot draws an error as text in place of the chart.
    if ($failure = $model.GetLastPlotException()) { throw $failure }
    $frame.Inline($svg)
}

function New-SvgAxis {
    [OutputType('OxyPlot.Axes.Axis')]
    param(
        [Parameter(Mandatory)][SsdBench.Reports.ChartScale] $Scale,
        [Parameter(Mandatory)][string] $Title,
        [Parameter(Mandatory)][string] $Position
    )

    $axis = if ($Scale.IsLogarithmic) {
        [OxyPlot.Axes.LogarithmicAxis] @{ Base = $Scale.Step }
    }
    else {
        [OxyPlot.Axes.LinearAxis] @{ MajorStep = $Scale.Step; MinorStep = $Scale.Step; StringFormat = '#,##0.#####' }
    }
    $axis.Position, $axis.Title, $axis.Minimum, $axis.Maximum = $Position, $Title, $Scale.Minimum, $Scale.Maximum
    $axis.TickStyle, $axis.MajorGridlineStyle, $axis.MajorGridlineColor = 'None', 'Solid', [OxyPlot.OxyColor]::Parse('#D9DEE3')
    $axis.IntervalLength, $axis.ExtraGridlineColor = 45, [OxyPlot.OxyColors]::Gray
    $axis.AxisTitleDistance = $Position -eq 'Left' ? 24 : 12
    $axis
}

function New-SvgCategoryAxis {
    [OutputType('OxyPlot.Axes.Axis')]
    param([Parameter(Mandatory)][SsdBench.Reports.Chart] $Chart)

    if ($Chart.Kind -eq 'Curves') {
        return New-SvgAxis -Scale ([SsdBench.Reports.ChartScale]::OfX($Chart)) -Title $Chart.CategoryTitle -Position Bottom
    }
    $range = @{ Minimum = -0.5; Maximum = $Chart.Categories.Count - 0.5 }
    if ($Chart.IsHorizontal) {
        return [OxyPlot.Axes.LinearAxis] ($range + @{ Position = 'Left'; StartPosition = 1; EndPosition = 0; IsAxisVisible = $false })
    }
    $axis = [OxyPlot.Axes.CategoryAxis] ($range + @{ TickStyle = 'None'; Title = $Chart.CategoryTitle; AxisTitleDistance = 12 })
    $axis.Labels.AddRange($Chart.Categories)
    if ($Chart.Categories.Count -gt 7) { $axis.FontSize, $axis.TitleFontSize = 10, [SsdBench.Reports.SvgFrame]::FontPixels }
    $axis
}

function Add-SvgBar {
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][object] $Model,
        [Parameter(Mandatory)][SsdBench.Reports.SvgFrame] $Frame
    )

    $bars = [OxyPlot.Series.RectangleBarSeries] @{ StrokeThickness = 0; LabelFormatString = $null }
    $whiskers = [OxyPlot.Series.LineSeries] @{ Color = [OxyPlot.OxyColors]::Black; StrokeThickness = 1.2; DataFieldX = 'X'; DataFieldY = 'Y' }
    $whiskers.ItemsSource = $Frame.Whiskers()
    foreach ($bar in $Frame.Bars()) {
        $item = [OxyPlot.Series.RectangleBarItem]::new($bar.From, $bar.Middle - $bar.Half, $bar.To, $bar.Middle + $bar.Half)
        $item.Color = [OxyPlot.OxyColor]::Parse("#$($bar.Colour)")
        $bars.Items.Add($item)
        if (-not $bar.Label) { continue }
        $Model.Annotations.Add([OxyPlot.Annotations.TextAnnotation] @{
                Text = $bar.Label; TextPosition = [OxyPlot.DataPoint]::new($bar.To, $bar.Middle); Offset = [OxyPlot.ScreenVector]::new(4, 0)
                TextHorizontalAlignment = 'Left'; TextVerticalAlignment = 'Middle'; StrokeThickness = 0; ClipByXAxis = $false
                Padding = [OxyPlot.OxyThickness]::new(0)
            })
    }
    $Model.Series.Add($bars)
    $Model.Series.Add($whiskers)
}

function Add-SvgLine {
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][object] $Model,
        [Parameter(Mandatory)][SsdBench.Reports.Chart] $Chart
    )

    foreach ($series in $Chart.Series) {
        $colour = [OxyPlot.OxyColor]::Parse("#$($series.Colour)")
        if ($series.IsFaint) { $colour = [OxyPlot.OxyColor]::FromAColor(255 * [SsdBench.Reports.Palette]::Faint, $colour) }
        $marker = $series.HasMarkers ? ('Circle', 'Square', 'Triangle', 'Diamond')[$Model.Series.Count % 4] : 'None'
        $Model.Series.Add([OxyPlot.Series.LineSeries] @{
                ItemsSource = $series.Points; DataFieldX = 'X'; DataFieldY = 'Y'; Color = $colour; StrokeThickness = $series.IsFaint ? 0.7 : 2
                MarkerType = $marker; MarkerFill = $colour; MarkerSize = 3.5; MinimumSegmentLength = 0; LineJoin = 'Round'
            })
    }
}
