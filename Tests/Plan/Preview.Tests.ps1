BeforeAll {
    . "$PSScriptRoot/../Support/Loop.ps1"
    $script:module = Get-Module SsdBench

    function Get-Plan([hashtable] $Request) { (Invoke-SsdBenchmark @Request -WhatIf 6>&1 3>&1).ForEach{ "$_" } }
}

Describe 'Rounds and scenarios that one part sets for all' {
    It 'are explained for <Request.Workload> <Request.Suite>' -ForEach @(
        @{ Request = @{ Workload = 'file-write-1', 'fill' }; First = 'fill'; Other = 'file-write-1' }
        @{ Request = @{ Suite = 'Applications'; Workload = 'file-write-1' }; First = 'Applications'; Other = 'file-write-1' }
        @{ Request = @{ Suite = 'Applications', 'Quick' }; First = 'Applications'; Other = 'Quick' }
    ) {
        Skip-UnlessLoop
        Skip-UnlessFio
        $notes = (Get-Plan ($Request + @{ Virtual = $true; Size = 8MB })) -match 'Because'
        $notes[0] | Should -BeLike "Note*Because of $First, everything runs with 1 round, where $Other alone would have 5 rounds. Give -Rounds*"
        $notes[1] | Should -BeLike "*with the drive as it is, where $Other alone would have -RemovalPolicy QuickRemoval, BetterPerformance.*"
    }

    It 'need no word where the user chose them, or nothing is lost' {
        Skip-UnlessLoop
        (Get-Plan @{ Virtual = $true; Workload = 'file-write-1', 'fill'; Rounds = 2; BufferFlush = 'On' }) -match 'Because' | Should -BeNullOrEmpty
        (Get-Plan @{ Path = $TestDrive; Suite = 'Applications'; Workload = 'file-write-1'; Size = 1MB }) -match 'Because' | Should -BeLike '*5 rounds*'
    }
}

Describe 'A folder of your own' {
    BeforeAll {
        $script:source = New-TestFolder photos
        Set-Content "$source/one.jpg" ('x' * 5000) -NoNewline
    }

    It 'is copied by folder-copy-to' -Tag Slow {
        $row = Invoke-SsdBenchmark -Path $TestDrive -SourcePath $source -Workload folder-copy-to -Rounds 1 -OutputPath (New-TestPath) -NoReport @Quiet
        "$($row.Workload) $($row.Status) $($row.Bytes)" | Should -Be 'folder-copy-to Ok 5000'
    }

    It 'is the same in every round, with the test folder and the output folder <_> inside it' -Tag Slow -ForEach 'a/results', '.' {
        $folder = New-TestFolder
        foreach ($name in 'z.jpg', 'other/run.json', 'other/raw/photo', 'SsdBench-notes/mine') {
            $null = New-Item "$folder/$name" -Value ('x' * 1000) -Force
        }
        Set-Content "$TestDrive/mine.psd1" "@{ FormatVersion = 1; Kind = 'Set'; Operation = 'CopyTo'; SourcePath = '$folder' }"
        $request = @{ Path = $folder; Workload = 'file-read-1', "$TestDrive/mine.psd1"; Size = 1MB; Rounds = 2; OutputPath = "$folder/$_" }
        $rows = (Invoke-SsdBenchmark @request -NoReport @Quiet).Where{ $_.Workload -eq 'mine' }
        $rows.ForEach{ "$($_.Bytes) in $($_.Files)" } | Should -Be '4000 in 4', '4000 in 4'
    }

    It 'is copied under both policies when nothing else is asked for' {
        Skip-UnlessLoop
        (Get-Plan @{ Virtual = $true; SourcePath = $source }) -match '^(Scenarios|Workloads|Rounds)' -replace '^\w+ +|; seed.*' |
            Should -Be 'QuickRemoval, BetterPerformance', 'folder-copy-to', '5'
    }

    It 'goes by those names in a suite and as an object too' {
        Set-Content "$TestDrive/own.psd1" "@{ FormatVersion = 1; Workloads = @{ Name = 'folder-{pack,unpack}'; SizeBytes = 1MB } }"
        $plan = Get-Plan @{ Path = $TestDrive; SourcePath = $source; Suite = "$TestDrive/own.psd1"; Workload = Get-SsdWorkload FOLDER-copy-within }
        $plan -match '^Workloads' | Should -BeExactly 'Workloads  folder-copy-within, folder-pack, folder-unpack'
    }

    It 'is asked for where a workload needs it' {
        { Get-Plan @{ Path = $TestDrive; Workload = 'folder-pack' } } | Should -Throw -ErrorId 'UnknownWorkload,*' -ExpectedMessage '*with -SourcePath.'
    }
}

