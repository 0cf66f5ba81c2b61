BeforeAll {
    . "$PSScriptRoot/Samples.ps1"

    # The rest of the file is a hole, which takes no time to write.
    function Save-Long($Content, [long] $Length, $Name = [IO.Path]::GetRandomFileName()) {
        $path = Save-Sample $Content $Name
        $stream = [IO.File]::OpenWrite($path)
        try { $stream.SetLength($Length) } finally { $stream.Dispose() }
        $path
    }
}

Describe 'A result file' {
    It 'is refused unread when it is too large' {
        { Import-SsdResult (Save-Long $CsvText (128MB + 1)) -ErrorAction Stop } | Should -Throw '*limit of 128 MiB*' -ErrorId 'NotAResult,*'
    }

    It 'is refused with too many rows' {
        { Import-Sample ("Workload,MBps`n" + "a,1`n" * 200001) } | Should -Throw '*more than the limit of 200,000 rows.*' -ErrorId 'ResultUnreadable,*'
    }
}

Describe 'A folder' {
    It 'is refused with too many files, and the next path is read' -Tag Slow {
        $folder = New-TestFolder
        foreach ($number in 0..100000) { [IO.File]::Create("$folder/$number.png").Dispose() }
        $rows = Import-SsdResult $folder, (Save-Sample $CsvText) -ErrorAction SilentlyContinue -ErrorVariable problems
        [IO.Directory]::Delete($folder, $true)
        $rows.Count | Should -Be 2
        $problems[-1].FullyQualifiedErrorId | Should -BeLike 'TooManyFiles,*'
    }
}

Describe 'A run' {
    BeforeEach {
        $script:name = [IO.Path]::GetRandomFileName()
        $script:run = "$TestDrive/$name"
        Copy-Item "$ProjectRoot/Tests/Contract/Fixtures/run-v1" $run -Recurse
    }

    It 'is refused with more than <Limit> in measurements.jsonl' -ForEach @(
        @{ Limit = '536,870,912 bytes'; Save = { Save-Long '{}' (512MB + 1) "$name/measurements.jsonl" } }
        @{ Limit = '500,000 lines'; Save = { Save-Sample ("`n" * 500001) "$name/measurements.jsonl" } }
    ) {
        $null = & $Save
        { Import-SsdResult $run -ErrorAction Stop } | Should -Throw "*limit of $Limit.*" -ErrorId 'RunTooLarge,*'
    }

    It 'loses only the line that is too long' {
        $lines = Get-Content "$run/measurements.jsonl"
        Set-Content "$run/measurements.jsonl" $lines[0], ('x' * 3MB), $lines[1]
        $warning, $rows = Import-SsdResult $run 3>&1
        $rows.Sequence | Should -Be 1, 2
        "$warning" | Should -BeLike '*left out: 2.*'
    }

    It 'cannot be resumed with more than <Limit> in run.json' -ForEach @(
        @{ Limit = '128 MiB'; Save = { Save-Long '{}' (128MB + 1) "$name/run.json" } }
        @{ Limit = '1,000,000 values'; Save = { Save-Sample ('{"FormatVersion":1,"a":[' + '0,' * 1000000 + '0]}') "$name/run.json" } }
    ) {
        $null = & $Save
        { Invoke-SsdBenchmark -Resume $run -WhatIf } | Should -Throw "*limit of $Limit.*" -ErrorId 'RunDamaged,*'
    }
}

Describe 'The pipeline' {
    It 'of <Name> takes no more rows after the limit' -ForEach @(
        @{ Name = 'Compare-SsdResult'; Parameters = @{ By = 'Link' } }
        @{ Name = 'Get-SsdRecommendation'; Parameters = @{} }
        @{ Name = 'Export-SsdWorkbook'; Extension = 'xlsx' }
        @{ Name = 'Export-SsdHtmlReport'; Extension = 'html' }
    ) {
        $given = $_['Parameters'] ?? @{ Path = "$TestDrive/report.$Extension" }
        $batch, $sent = (@([SsdBench.Measurement] @{ MBps = 1 }) * 100000), [Collections.Generic.List[int]]::new()
        { 1..5 | ForEach-Object { $sent.Add($_); , $batch } | & $Name @given } | Should -Throw '*limit of 200000 rows*' -ErrorId "TooManyRows,$Name"
        $sent | Should -Be 1, 2, 3
    }
}

Describe 'A trace' {
    It 'is refused unread when it is too large' {
        { Import-SsdTrace (Save-Long "fio version 2 iolog`n" (2GB + 1)) } | Should -Throw '*limit of 2048 MiB*' -ErrorId 'TraceUnreadable,*'
    }
}
