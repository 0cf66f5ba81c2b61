BeforeAll {
    . "$PSScriptRoot/../Support/Common.ps1"
    . "$PSScriptRoot/Report.ps1"

    $script:folder = [IO.Directory]::CreateDirectory((Join-Path $TestDrive "R&D $([char] 0x30C6)")).FullName
    [IO.File]::WriteAllBytes((Join-Path $folder 'test.dat'), [byte[]]::new(1MB))

    function New-TestJob($Name = 'random-mixed-4k-q8t2', [hashtable] $With = @{}) {
        $job = [SsdBench.BlockJob] @{
            ToolPath = 'diskspd.exe'; Shape = [SsdBench.BlockShape]::Parse($Name); Target = Join-Path $folder 'test.dat'
            RegionBytes = 1MB; Seconds = 5; Seed = 1; ScratchFolder = "$TestDrive"
        }
        foreach ($key in $With.Keys) { $job.$key = $With[$key] }
        $job
    }

    # Stands in for the process alone.
    function Invoke-TestJob($Job, $Output, $Errors = '', $ExitCode = 0) {
        $script:answer = [pscustomobject] @{ ExitCode = $ExitCode; Output = $Output; Error = $Errors }
        InModuleScope SsdBench -Parameters @{ Job = $Job } { Invoke-DiskSpd -Job $Job }
    }
}

