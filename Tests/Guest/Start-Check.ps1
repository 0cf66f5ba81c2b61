# Runs in the guest. All checks share this one PowerShell, since emulation makes a start, and Pester, cost too much.
param([string] $Name)

Set-StrictMode -Version Latest
$ErrorActionPreference = 'Stop'
$global:ProgressPreference = 'SilentlyContinue'
if ($PSScriptRoot -ne '/project/Tests/Guest' -or [IO.File]::ReadAllText('/proc/cmdline') -notmatch ' CHECKS=') {
    throw 'These checks format disks, and run only in the guest: ./build.sh guest'
}

foreach ($file in [IO.Directory]::GetFiles("$PSScriptRoot/Support")) { . $file }
Import-Module /project/SsdBench.psd1
Send-Host "@note Linux $(Read-Text /proc/sys/kernel/osrelease), PowerShell $($PSVersionTable.PSVersion)"

foreach ($group in $Name -split ',') {
    try { & "$PSScriptRoot/Checks/$group.ps1" }
    catch { Send-Failure "the rest of $group" $_ }
    Reset-Guest
}
Send-Host "@note $($Tally.Keys.ForEach{ "$_ $($Tally[$_])" } -join ', ')"
Send-Host '@done'
