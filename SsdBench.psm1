Set-StrictMode -Version Latest

$script:ModuleRoot = $PSScriptRoot
$script:Platform = $null

foreach ($folder in 'Private', 'Public') {
    foreach ($file in [IO.Directory]::GetFiles([IO.Path]::Combine($PSScriptRoot, $folder), '*.ps1', 'AllDirectories')) {
        . $file
    }
}

Import-NativeAssembly