Describe 'Invoke-DiskSpd' {
    BeforeEach { Mock Invoke-Tool -ModuleName SsdBench { $script:arguments, $script:startedIn = "$ArgumentList", $WorkingDirectory; $answer } }

    It 'states every setting of <Name>' -ForEach @(
        @{ Name = 'seq-read-1m-q8t1'; Flags = '-b1048576 -o8 -t1 -w0 -f1048576 -s -Su' }
        @{ Name = 'seq-write-128k-q1t4-buffered'; Flags = '-b131072 -o1 -t4 -w100 -f1048576 -si -Sb -Z67108864' }
        @{ Name = 'random-mixed60-4k-q32t8-writethrough'; Flags = '-b4096 -o32 -t8 -w60 -f1048576 -r -Sw -Z67108864' }
    ) {
        { Invoke-TestJob (New-TestJob $Name) '' } | Should -Throw -ErrorId EngineFailed
        $arguments | Should -MatchExactly "^$Flags -W0 -d5 -C0 -z65537 -L -Rxml -ypSsdBench\w{32} test\.dat$"
        $startedIn | Should -Be $folder
    }

    It 'returns the figures and keeps the raw output' {
        $xml = New-TestXml (New-TestSpan)
        $result = Invoke-TestJob (New-TestJob -With @{ RawPath = "$TestDrive/raw" }) $xml "WARNING: odd`r`n"
        $row = $result.Measurement
        $row.Workload, $row.MBps, $row.Iops, $row.CpuPercent, $row.Note | Should -Be 'random-mixed-4k-q8t2', 16.384, 4000, 60, 'DiskSpd said: WARNING: odd.'
        $result.Series.Count | Should -Be 0
        [IO.File]::ReadAllText("$TestDrive/raw.xml") | Should -BeExactly $xml
    }

    It 'keeps the name that was asked for on a write-through read' {
        $xml = New-TestXml (New-TestSpan @{ Writes = 0; WriteCount = 0; Cache = 'Sw' })
        (Invoke-TestJob (New-TestJob 'random-read-4k-q8t2-writethrough') $xml).Measurement.IoMode | Should -Be 'WriteThrough'
    }

    It 'shows a stall at the end of the series, which DiskSpd leaves out' {
        $series = (Invoke-TestJob (New-TestJob -With @{ SampleMilliseconds = 1000 }) (New-TestXml (New-TestSpan @{ Intervals = 500, 0, 250 }))).Series
        $arguments | Should -Match ' -D1000 '
        $series.Seconds | Should -Be 1, 2, 3, 4, 5
        $series.MBps | Should -Be 4.096, 0, 2.048, 0, 0
        $series | ForEach-Object { "$($_.LatencyMs)" } | Should -Be '2', '', '2', '', ''
    }

    It 'says when one pass became many' {
        (Invoke-TestJob (New-TestJob -With @{ SinglePass = $true }) (New-TestXml (New-TestSpan))).Measurement.Note | Should -BeLike '*78 times.'
    }

    It 'says that the data at risk after buffered writes is counted late' {
        $result = Invoke-TestJob (New-TestJob 'random-mixed-4k-q8t2-buffered') (New-TestXml (New-TestSpan @{ Cache = 'Sb' }))
        $result.Measurement.Note | Should -BeLike '*data at risk*too low.'
    }

    It 'throws on <Name>' -ForEach @(
        @{ Name = 'short transfers'; Span = @{ Short = 512 }; Message = '*cut short*' }
        @{ Name = 'a short transfer that was not counted'; Errors = 'Warning: thread 0 transferred 0 bytes instead of 4096 bytes'; Message = '*transferred 0*' }
        @{ Name = 'an early stop'; Span = @{ Seconds = 1.6 }; Message = '*after 1.6 of 5 s*' }
        @{ Name = 'a sleep'; Span = @{ Seconds = 900 }; Message = '*had slept*' }
        @{ Name = 'no requests'; Span = @{ ReadCount = 0; WriteCount = 0 }; Message = '*No request*' }
        @{ Name = 'an Error element'; Span = @{ Error = 'Interrupted.' }; Message = '*measured nothing*' }
        @{ Name = 'other settings'; Span = @{ Cache = 'Sb' }; Message = '*ran random-mixed-4k-q8t2-buffered instead*' }
        @{ Name = 'an error beside good figures'; Errors = 'ERROR: no buffer'; Message = '*no buffer*' }
        @{ Name = 'a failure, with its true cause'; Span = @{ Error = 'Interrupted.' }; ExitCode = 1; Errors = 'Error opening file: test.dat [32]'
            Message = '*exit code 1*in use by another program*' }
    ) {
        $case = @{ Span = @{}; Errors = ''; ExitCode = 0 }
        foreach ($key in $_.Keys) { $case[$key] = $_[$key] }
        { Invoke-TestJob (New-TestJob) (New-TestXml (New-TestSpan $case.Span)) $case.Errors $case.ExitCode } | Should -Throw $Message -ErrorId EngineFailed
    }

    It 'never starts DiskSpd on the name <_>' -ForEach '#1', '#test.dat', '-w100.dat', "$([char] 0x100).dat", 'a b.dat' {
        [IO.File]::Copy((Join-Path $folder 'test.dat'), (Join-Path $folder $_))
        { Invoke-TestJob (New-TestJob -With @{ Target = Join-Path $folder $_ }) '' } | Should -Throw '*could take that name*' -ErrorId BadDiskSpdJob
        Should -Invoke Invoke-Tool -ModuleName SsdBench -Times 0
    }

    It 'never starts DiskSpd on <Target>' -ForEach @(
        @{ Target = '\\.\PhysicalDrive99'; Reason = 'a device' }, @{ Target = '\\?\Q:'; Reason = 'a device' }
        @{ Target = '\\?\GLOBALROOT\Device\Harddisk99\DR99'; Reason = 'a device' }
        @{ Target = 'Q:'; Reason = 'full path' }, @{ Target = '#99'; Reason = 'full path' }
    ) {
        { Invoke-TestJob (New-TestJob -With @{ Target = $Target }) '' } | Should -Throw "*$Reason*" -ErrorId BadDiskSpdJob
        Should -Invoke Invoke-Tool -ModuleName SsdBench -Times 0
    }

    It 'neither makes nor extends the test file' {
        { Invoke-TestJob (New-TestJob -With @{ Target = Join-Path $folder 'none.dat' }) '' } | Should -Throw '*no such file*'
        { Invoke-TestJob (New-TestJob -With @{ RegionBytes = 2MB }) '' } | Should -Throw '*shorter than the region*'
    }

    It 'accepts only the good ones among real runs' {
        $samples = Get-SamplePath 'diskspd'
        foreach ($sample in (Get-Content "$samples/index.json" -Raw | ConvertFrom-Json).samples.Where{ $_.name -ne 'two-timespans' }) {
            $output = [IO.File]::ReadAllText("$samples/$($sample.stdout)")
            $errors = $sample.stderr ? [IO.File]::ReadAllText("$samples/$($sample.stderr)") : ''
            if ($sample.name -match '^(fail|stopped|warn-short)') {
                $cause = $errors ? [WildcardPattern]::Escape($errors.Split("`r")[0]) : ''
                { Invoke-TestJob (New-TestJob 'seq-read-1m-q2t1') $output $errors $sample.exitCode } | Should -Throw "*$cause*" -ErrorId EngineFailed
                continue
            }
            $job = New-TestJob ([SsdBench.Reader.DiskSpd.DiskSpdXmlReport]::Read($output)[0].ToMeasurement().Workload)
            (Invoke-TestJob $job $output $errors).Measurement.Bytes | Should -Be $sample.timeSpans[0].bytes
        }
    }
}

