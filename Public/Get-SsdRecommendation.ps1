function Get-SsdRecommendation {
    <#
    .SYNOPSIS
    Recommends a cache policy and a file system for each drive and link, in plain words.

    .DESCRIPTION
    Says how much sooner a copy returns, how much sooner the drive is safe to unplug, how much data is at risk for how long,
    how sure that is, and what limits the drive.

    The advice rests on the durable clock. Better performance is recommended only where data reaches the drive sooner; a copy
    that merely returns sooner is called deferred work. Turning flushing off is never recommended. Where the rows support no
    advice, RemovalPolicy or FileSystem is null and the text says what to measure. docs/verdicts.md has the rules.

    .PARAMETER InputObject
    Measurements, or any objects with their property names, such as rows from Import-Csv.

    .PARAMETER Tolerance
    The largest gain, in percent, that is not worth a risk or a format. The default is 5.

    .EXAMPLE
    Import-SsdResult ./study | Get-SsdRecommendation

    .EXAMPLE
    Import-SsdResult ./study | Get-SsdRecommendation | Where-Object Link -EQ UsbGen2 | Set-SsdCachePolicy -WhatIf

    Shows what applying the advice for one link would change.

    .EXAMPLE
    (Import-SsdResult ./study | Get-SsdRecommendation).Bottleneck
    #>
    [CmdletBinding()]
    [OutputType([SsdBench.Recommendation])]
    param(
        [Parameter(ValueFromPipeline, Position = 0)][object[]] $InputObject,
        [ValidateRange(0.0, 1000.0)][double] $Tolerance = 5
    )

    begin { $items = [Collections.Generic.List[object]]::new() }

    process {
        if ($null -ne $InputObject) { $items.AddRange($InputObject) }
        if ($items.Count -gt [SsdBench.Input.InputLimits]::Rows) { Stop-Cmdlet $PSCmdlet (New-TooManyRowsError) }
    }

    end {
        $ErrorActionPreference = 'Stop'
        # Unlike a trap, a catch lets Select-Object -First stop the pipeline.
        try { (New-InputAnalyst -Measurement @(ConvertTo-Measurement -InputObject $items.ToArray())).Recommend($Tolerance) }
        catch { Stop-Cmdlet $PSCmdlet $_ }
    }
}
