# A real run on a loop image. Only two things are faked: what the system says of the drive's port, and the user's answers.
BeforeAll {
    . "$PSScriptRoot/../Support/Common.ps1"

    $script:module = Get-Module SsdBench
    $script:usable = $IsLinux -and
        -not (Test-SsdEnvironment | Where-Object { $_.Name -in 'root', 'Loop devices', 'NTFS', 'exFAT' -and -not $_.Found })

    function New-DriveId { [SsdBench.Drive]::MakeId("$([guid]::NewGuid())") }

    function Invoke-Attended([hashtable] $Request, [scriptblock[]] $Answer = @()) {
        # Each answer may move the drive, and returns the label that the user picks.
        $port.Answers = [Collections.Generic.Queue[scriptblock]]::new($Answer)
        if (-not $Request['Resume']) {
            $Request += @{ Drive = $port.Id; Workload = 'file-write-1'; Size = 1MB; Rounds = 1; OutputPath = $output }
        }
        $said = & $module {
            $ErrorActionPreference = 'Stop'
            $run = $args[0]['Resume'] ? (Open-Run -Request $args[0]) : (New-Run -Request $args[0])
            $run.Attended = $true
            Assert-RunSafe -Run $run
            $null = Invoke-Run -Run $run
            Write-RunSummary -Run $run
        } $Request 3>&1 6>$null
        $port.Answers.Count | Should -Be 0 -Because 'each answer must have been asked for'
        "$said"
    }

    function Get-Outcome { (Import-SsdResult $output).ForEach{ "$($_.Scenario): $($_.Status)$($_.Status -eq 'Ok' ? " on $($_.Link)" : '')" } }

    function Use-Volume([scriptblock] $Action) {
        & $module { Use-MountedVolume -Drive (Find-Drive -Id $args[0]) -Action $args[1] } $port.Id $Action
    }

    function Get-VolumeContent { Use-Volume { (Get-ChildItem $args[0]).Name } }
}