Describe 'A single pass' {
    It 'is a good run although it ended early' {
        $run = [pscustomobject] @{ ExitCode = 0; Output = New-TestXml (New-TestSpan @{ Seconds = 0.5 }); Error = '' }
        $result = InModuleScope SsdBench -Parameters @{ Job = New-TestJob; Run = $run } { ConvertFrom-DiskSpdRun $Job $Run -StoppedByUs }
        $result.Measurement.MBps, $result.Measurement.Note | Should -Be 163.84, $null
    }
}

Describe 'Get-DiskSpdObstacle' {
    It 'says of <Name>: <Reason>' -ForEach @(
        @{ Name = 'random-read-512b-q4t1'; Reason = '' }, @{ Name = 'seq-write-100b-q1t1-buffered'; Reason = '' }
        @{ Name = 'seq-write-100b-q1t1'; Reason = '*sector size*' }, @{ Name = 'seq-read-1024m-q1t1'; Reason = '*512 MiB*' }
        @{ Name = 'seq-read-64m-q32t8'; Reason = '*17 GB of buffers*' }
    ) {
        "$(InModuleScope SsdBench -Parameters $_ { Get-DiskSpdObstacle ([SsdBench.BlockShape]::Parse($Name)) })" | Should -BeLike $Reason
    }
}

Describe 'Find-DiskSpd' {
    BeforeAll {
        $script:before = $env:PATH, $env:SSDBENCH_DISKSPD
        function New-TestTool($Place, $Usage) {
            $path = Join-Path ([IO.Directory]::CreateDirectory("$root/$Place").FullName) 'diskspd.exe'
            [IO.File]::WriteAllText($path, "`r`nUsage: diskspd [options] target1`r`n$Usage`r`n")
            $path
        }
        function Find-TestTool { InModuleScope SsdBench { Find-DiskSpd } }
    }
    BeforeEach {
        $script:root = Join-Path $TestDrive (New-Guid)
        $env:PATH, $env:SSDBENCH_DISKSPD = (Join-Path $root 'path'), $null
        Mock Get-DiskSpdInstallPath -ModuleName SsdBench { Join-Path $root 'installed' 'diskspd.exe' }
        Mock Invoke-Tool -ModuleName SsdBench { [pscustomobject] @{ Output = [IO.File]::ReadAllText($Path) } }
    }
    AfterAll { $env:PATH, $env:SSDBENCH_DISKSPD = $before }

    It 'prefers the named one to PATH, and PATH to the installed one' {
        { Find-TestTool } | Should -Throw '*Install-SsdDependency*' -ErrorId EngineMissing
        $null = New-TestTool installed 'version 2.2.0 (2024/6/3)'
        (Find-TestTool).Version | Should -Be '2.2.0'
        $null = New-TestTool path 'version 2.0.21a (2018/9/21)'
        (Find-TestTool).Version | Should -Be '2.0.21a'
        $env:SSDBENCH_DISKSPD = New-TestTool named 'version 2.1.0-dev (2021/7/1)'
        (Find-TestTool).Path | Should -Be $env:SSDBENCH_DISKSPD
    }

    It 'passes over one that is too old' {
        $null = New-TestTool path 'version 2.0.15 (2015/01/09)'
        { Find-TestTool } | Should -Throw '*2.0.15, and 2.0.17 or later*' -ErrorId EngineMissing
        $installed = New-TestTool installed 'version 2.2.0 (2024/6/3)'
        (Find-TestTool).Path | Should -Be $installed
    }

    It 'takes no other in place of a named one that is wrong' {
        $null = New-TestTool installed 'version 2.2.0 (2024/6/3)'
        $env:SSDBENCH_DISKSPD = New-TestTool named 'Notepad'
        { Find-TestTool } | Should -Throw '*does not answer like DiskSpd*SSDBENCH_DISKSPD*' -ErrorId EngineMissing
    }
}
