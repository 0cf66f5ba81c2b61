# Dot-sourced by test files, in BeforeAll.
$script:ProjectRoot = Split-Path (Split-Path $PSScriptRoot)
Import-Module (Join-Path $script:ProjectRoot 'SsdBench.psd1')

function Skip-Unless($Condition, $Because) {
    if (-not $Condition) { Set-ItResult -Skipped -Because $Because }
}

# A folder of real files from other tools. They are other people's, so they are not in the repository.
function Get-SamplePath($Name) {
    Skip-Unless ($env:SSDBENCH_SAMPLES -and (Test-Path (Join-Path $env:SSDBENCH_SAMPLES $Name))) 'SSDBENCH_SAMPLES names no folder of outside samples'
    Join-Path $env:SSDBENCH_SAMPLES $Name
}

function Use-Culture($Name, [scriptblock] $Action) {
    $before = [cultureinfo]::CurrentCulture
    try { [cultureinfo]::CurrentCulture = $Name; & $Action }
    finally { [cultureinfo]::CurrentCulture = $before }
}
