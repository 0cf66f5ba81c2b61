# For the slow tests: Microsoft's headers, and a compiler that reads them.
param([switch] $Quick)

if ($Quick) { return }
Install-SystemPackage clang
$null = Install-TestPackage @{
    Id = 'Microsoft.Windows.SDK.CPP'; Version = '10.0.26100.9457'; Entry = 'c/Include/10.0.26100.0/'
    Sha256 = '1c8b332abba402808880ddba4d70e663f834ded44cf4771a2c191e9485e7cdcd'
}
