function Import-ReportModule {
    # Imports ImportExcel or PSWriteHTML if the renderer calls for it, and says whether it is to be used.
    [OutputType([bool])]
    param(
        [Parameter(Mandatory)][string] $Name,
        [Parameter(Mandatory)][ValidateSet('Auto', 'Module', 'BuiltIn')][string] $Renderer
    )

    if ($Renderer -eq 'BuiltIn') { return $false }
    $problem = 'it is not installed.'
    if (Get-Module $Name) { return $true }
    if (Get-Module $Name -ListAvailable -Verbose:$false) {
        # ImportExcel warns on Linux that it cannot size columns, which the workbook does itself.
        try {
            Import-Module $Name -Global -ErrorAction Stop -Verbose:$false 3> $null 4> $null
            return $true
        }
        catch { $problem = Get-ErrorText $_ }
        if ($Renderer -eq 'Auto') { Write-Warning "$Name did not load, so the report is made without it: $problem" }
    }
    if ($Renderer -eq 'Module') {
        throw (New-ErrorRecord -Id ReportModuleMissing -Category NotInstalled -Target $Name -Message "$Name cannot be used: $problem" `
                -Remedy "Run Install-Module $Name, or leave out -Renderer.")
    }
    $false
}
