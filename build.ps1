#Requires -Version 7.4
<#
.SYNOPSIS
Runs one of the project's tasks, installing what it needs.

.DESCRIPTION
Each task is a script in .build/tasks, and takes the arguments that follow its name. Without a name it is build.

.EXAMPLE
./build.ps1 demo

.EXAMPLE
./build.ps1 test -Quick
#>
# No CmdletBinding: the task's own arguments must be left over in $args.
param([string] $Task = 'build')

if ($ExecutionContext.SessionState.LanguageMode -ne 'FullLanguage') {
    throw "SsdBench cannot run in $($ExecutionContext.SessionState.LanguageMode) mode: have your administrator allow it in App Control or AppLocker."
}

Set-StrictMode -Version Latest
$ErrorActionPreference = 'Stop'

$tasks = (Get-ChildItem -LiteralPath "$PSScriptRoot/.build/tasks" -Filter *.ps1).BaseName
if ($Task -notin $tasks) {
    [Console]::Error.WriteLine("There is no task '$Task'. Choose one of: $($tasks -join ', ').")
    exit 2
}

$script:ModuleRoot = $PSScriptRoot
try {
    foreach ($file in Get-ChildItem -LiteralPath "$PSScriptRoot/Private/Common", "$PSScriptRoot/.build" -Filter *.ps1) { . $file.FullName }
}
catch [Management.Automation.PSSecurityException] {
    throw "The execution policy refuses SsdBench: if it was downloaded, run Get-ChildItem -LiteralPath '$PSScriptRoot' -Recurse | Unblock-File"
}
. "$PSScriptRoot/Private/Setup/Install-GalleryModule.ps1"

$global:LASTEXITCODE = 0
. "$PSScriptRoot/.build/tasks/$($Task.ToLowerInvariant()).ps1" @args
exit $LASTEXITCODE
