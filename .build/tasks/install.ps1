# Installs the module from this clone, as the packages have it, where Import-Module SsdBench finds it.
[CmdletBinding()]
param(
    # AllUsers needs an administrator, and is what sudo and scheduled tasks see.
    [ValidateSet('CurrentUser', 'AllUsers')][string] $Scope = 'CurrentUser',
    # A folder of modules, in place of the scope's.
    [string] $Destination
)

$modules = if ($Destination) { Resolve-FullPath $Destination }
elseif (-not $IsWindows) { [Management.Automation.Platform]::SelectProductNameForDirectory($Scope -eq 'AllUsers' ? 'SHARED_MODULES' : 'USER_MODULES') }
else { Join-Path ([Environment]::GetFolderPath(($Scope -eq 'AllUsers' ? 'ProgramFiles' : 'MyDocuments'), 'DoNotVerify')) 'PowerShell' 'Modules' }

$target = Join-Path $modules 'SsdBench' (Get-ModuleVersion)
Assert-WritableFolder -Path (Split-Path $target) -Id ModulesNotWritable -Remedy 'Run this as an administrator, or choose another -Scope.'
if ((Test-Path -LiteralPath $target) -and -not (Test-Path -LiteralPath "$target/SsdBench.Functions.ps1")) {
    throw "'$target' exists and is no installed package, so it is not replaced. Move it away."
}

# The new copy is complete before the old one is touched.
$fresh, $old = 'new', 'old' | ForEach-Object { "$target.$_-$([IO.Path]::GetRandomFileName())" }
try {
    Build-ModuleFolder -Path $fresh
    try { if (Test-Path -LiteralPath $target) { Invoke-FileRetry { [IO.Directory]::Move($target, $old) } } }
    catch { throw "'$target' cannot be replaced: $(Get-ErrorText $_) Close each PowerShell that has SsdBench loaded." }
    Invoke-FileRetry { [IO.Directory]::Move($fresh, $target) }
    Remove-Item -LiteralPath $old -Recurse -Force -ErrorAction Ignore
}
finally {
    Remove-Folder -Path $fresh
}
Write-Host "Installed in $target. In a new PowerShell: Import-Module $($Destination ? "'$(Split-Path $target)'" : 'SsdBench')"
