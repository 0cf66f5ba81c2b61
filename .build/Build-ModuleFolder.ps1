function Build-ModuleFolder {
    # Lays out the module as it is shipped: scripts joined, the helper compiled, and the libraries with their licences.
    [OutputType([void])]
    param([Parameter(Mandatory)][string] $Path)

    Install-Library
    $root = $script:ModuleRoot
    $scripts, $data = (Get-ChildItem -LiteralPath "$root/Private", "$root/Public" -Recurse -File).Where({ $_.Extension -eq '.ps1' }, 'Split')
    $files = @(
        'SsdBench.psd1', 'SsdBench.psm1', 'LICENSE', 'README.md', 'native/libraries.psd1' | ForEach-Object { Join-Path $root $_ }
        (Get-Library).Path
        $data.FullName
        (Get-ChildItem -LiteralPath "$root/Workloads", "$root/docs" -Recurse -File).FullName
    )
    foreach ($file in $files.Where{ [IO.File]::Exists($_) }) {
        $copy = Join-Path $Path ([IO.Path]::GetRelativePath($root, $file))
        $null = [IO.Directory]::CreateDirectory((Split-Path $copy))
        [IO.File]::Copy($file, $copy)
    }

    Join-ModuleScript -Script $scripts -Destination $Path
    Build-PortableAssembly -Path (Join-Path $Path 'native' 'SsdBench.dll')
    Write-LibraryLicence -Path (Join-Path $Path 'licences')
}

function Write-LibraryLicence {
    # One file for each library: who holds it, where its source is, and the text of its licence.
    [OutputType([void])]
    param([Parameter(Mandatory)][string] $Path)

    $null = [IO.Directory]::CreateDirectory($Path)
    foreach ($library in Get-Library) {
        $text = if ($library['LicenceEntry']) {
            [IO.File]::ReadAllText((Get-PackageEntry @{
                        Id = $library.Id; Version = $library.Version; Sha256 = $library.Sha256; Entry = $library.LicenceEntry
                    }))
        }
        elseif ($library.Licence -eq 'MIT') {
            # These packages name the licence and carry no text. Its terms are those of our own.
            [IO.File]::ReadAllText((Join-Path $script:ModuleRoot 'LICENSE')) -replace '(?s)^.*?(?=Permission is hereby granted)'
        }
        else { throw "There is no licence text for $($library.Id). Give it a LicenceEntry in native/libraries.psd1." }

        $head = "$($library.Id) $($library.Version), unchanged, is native/lib/$(Split-Path $library.Path -Leaf). You may replace that file.",
        "Source: $($library.Source)", "Licence: $($library.Licence)", $library.Copyright
        [IO.File]::WriteAllText((Join-Path $Path "$($library.Id).txt"), "$($head -join "`n")`n`n$text")
    }

    # The LGPL is a set of additions to the GPL, and asks that both go with the library. EPPlus carries only the first.
    $gpl = @('/usr/share/common-licenses/GPL-3', '/usr/share/licenses/spdx/GPL-3.0-only.txt').Where{ [IO.File]::Exists($_) }
    if ($gpl) { [IO.File]::Copy($gpl[0], (Join-Path $Path 'GPL-3.0.txt')) }
}

function Get-ModuleVersion {
    [OutputType([string])]
    param()

    "$((Test-ModuleManifest -Path ([WildcardPattern]::Escape((Join-Path $script:ModuleRoot 'SsdBench.psd1')))).Version)"
}
