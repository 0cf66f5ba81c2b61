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

    $path = (Get-Library | Where-Object Id -EQ EPPlus).Path
    if (-not [IO.File]::Exists($path)) {
        throw (New-ErrorRecord -Id LibraryMissing -Category NotInstalled -Target $path `
                -Message "The library EPPlus is missing from '$([IO.Path]::GetDirectoryName($path))'." -Remedy 'Run Install-SsdDependency.')
    }

    # In PowerShell's own load context, our EPPlus would keep ImportExcel from loading for the rest of the session.
    $context = [Runtime.Loader.AssemblyLoadContext]::All | Where-Object Name -EQ $path | Select-Object -First 1
    $context ??= [Runtime.Loader.AssemblyLoadContext]::new($path)
    Write-Verbose 'Using the EPPlus that comes with SsdBench.'
    Invoke-AssemblyLoad { $context.LoadFromAssemblyPath($path).GetType('OfficeOpenXml.ExcelPackage') }
}
