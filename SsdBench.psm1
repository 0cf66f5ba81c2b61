# Windows PowerShell 5.1 must be able to parse this file, to be told what it lacks.
if ($PSVersionTable.PSVersion.Major * 100 + $PSVersionTable.PSVersion.Minor -lt 704) {
    $install = 'winget install Microsoft.PowerShell --installer-type wix'
    throw "SsdBench needs PowerShell 7.4 or later, not $($PSVersionTable.PSVersion): install it ($install) and start pwsh."
}
if ($ExecutionContext.SessionState.LanguageMode -ne 'FullLanguage') {
    throw "SsdBench cannot run in $($ExecutionContext.SessionState.LanguageMode) mode: have your administrator allow it in App Control or AppLocker."
}

Set-StrictMode -Version Latest

$script:ModuleRoot = $PSScriptRoot
$script:Platform = $null

# A package has its scripts joined: see .build/Join-ModuleScript.ps1.
$joined = [IO.Path]::Combine($PSScriptRoot, 'SsdBench.Functions.ps1')
$isPackage = [IO.File]::Exists($joined)
$common = [IO.Path]::Combine($PSScriptRoot, 'Private', 'Common')
try {
    foreach ($file in $(if ($isPackage) { $joined } else { [IO.Directory]::GetFiles($common, '*.ps1') })) { . $file }
}
catch [Management.Automation.PSSecurityException] {
    throw "The execution policy refuses SsdBench: if it was downloaded, run Get-ChildItem -LiteralPath '$PSScriptRoot' -Recurse | Unblock-File"
}

Import-NativeAssembly

# The DLLs come first, since the classes in these scripts implement their interfaces.
if (-not $isPackage) {
    foreach ($folder in 'Private', 'Public') {
        foreach ($file in [IO.Directory]::GetFiles([IO.Path]::Combine($PSScriptRoot, $folder), '*.ps1', 'AllDirectories')) {
            if ([IO.Path]::GetDirectoryName($file) -ne $common) { . $file }
        }
    }
}
