# The .NET analyzers on native/, with warnings as errors, and PSScriptAnalyzer and ShellCheck on all scripts.
[CmdletBinding()]
param()

function Get-LintedFile {
    [OutputType([string])]
    param([Parameter(Mandatory)][string[]] $Pattern)

    $names = git -C $script:ModuleRoot ls-files @Pattern
    if (-not $names) { throw "git lists no $Pattern here, so nothing would be linted." }
    foreach ($name in $names) { Join-Path $script:ModuleRoot $name }
}

$verdicts = [ordered] @{ '.NET analyzers' = 'did not run'; PSScriptAnalyzer = 'did not run'; ShellCheck = 'did not run' }

$build = Invoke-DotNet 'build', '--verbosity', 'quiet', '-consoleLoggerParameters:NoSummary'
if ($build.ExitCode) { Write-Host $build.Output $build.Error }
$verdicts['.NET analyzers'] = $build.ExitCode ? 'FAILED' : 'clean'

Install-GalleryModule PSScriptAnalyzer
if (Find-InstalledModule PSScriptAnalyzer) {
    $settings = Join-Path $script:ModuleRoot '.build' 'PSScriptAnalyzerSettings.psd1'
    $findings = Get-LintedFile '*.ps1', '*.psm1', '*.psd1' | ForEach-Object { Invoke-ScriptAnalyzer -Path $_ -Settings $settings }
    $findings | Format-Table ScriptName, Line, RuleName, Message -Wrap | Out-Host
    $verdicts.PSScriptAnalyzer = $findings ? 'FAILED' : 'clean'
}

Install-SystemPackage shellcheck
if (Find-Tool shellcheck) {
    shellcheck @(Get-LintedFile '*.sh', '.ci/run')
    $verdicts.ShellCheck = $LASTEXITCODE ? 'FAILED' : 'clean'
}

foreach ($name in $verdicts.Keys) { Write-Host "${name}: $($verdicts[$name])" }
exit [int] ('FAILED' -in $verdicts.Values)
