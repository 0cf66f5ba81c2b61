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
Set-StrictMode -Version Latest
$ErrorActionPreference = 'Stop'

$task = if ($args) { $args[0] } else { 'build' }
$tasks = (Get-ChildItem -LiteralPath "$PSScriptRoot/.build/tasks" -Filter *.ps1).BaseName
if ($task -notin $tasks) {
    [Console]::Error.WriteLine("There is no task '$task'. Choose one of: $($tasks -join ', ').")
    exit 2
}

$script:ModuleRoot = $PSScriptRoot
foreach ($file in Get-ChildItem -LiteralPath "$PSScriptRoot/Private/Common", "$PSScriptRoot/.build" -Filter *.ps1) { . $file.FullName }
. "$PSScriptRoot/Private/Setup/Install-GalleryModule.ps1"

# Only $args keeps "-Name" a parameter when it is passed on.
$invoke = { $null, $rest = $args; $rest = @($rest | Where-Object { $null -ne $_ }); . "$script:ModuleRoot/.build/tasks/$("$task".ToLowerInvariant()).ps1" @rest }
$global:LASTEXITCODE = 0
. $invoke @args
exit $LASTEXITCODE
