BeforeAll {
    . "$PSScriptRoot/../Support/Loop.ps1"
    $script:csv = Get-Content "$PSScriptRoot/Fixtures/procmon.csv" -Raw
    $script:expected = 'Read 0 1310720 16; Read 0 1 1; Write 1 0 2; Write 1 2 1; Flush 1 0 0; Read 2 0 8'

    function Format-Step($Steps) { @($Steps).ForEach{ "$($_.Action) $($_.File) $($_.Page) $($_.Pages)" } -join '; ' }

    function Import-Text($Text, $Options = @{}) {
        $path = New-TestPath trace
        Set-Content $path $Text -Encoding utf8BOM -NoNewline
        Format-Step ([SsdBench.Traces.TraceText]::Unpack((Import-SsdTrace $path @Options).TraceData))
    }
}

Describe "Process Monitor's CSV" {
    It 'gives what reaches a drive: no failed call, pipe, cache hit or second listing' {
        Import-Text $csv | Should -Be $expected
    }

    It 'can be narrowed to a process, and names the processes if there is none such' {
        Import-Text $csv -Options @{ ProcessName = 'updater' } | Should -Be 'Read 0 0 8'
        { Import-Text $csv -Options @{ ProcessName = 'word*' } } | Should -Throw -ExpectedMessage '*Choose from: game.exe, Updater.exe.'
    }

    It 'loses only its last line when it was cut short, with a warning' {
        $said, $steps = Import-Text $csv.Substring(0, $csv.IndexOf('30,720') + 3) 3>&1
        $steps | Should -Be ($expected -replace '; Read 2 0 8')
        "$said" | Should -BeLike '*line 13 is cut short*'
    }

    It 'is refused at a line whose Detail has no length' {
        { Import-Text $csv.Replace('Offset: 4,096, Length: 512', 'Offset: 4,096') } |
            Should -Throw -ErrorId 'TraceUnreadable,Import-SsdTrace' -ExpectedMessage '*line 6:*'
    }
}

Describe "fio's iolog" {
    It 'is read as fio itself writes it' {
        Skip-UnlessFio
        $null = fio --name=a "--directory=$TestDrive" --size=1m --bs=64k --rw=randrw "--write_iolog=$TestDrive/real.iolog"
        $layout = [SsdBench.Traces.TraceLayout]::For((Import-SsdTrace "$TestDrive/real.iolog"))
        "$($layout.Steps.Count) $($layout.ReadBytes + $layout.WriteBytes)" | Should -Be "16 $(1MB)"
    }
}

Describe 'A trace workload' {
    It 'is saved without any recorded path, and comes back the same' {
        $path = "$(New-TestPath).psd1"
        Import-SsdTrace "$PSScriptRoot/Fixtures/procmon.csv" -OutputPath $path -WhatIf | Out-Null
        $path | Should -Not -Exist
        $trace = Import-SsdTrace "$PSScriptRoot/Fixtures/procmon.csv" -Name "Bob's level" -OutputPath $path
        $saved = Get-SsdWorkload $path
        "$saved $($saved.SizeBytes)" | Should -Be "trace-Bob-s-level $($trace.SizeBytes)"
        Format-Step ([SsdBench.Traces.TraceText]::Unpack($saved.TraceData)) | Should -Be $expected
        Get-Content $path -Raw | Should -Not -Match 'Games|save\.dat'
        { Import-SsdTrace "$PSScriptRoot/Fixtures/procmon.csv" -OutputPath $path } | Should -Throw -ErrorId 'OutputExists,*'
    }

    It 'replays in our own folder, whatever it names, and resumes without its file' -Tag Slow {
        $folder, $output, $log = (New-TestFolder), (New-TestPath), (New-TestPath)
        Set-Content "$folder/mine.txt" 'mine'
        Set-Content $log 'fio version 2 iolog', "$folder/mine.txt write 0 8192", '../../mine.txt write 4096 4096',
            "$folder/new.txt read 0 65536"
        $null = Invoke-SsdBenchmark -Path $folder -Workload (Import-SsdTrace $log) -Rounds 2 -OutputPath $output -NoReport @Quiet |
            Select-Object -First 1
        Remove-Item $log
        $row = Invoke-SsdBenchmark -Resume $output -NoReport @Quiet
        "$($row.Round) $($row.Bytes) $($row.Files)" | Should -Be "2 $(76KB) 3"
        (Get-ChildItem $folder -Recurse).Name | Should -Be 'mine.txt'
        Get-Content "$folder/mine.txt" | Should -Be 'mine'
    }

    It 'is the same every time when it is synthetic, and keeps within its size' {
        foreach ($workload in Get-SsdWorkload -Suite Applications) {
            $workload.SizeBytes = 32MB
            $first, $second = (1, 2).ForEach{ [SsdBench.Traces.TraceLayout]::For($workload) }
            [SsdBench.Traces.TraceText]::Pack($first.Steps) | Should -BeExactly ([SsdBench.Traces.TraceText]::Pack($second.Steps))
            $first.SpaceBytes | Should -BeGreaterThan 30MB
            $first.SpaceBytes | Should -BeLessOrEqual 32MB
            "$workload $($workload.Description)" | Should -BeLike 'trace-synthetic-* Synthetic:*'
        }
    }
}
