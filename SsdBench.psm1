# Windows PowerShell 5.1 must be able to parse this file, to be told what it lacks.
if ($PSVersionTable.PSVersion.Major * 100 + $PSVersionTable.PSVersion.Minor -lt 704) {
    throw "SsdBench needs PowerShell 7.4 or later, not $($PSVersionTable.PSVersion): install it (winget install Microsoft.PowerShell) and start pwsh."
}

Set-StrictMode -Version Latest

$script:ModuleRoot = $PSScriptRoot
$script:Platform = $null

# A package has its scripts joined: see .build/Join-ModuleScript.ps1.
$joined = [IO.Path]::Combine($PSScriptRoot, 'SsdBench.Functions.ps1')
if ([IO.File]::Exists($joined)) {
    . $joined
}
else {
    foreach ($folder in 'Private', 'Public') {
        foreach ($file in [IO.Directory]::GetFiles([IO.Path]::Combine($PSScriptRoot, $folder), '*.ps1', 'AllDirectories')) { . $file }
    }
}

Import-NativeAssembly
