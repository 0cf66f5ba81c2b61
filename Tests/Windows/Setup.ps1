param([switch] $Quick)

if (-not $Quick) { Install-SystemPackage gcc-mingw-w64-x86-64-win32 }
