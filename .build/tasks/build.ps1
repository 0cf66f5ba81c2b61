# Makes the clone ready for Import-Module ./SsdBench.psd1.
[CmdletBinding()]
param()

Initialize-Module
Write-Host "Ready: Import-Module $(Join-Path $script:ModuleRoot 'SsdBench.psd1')"
