function Initialize-Module {
    # Restores the libraries, compiles the helper and imports the module.
    [OutputType([void])]
    param()

    Install-Library
    Import-Module (Join-Path $script:ModuleRoot 'SsdBench.psd1') -Global
}
