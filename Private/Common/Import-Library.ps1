function Import-Library {
    # Loads one of the libraries in native/libraries.psd1, on first use.
    [OutputType([void])]
    param([Parameter(Mandatory)][ValidateSet('OxyPlot', 'MathNet.Numerics')][string] $Name)

    foreach ($assembly in [AppDomain]::CurrentDomain.GetAssemblies()) {
        if ($assembly.FullName.StartsWith("$Name,")) { return }
    }
    $path = [IO.Path]::Combine($script:ModuleRoot, 'native', 'lib', "$Name.dll")
    if (-not [IO.File]::Exists($path)) {
        throw (New-ErrorRecord -Id LibraryMissing -Category NotInstalled -Target $path `
                -Message "The library $Name is missing from '$([IO.Path]::GetDirectoryName($path))'." -Remedy 'Run Install-SsdDependency.')
    }
    $null = Invoke-AssemblyLoad { [Reflection.Assembly]::LoadFrom($path) }
}
