BeforeAll {
    . "$PSScriptRoot/../Support/Common.ps1"
    . "$PSScriptRoot/Samples.ps1"
}

Describe '<Command>' -ForEach @(
    @{ Command = 'Export-SsdWorkbook'; Extension = 'xlsx'; Library = 'ImportExcel' }
    @{ Command = 'Export-SsdHtmlReport'; Extension = 'html'; Library = 'PSWriteHTML' }
) {
    BeforeEach {
        $script:folder = Join-Path $TestDrive "[$([IO.Path]::GetRandomFileName())]"
        $script:path = Join-Path $folder "report.$Extension"
        $null = [IO.Directory]::CreateDirectory($folder)
        [IO.File]::WriteAllText($path, 'old')
        $script:plain = @{ Renderer = 'BuiltIn' }
    }

    It 'replaces a file only with -Force' {
        { New-Row | & $Command $path @plain } | Should -Throw -ErrorId 'ReportExists,*'
        [IO.File]::ReadAllText($path) | Should -Be old
        New-Row | & $Command $path -Force @plain | Should -BeNullOrEmpty
        [IO.FileInfo]::new($path).Length | Should -BeGreaterThan 5000
        [IO.Directory]::GetFiles($folder) | Should -Be $path
    }

    It 'saves beside a file that is in use, and says where' {
        $held = [IO.File]::Open($path, 'Open', 'ReadWrite', 'None')
        try { New-Row | & $Command $path -Force @plain -WarningVariable told -WarningAction SilentlyContinue }
        finally { $held.Dispose() }
        $beside = Join-Path $folder "report-2.$Extension"
        "$told".Contains($beside) | Should -BeTrue
        [IO.FileInfo]::new($beside).Length | Should -BeGreaterThan 5000
        [IO.File]::ReadAllText($path) | Should -Be old
    }

    It 'refuses <Id> and leaves the old file' -ForEach @(
        @{ Id = 'NoMeasurement'; Call = { @() | & $Command $path -Force } }
        @{ Id = 'ReportPathIsFolder'; Call = { New-Row | & $Command $folder } }
        @{ Id = 'ReportExtension'; Call = { New-Row | & $Command "$folder/results.csv" -Force } }
        @{ Id = 'ReportNotWritten'; Call = { New-Row | & $Command "$path/below.$Extension" @plain } }
    ) {
        $Call | Should -Throw -ErrorId "$Id,*"
        [IO.Directory]::GetFiles($folder) | Should -Be $path
        [IO.File]::ReadAllText($path) | Should -Be old
    }

    It 'writes nothing under -WhatIf' {
        New-Row | & $Command $path -Force -WhatIf
        [IO.File]::ReadAllText($path) | Should -Be old
    }

    It 'says when the module that it was told to use is missing' {
        Mock Get-Module -ModuleName SsdBench { }
        { New-Row | & $Command $path -Force -Renderer Module } | Should -Throw -ErrorId 'ReportModuleMissing,*' -ExpectedMessage "*Install-Module $Library*"
    }
}

Describe 'Saving' {
    It 'leaves the old file and no other when the disk fills up' {
        $folder = [IO.Directory]::CreateDirectory("$TestDrive/full").FullName
        Set-Content "$folder/report.html" old
        $save = { Save-ReportFile -Path $args[0] -Force -Write { $args[0].WriteByte(1); throw [IO.IOException]::new('No space left') } }
        { & (Get-Module SsdBench) $save "$folder/report.html" } | Should -Throw '*No space left*'
        Get-ChildItem $folder | Get-Content | Should -Be old
    }
}

Describe "A run's own reports" {
    It 'are written and replaced, also when no row is Ok' {
        $rows = Save-SampleRun "$TestDrive/run" (New-Row @{ Status = 'Failed'; MBps = $null; Note = 'The cable was pulled.' })
        Set-Content "$TestDrive/run/report.html" old
        Mock Import-ReportModule -ModuleName SsdBench { $false }
        $paths = & (Get-Module SsdBench) { Write-RunReport -Path $args[0] -Measurement $args[1] } "$TestDrive/run" $rows
        $paths | Split-Path -Leaf | Should -Be report.xlsx, report.html
        $paths[0] | Should -Exist
        $paths[1] | Should -FileContentMatch 'The cable was pulled'
    }
}