# A real loop image. Only what the system says of its port is faked.
Describe 'The plan for a drive on UsbGen1' -Tag Slow {
    BeforeAll {
        if (-not $HasLoop) { return }
        Enter-TestScratch
        $script:image = New-TestDrive -WithFiles
        $script:port = @{ Device = $image.DevicePath; Id = [SsdBench.Drive]::MakeId("$([guid]::NewGuid())") }
        $port.Lister = & $module { Get-Command Get-LinuxDrive -CommandType Function }
        Mock Get-LinuxDrive -ModuleName SsdBench {
            $drive = & $port.Lister -DevicePath ($DevicePath ? $DevicePath : $port.Device)
            if (-not $port.Id -or $drive.DevicePath -ne $port.Device) { return $drive }
            $drive.Id, $drive.Link, $drive.LinkCapability = $port.Id, $port.Link, $port.Capability
            $drive.IsVirtual, $drive.IsExternal, $drive.SupportsTrim = $false, $true, $false
            $drive
        }
    }
    BeforeEach {
        Skip-UnlessLoop
        $port.Link, $port.Capability = 'UsbGen1', 'UsbGen1'
        $script:study = @{ Drive = $port.Id; Workload = 'file-write-1'; Size = 1MB; Rounds = 2; OutputPath = New-TestPath }
        $study.NoReport = $study.Unattended = $true
        $script:erasing = $study + @{ FileSystem = 'NTFS'; EraseDriveId = $port.Id }
    }
    AfterAll {
        if (-not $HasLoop) { return }
        $port.Id = $null
        Remove-SsdVirtualDrive $image -Confirm:$false
        Exit-TestScratch
    }

    It 'costs the links that it lacks, each at its speed, and has no round and no erasing for them' {
        $request = $erasing + @{ Link = 'UsbGen2', 'UsbGen2x2'; LinkWaitSeconds = 1; BufferFlush = 'Off' }
        $plan = Get-Plan $request
        $plan -match '^Estimate' | Should -Be 'Estimate   nothing to measure, no formats'
        $plan -match 'would add' -replace '^ +|, about.*' |
            Should -Be 'UsbGen2 at 970 MB/s, left out, would add 2 rows', 'UsbGen2x2 at 1939 MB/s, left out, would add 2 rows'
        $plan -match '^Round |^Link |erased|flushing' | Should -BeNullOrEmpty
        $request.Remove('EraseDriveId')
        (Invoke-SsdBenchmark @request @Quiet).Status | Select-Object -Unique | Should -Be 'Unsupported'
        "$($image.MountPath)/notes.txt" | Should -Exist
    }

    It 'has the next link only if the run will wait for it' {
        $port.Capability = 'UsbGen2'
        $plan = Get-Plan ($erasing + @{ Link = 'UsbGen2' })
        $plan -match '^Left out' | Should -BeLike '*UsbGen2 NTFS. An unattended run stays*'
        $plan -match '^Round |erased' | Should -BeNullOrEmpty
        $plan = Get-Plan ($erasing + @{ Link = 'UsbGen2'; LinkWaitSeconds = 1 })
        $plan -match '^Round |^Link |will be erased' | Should -HaveCount 4
    }

    It 'is refused where it would erase the drive only to find each setting lacking' {
        { Invoke-SsdBenchmark @erasing -WriteCache On, Off @Quiet } | Should -Throw -ErrorId 'NothingToMeasure,*' -ExpectedMessage '*no WriteCache*'
        "$($image.MountPath)/notes.txt" | Should -Exist
    }

    It 'begins, when it is resumed, with the link that the drive is on by then' {
        $port.Capability = 'UsbGen2'
        $null = Invoke-SsdBenchmark @study -Link UsbGen1, UsbGen2 @Quiet
        $port.Link = 'UsbGen2'
        (Get-Plan @{ Resume = $study.OutputPath; Rounds = 3; LinkWaitSeconds = 1 }) -match '^Round |^Link ' -replace ' +', ' ' |
            Should -Be 'Round 1 UsbGen2', 'Round 2 UsbGen2', 'Round 3 UsbGen2', 'Link Move the drive to a UsbGen1 port.', 'Round 3 UsbGen1'
    }

    It 'has the rounds and formats of the run, where only some scenarios can be measured; and erases no more once it is done' {
        $scenarios = @{ FileSystem = 'NTFS' }, @{ FileSystem = 'exFAT'; WriteCache = 'Off' }, @{ FileSystem = 'NTFS'; Link = 'UsbGen2' }
        $request = $study + @{ Scenario = $scenarios; EraseDriveId = $port.Id }
        $plan = Get-Plan $request
        $format = & $module { Get-Command Format-LinuxVolume }
        Mock Format-LinuxVolume -ModuleName SsdBench { & $format @PesterBoundParameters }
        $rows = Invoke-SsdBenchmark @request @Quiet
        $plan -match '^Round ' -replace ' +', ' ' | Should -Be $rows.Where{ $_.Status -eq 'Ok' }.ForEach{ "Round $($_.Round) $($_.Scenario)" }
        $plan -match '^Estimate' | Should -BeLike '*2 rows*, 5 formats'
        Should -Invoke Format-LinuxVolume -ModuleName SsdBench -Times 5 -Exactly

        (Get-Plan @{ Resume = $study.OutputPath }) -match 'erased' | Should -BeNullOrEmpty
        (Get-Plan @{ Resume = $study.OutputPath; Precision = 0.1 }) -match 'erased' | Should -HaveCount 1
    }
}
