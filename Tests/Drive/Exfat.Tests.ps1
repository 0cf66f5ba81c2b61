BeforeAll { . "$PSScriptRoot/../Support/Loop.ps1" }

Describe 'Formatting as exFAT' -Tag Slow {
    BeforeAll { if ($HasLoop) { Enter-TestScratch } }
    BeforeEach { Skip-UnlessLoop }
    AfterAll { if ($HasLoop) { Exit-TestScratch } }

    It "gives mkfs.exfat '<Want>' where it offers '<Offers>'" -ForEach @(
        @{ Offers = '--full-format'; Want = '' }
        @{ Offers = '--no-discard'; Want = '-K' }
        @{ Offers = '--no-discard --partition-table=auto'; Want = '-K -P none' }
    ) {
        # It answers for its help and notes its options; the installed program does the work.
        $bin, $real = (New-TestFolder bin), (& (Get-Module SsdBench) { Find-Tool mkfs.exfat })
        Set-Content "$bin/mkfs.exfat" @"
#!/bin/sh
[ "`$1" = --help ] && echo '$Offers' >&2 && exit 1
echo "`$@" >'$bin/options'
for device; do :; done
exec $real `$($real --help 2>&1 | grep -q partition-table && echo -P none) "`$device"
"@
        chmod +x "$bin/mkfs.exfat"
        $drive = Use-Environment @{ PATH = "${bin}:$env:PATH" } { New-TestDrive exFAT }
        $drive.FileSystem | Should -Be exFAT
        ((Get-Content "$bin/options") -replace '(-L |/dev/).*').Trim() | Should -Be $Want
    }
}
