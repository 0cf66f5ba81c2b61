# Runs one area of tests, with journals and locks of its own, and writes its counts to a file.
param($Path, $CountPath, [switch] $Quick, [switch] $Detailed)

$root = Split-Path (Split-Path $PSScriptRoot)
$env:SSDBENCH_STATE = Join-Path ([IO.Path]::GetTempPath()) "ssdbench-state-$([IO.Path]::GetRandomFileName())"
$ProgressPreference = 'SilentlyContinue'
Import-Module (Join-Path $root '.tools' 'Pester' 'Pester.psd1')
Import-Module (Join-Path $root 'SsdBench.psd1') -ErrorAction Stop

$configuration = New-PesterConfiguration
$configuration.Run.Path = $Path
$configuration.Run.PassThru = $true
$configuration.Output.Verbosity = $Detailed ? 'Detailed' : 'None'
$configuration.Output.RenderMode = 'Plaintext'
if ($Quick) { $configuration.Filter.ExcludeTag = 'Slow' }
$result = Invoke-Pester -Configuration $configuration

if (-not $result) { exit 1 }
$broken = @($result.FailedContainers) + @($result.FailedBlocks)
foreach ($item in $broken + @($result.Failed)) {
    "FAILED $($item.PSObject.Properties['ExpandedPath'] ? $item.ExpandedPath : $item.Item)"
    foreach ($record in $item.ErrorRecord) { "  $record"; ($record.ScriptStackTrace -split "`n") -notmatch 'Pester\.ps' -replace '^', '    ' }
}
foreach ($group in $result.Skipped | Group-Object { "$($_.ErrorRecord)" -replace '^is skipped,? *' }) {
    "SKIPPED $($group.Count) x $($group.Name): $($group.Group[0].ExpandedPath)"
}
Remove-Item -LiteralPath $env:SSDBENCH_STATE -Recurse -Force -ErrorAction Ignore
@{ Passed = $result.PassedCount; Failed = $result.FailedCount + $broken.Count; Skipped = $result.SkippedCount } |
    ConvertTo-Json | Set-Content -LiteralPath $CountPath
