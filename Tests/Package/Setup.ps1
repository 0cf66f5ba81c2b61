param([switch] $Quick)

if ($Quick -or -not $IsLinux) { return }
Install-SystemPackage git
Install-CondaPackage -Name powershell -Version 7.5.4

Install-CondaPackage -Name dotnet-runtime -Version 8.0.15
$oldest = Join-Path (Split-Path (Split-Path $PSScriptRoot)) '.tools' 'powershell-7.4'
if (-not (Test-Path -LiteralPath "$oldest/PowerShell74.dll")) {
    $null = Invoke-DotNet -Check -Folder "$PSScriptRoot/PowerShell74" (@('publish', "-p:PublishDir=$oldest/") + (Get-ReleaseOption))
}
