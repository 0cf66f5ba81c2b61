# The .NET analyzers on native/, with warnings as errors, and PSScriptAnalyzer and ShellCheck on all scripts.
[CmdletBinding()]
param()

$failed = [Collections.Generic.List[string]]::new()

dotnet build (Join-Path $script:ModuleRoot 'native' 'SsdBench.csproj') --nologo --verbosity quiet --disable-build-servers
if ($LASTEXITCODE) { $failed.Add('.NET analyzers') }

Install-GalleryModule PSScriptAnalyzer
if (Get-Module PSScriptAnalyzer -ListAvailable) {
    $settings = Join-Path $script:ModuleRoot '.build' 'PSScriptAnalyzerSettings.psd1'
    $findings = git -C $script:ModuleRoot ls-files '*.ps1' '*.psm1' '*.psd1' |
        ForEach-Object { Invoke-ScriptAnalyzer -Path (Join-Path $script:ModuleRoot $_) -Settings $settings }
    if ($findings) { $findings | Format-Table ScriptName, Line, RuleName, Message -Wrap | Out-Host; $failed.Add('PSScriptAnalyzer') }
}
else {
    Write-Warning 'SKIPPED PSScriptAnalyzer: it is not installed. The syntax-tree tests in Tests/Style still run.'
}

Install-SystemPackage shellcheck
if (Find-Tool shellcheck) {
    shellcheck @(git -C $script:ModuleRoot ls-files '*.sh' '.ci/run' | ForEach-Object { Join-Path $script:ModuleRoot $_ })
    if ($LASTEXITCODE) { $failed.Add('ShellCheck') }
}
else {
    Write-Warning 'SKIPPED ShellCheck: it is not installed.'
}

Write-Host ($failed.Count ? "Lint failed: $($failed -join ', ')" : 'Lint is clean')
exit [int] ($failed.Count -gt 0)
