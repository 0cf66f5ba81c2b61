# For the slow tests: Microsoft's headers, and a compiler that reads them.
param([switch] $Quick)

if ($Quick) { return }
Install-SystemPackage clang
Install-TestPackage -Folder $PSScriptRoot
