param([switch] $Quick)

if ($Quick -or -not $IsLinux) { return }
Install-SystemPackage git
Install-CondaPackage -Name powershell -Version 7.5.4