Describe 'Moving a drive to the next link' -Tag Slow {
    BeforeEach {
        $script:image = $null
        Skip-Unless $usable 'it needs root, loop devices, NTFS and exFAT on Linux'
        $script:output = New-TestPath run
        $script:image = New-SsdVirtualDrive -Path "$output.img" -Size 64MB
        $mounted = Format-SsdVolume $image -FileSystem exFAT -EraseDriveId $image.Id -Confirm:$false
        Set-Content "$($mounted.MountPath)/mine.txt" 'my own'

        $script:port = @{ Device = $image.DevicePath; Id = New-DriveId; Link = 'UsbGen1'; Capability = 'UsbGen2'; Asked = @() }
        $port.Lister = & $module { Get-Command Get-LinuxDrive -CommandType Function }
        Mock Get-LinuxDrive -ModuleName SsdBench {
            $drive = & $port.Lister -DevicePath ($DevicePath ? $DevicePath : $port.Device)
            if (-not $port.Id -or $drive.DevicePath -ne $port.Device) { return $drive }
            $drive.Id, $drive.Link, $drive.LinkCapability = $port.Id, $port.Link, $port.Capability
            $drive.IsVirtual, $drive.IsExternal, $drive.SupportsTrim = $false, $true, $false
            $drive
        }
        Mock Read-Choice -ModuleName SsdBench {
            $port.Asked += $Message
            if (-not $port.Answers.Count) { throw "Nobody expected the question: $Message" }
            $index = @($Choice.Keys -replace '&').IndexOf((& $port.Answers.Dequeue()))
            if ($index -lt 0) { throw "That answer is not offered for: $Message" }
            $index
        }
    }

    AfterEach {
        if (-not $image) { return }
        $port.Id = $null
        Remove-SsdVirtualDrive $image -Confirm:$false
        Get-ChildItem "$env:SSDBENCH_STATE/journals" | Should -BeNullOrEmpty
    }

    It 'asks once the drive is unmounted, and goes on after Continue, leaving the label with the first port' {
        $null = Invoke-Attended @{ Link = 'UsbGen2', 'UsbGen1'; LinkLabel = 'front' } {
            (Get-Content /proc/self/mounts) -like "$($port.Device) *" | Should -BeNullOrEmpty
            $port.Link = 'UsbGen2'
            'Continue'
        }
        $port.Asked | Should -Be 'The drive is flushed. Move it to a UsbGen2 port.'
        Get-Outcome | Should -Be 'UsbGen1: Ok on UsbGen1', 'UsbGen2: Ok on UsbGen2'
        (Import-SsdResult $output).LinkLabel | Should -Be 'front', $null
        Get-VolumeContent | Should -Be 'mine.txt'
    }

    It 'records no row for Skip, keeps the marker, and lets -Resume add the link' {
        Invoke-Attended @{ Link = 'UsbGen1', 'UsbGen2' } { 'Skip' } | Should -BeLike '*The link UsbGen2 still lacks rows*'
        Get-Outcome | Should -Be 'UsbGen1: Ok on UsbGen1'
        (Get-VolumeContent) -like 'SsdBench-*.marker' | Should -HaveCount 1

        $port.Link = 'UsbGen2'
        $null = Invoke-SsdBenchmark -Resume $output -NoReport 6>$null
        Get-Outcome | Should -Be 'UsbGen1: Ok on UsbGen1', 'UsbGen2: Ok on UsbGen2'
        Get-VolumeContent | Should -Be 'mine.txt'
    }

    It 'records Unreachable as Unsupported, and removes the marker even from a drive that has another id by then' {
        $said = Invoke-Attended @{ Link = 'UsbGen1', 'Thunderbolt' } { $port.Id = New-DriveId; 'Unreachable' }
        $said | Should -Not -BeLike '*not complete*'
        Get-Outcome | Should -Be 'UsbGen1: Ok on UsbGen1', 'Thunderbolt: Unsupported'
        Get-VolumeContent | Should -Be 'mine.txt'
    }

    It 'asks again for a finished link when -Resume wants more precision' {
        $null = Invoke-Attended @{ Link = 'UsbGen1', 'UsbGen2' } { $port.Link = 'UsbGen2'; 'Continue' }
        $null = Invoke-Attended @{ Resume = $output; Precision = 0.1; MaxRounds = 2 } { $port.Link = 'UsbGen1'; 'Continue' }
        (Import-SsdResult $output).ForEach{ "$($_.Link) $($_.Round)" } | Should -Be 'UsbGen1 1', 'UsbGen2 1', 'UsbGen2 2', 'UsbGen1 2'
    }

    It 'does not ask for a link that the drive says it cannot do' {
        $port.Capability = 'UsbGen1'
        $null = Invoke-Attended @{ Link = 'UsbGen1', 'UsbGen2' }
        Get-Outcome | Should -Be 'UsbGen1: Ok on UsbGen1', 'UsbGen2: Unsupported'
    }

    It 'takes the links in any order, and does not ask again for a skipped one' {
        $answers = { 'Skip' }, { $port.Link = 'Thunderbolt'; 'Continue' }, { $port.Link = 'UsbGen2'; 'Continue' }
        $null = Invoke-Attended @{ Link = 'UsbGen1', 'Usb2', 'UsbGen2', 'Thunderbolt' } $answers
        $port.Asked -replace '.* a (\w+) port\.', '$1' | Should -Be 'Usb2', 'UsbGen2', 'UsbGen2'
        Get-Outcome | Should -Be 'UsbGen1: Ok on UsbGen1', 'Thunderbolt: Ok on Thunderbolt', 'UsbGen2: Ok on UsbGen2'
    }

    It 'measures nothing, and asks again, if the link has not really changed' {
        $said = Invoke-Attended @{ Link = 'UsbGen1', 'UsbGen2' } { 'Continue' }, { 'Skip' }
        $said | Should -BeLike '*The drive is on UsbGen1, not on UsbGen2.*'
        Get-Outcome | Should -Be 'UsbGen1: Ok on UsbGen1'
    }

    Context 'under another id' {
        BeforeAll {
            $script:moveToThunderbolt = { $port.Id, $port.Link = ($port['NextId'] ?? (New-DriveId)), 'Thunderbolt'; 'Continue' }
            function New-ErasingRequest { @{ Link = 'UsbGen1', 'Thunderbolt'; FileSystem = 'NTFS'; EraseDriveId = @($port.Id) + $args } }
        }

        It 'needs no consent where nothing is formatted, and keeps the first id on its rows' {
            $first = $port.Id
            $null = Invoke-Attended @{ Link = 'UsbGen1', 'Thunderbolt' } $moveToThunderbolt
            (Import-SsdResult $output).DriveId | Should -Be $first, $first
            Get-VolumeContent | Should -Be 'mine.txt'
        }

        It 'formats after Erase' {
            $null = Invoke-Attended (New-ErasingRequest) $moveToThunderbolt, { 'Erase' }
            $port.Asked[1] | Should -BeLike "*under another id, as $($port.Id) *May it be erased?"
            Get-Outcome | Should -Be 'UsbGen1 NTFS: Ok on UsbGen1', 'Thunderbolt NTFS: Ok on Thunderbolt'
            Get-VolumeContent | Should -BeNullOrEmpty
        }

        It 'formats nothing after No, nor on a resume with the old id' {
            $request = New-ErasingRequest
            $said = Invoke-Attended $request $moveToThunderbolt, { 'No' }
            $said | Should -BeLike "*give -EraseDriveId $($port.Id).*"
            { Invoke-SsdBenchmark -Resume $output -EraseDriveId $request.EraseDriveId -ErrorAction Stop } |
                Should -Throw -ErrorId 'EraseIdMismatch,*'
            Get-Outcome | Should -Be 'UsbGen1 NTFS: Ok on UsbGen1'
            Get-VolumeContent | Should -BeLike 'SsdBench-*.marker'
        }

        It 'does not ask if both ids were given' {
            $port.NextId = New-DriveId
            $null = Invoke-Attended (New-ErasingRequest $port.NextId) $moveToThunderbolt
            Get-Outcome | Should -Be 'UsbGen1 NTFS: Ok on UsbGen1', 'Thunderbolt NTFS: Ok on Thunderbolt'
        }
    }

    It 'refuses a drive that comes back with the same id but without the marker' {
        $swap = {
            Use-Volume { Remove-Item "$($args[0])/*.marker" }
            $port.Link = 'UsbGen2'
            'Continue'
        }
        { Invoke-Attended @{ Link = 'UsbGen1', 'UsbGen2' } $swap } | Should -Throw -ErrorId 'WrongDrive*'
        Get-Outcome | Should -Be 'UsbGen1: Ok on UsbGen1'
    }
}
