param([switch] $Quick)

if (-not $Quick) { Install-CondaPackage -Name actionlint -Version 1.7.12 }
