function ConvertTo-Measurement {
    # Any objects that have a measurement's property names, as measurements.
    [OutputType([SsdBench.Measurement[]])]
    param([Parameter(Mandatory)][AllowEmptyCollection()][object[]] $InputObject)

    foreach ($item in $InputObject) {
        if ($item -is [SsdBench.Measurement]) { $item; continue }
        $row = [SsdBench.Measurement]::new()
        foreach ($property in $item.PSObject.Properties) {
            if ("$($property.Value)" -ne '' -and $row.PSObject.Properties[$property.Name]) { $row.($property.Name) = $property.Value }
        }
        $row
    }
}
