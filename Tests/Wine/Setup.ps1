param([switch] $Quick)

if ($Quick -or -not $IsLinux -or [Runtime.InteropServices.RuntimeInformation]::OSArchitecture -ne 'X64') { return }
try { Install-SystemPackage wine, wine64, bsdutils }
catch { Write-Warning "Wine could not be installed, and its tests will be skipped. $_" }
Install-CondaPackage -Name powershell -Version 7.5.4 -Platform win-64
