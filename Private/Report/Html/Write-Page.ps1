function Write-Page {
    # Returns the path that the page was saved under.
    [OutputType([string])]
    param(
        [Parameter(Mandatory)][SsdBench.Reports.Report] $Report,
        [Parameter(Mandatory)][string] $Path,
        [string] $Renderer = 'Auto',
        [switch] $Force
    )

    Import-Library OxyPlot
    $html = $null
    if (Import-ReportModule -Name PSWriteHTML -Renderer $Renderer) {
        Write-Verbose 'Framing the page with PSWriteHTML.'
        try { $html = ConvertTo-RichPage -Report $Report }
        catch {
            if ($Renderer -eq 'Module') { throw }
            Write-Warning "PSWriteHTML failed, so the page has the plain frame: $(Get-ErrorText $_)"
        }
    }
    if (-not $html) {
        Write-Verbose 'Framing the page with the plain template.'
        $html = ConvertTo-PlainPage -Report $Report
    }
    $bytes = [Text.Encoding]::UTF8.GetBytes($html)
    Save-ReportFile -Path $Path -Force:$Force -Write { $args[0].Write($bytes, 0, $bytes.Length) }
}

function ConvertTo-PlainPage {
    # Needs no script, and its policy forbids the browser to run one or to fetch anything.
    [OutputType([string])]
    param([Parameter(Mandatory)][SsdBench.Reports.Report] $Report)

    $sections = foreach ($section in $Report.Sections) {
        "<section id=`"$($section.Name)`"><h2>$($section.Name)</h2>"
        foreach ($part in [SsdBench.Reports.Html.PageMarkup]::Shown($section)) { [SsdBench.Reports.Html.PageMarkup]::Of($part) }
        '</section>'
    }
    @"
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>$([SsdBench.Reports.Html.PageMarkup]::Encode($Report.Title))</title>
<style>
$(Get-PageStyle)
</style>
</head>
<body>
<main class="ssd">
$([SsdBench.Reports.Html.PageMarkup]::Header($Report))
<nav>$(foreach ($name in $Report.Sections.Name) { "<a href=`"#$name`">$name</a>" })</nav>
$($sections -join "`n")
</main>
</body>
</html>
"@
}
