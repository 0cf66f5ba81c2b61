function Get-PackageType {
    # EPPlus's ExcelPackage: ImportExcel's if that is to be used, or else our own. The writer names no other type of EPPlus.
    [OutputType([type])]
    param([Parameter(Mandatory)][string] $Renderer)

    if (Import-ReportModule -Name ImportExcel -Renderer $Renderer) {
        $type = (Get-Command ImportExcel\Close-ExcelPackage).Parameters['ExcelPackage'].ParameterType
        if ($type.Assembly.GetName().Version.Major -eq 4) {
            Write-Verbose "Using EPPlus $($type.Assembly.GetName().Version) through ImportExcel."
            return $type
        }
    }

    # In PowerShell's own load context, our EPPlus would keep ImportExcel from loading for the rest of the session.
    $path = Get-LibraryPath -Name EPPlus
    $context = [Runtime.Loader.AssemblyLoadContext]::All | Where-Object Name -EQ $path | Select-Object -First 1
    $context ??= [Runtime.Loader.AssemblyLoadContext]::new($path)
    Write-Verbose 'Using the EPPlus that comes with SsdBench.'
    Invoke-AssemblyLoad { $context.LoadFromAssemblyPath($path).GetType('OfficeOpenXml.ExcelPackage') }
}
