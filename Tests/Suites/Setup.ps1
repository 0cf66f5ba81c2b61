param([switch] $Quick)

if (-not $Quick) { Install-SystemPackage 7zip }
