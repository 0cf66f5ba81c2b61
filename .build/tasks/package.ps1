# Leaves a zip and a nupkg of the module in out/.
[CmdletBinding()]
param([string] $OutputPath = (Join-Path $script:ModuleRoot 'out'))

$ProgressPreference = 'SilentlyContinue'
if (-not (Get-Command Compress-PSResource -ErrorAction Ignore)) {
    throw 'The nupkg needs PSResourceGet 1.1 or later. Run Install-PSResource Microsoft.PowerShell.PSResourceGet, or use a later PowerShell.'
}

Assert-WritableFolder -Path (Resolve-FullPath $OutputPath) -Id OutputNotWritable -Remedy 'Choose another -OutputPath.'
$out = [IO.Directory]::CreateDirectory((Resolve-FullPath $OutputPath)).FullName
$staging = [IO.Directory]::CreateTempSubdirectory('ssdbench-').FullName
try {
    $module = Join-Path $staging 'SsdBench'
    Build-ModuleFolder -Path $module
    if (-not (Test-Path -LiteralPath "$module/licences/GPL-3.0.txt")) {
        Write-Warning "This system has no text of the GPL 3, which must go with EPPlus. Build what you hand on to others on Debian or Ubuntu."
    }
    $version = Get-ModuleVersion
    [IO.Compression.ZipFile]::CreateFromDirectory($module, (Join-Path $staging "SsdBench-$version.zip"), 'Optimal', $true)
    Compress-PSResource -Path $module -DestinationPath $staging
    foreach ($name in "SsdBench-$version.zip", "SsdBench.$version.nupkg") {
        Invoke-FileRetry { [IO.File]::Move((Join-Path $staging $name), (Join-Path $out $name), $true) }
        Write-Host "Package: $(Join-Path $out $name)"
    }
}
finally {
    Remove-Folder -Path $staging
}
