param([switch] $Quick)

if (-not $Quick) { Install-SystemPackage tmux }
