function Initialize-Module {
    # Imports the module, which builds it if need be, and notes where its DLLs are.
    [OutputType([void])]
    param()

    $module = Import-Module (Join-Path $script:ModuleRoot 'SsdBench.psd1') -Global -PassThru
    $script:NativeFolder = & $module { $script:NativeFolder }
}
