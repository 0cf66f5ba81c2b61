BeforeAll {
    . "$PSScriptRoot/../Support/Common.ps1"
    . "$PSScriptRoot/Server.ps1"
    $script:obstacle = Get-ServerObstacle
}

Describe 'A fleet over SSH' -Tag Slow {
    BeforeAll {
        $script:server, $script:drives, $script:sessions = $null, @{}, @{}
        if ($obstacle) { return }
        $script:root = [IO.Directory]::CreateTempSubdirectory('ssdbench-fleet-').FullName
        $script:server = Start-Server "$root/server" alpha, bravo, carol
        foreach ($name in 'alpha', 'bravo', 'carol') {
            $drives[$name] = Use-Computer $server $name { New-SsdVirtualDrive -Path "$root/$name.img" -Size 64MB }
            Set-Content "$($drives[$name].MountPath)/mine.txt" $name
            $sessions[$name] = Connect-Computer $server $name
        }
        # No real drive has these ids, whatever else is plugged in.
        $script:ours = @{ DriveId = @($drives.Values.Id) }
        $script:small = @{ Workload = 'file-write-1'; Size = 2MB; Rounds = 1; RemovalPolicy = 'BetterPerformance'; NoReport = $true }
        # The block workload lasts a second on any computer, so that a run can be caught in the middle.
        $script:long = @{
            Workload = 'file-write-1', 'seq-write-1m-q1t1-buffered'; RemovalPolicy = 'QuickRemoval', 'BetterPerformance'
            Size = 2MB; DurationSeconds = 1; Rounds = 3
        }

        function Invoke-TestFleet($Folder, [hashtable] $Argument, [scriptblock] $OnRow = {}) {
            $place = $Argument['Resume'] ? @{} : @{ OutputPath = "$root/$Folder" }
            $rows = Invoke-SsdFleetBenchmark @Argument @place -ErrorVariable errors -ErrorAction SilentlyContinue `
                -WarningVariable warnings -InformationVariable lines 3> $null 6> $null | ForEach-Object { $_; $null = & $OnRow $_ }
            $computers = @{}
            foreach ($one in (Get-Content "$root/$Folder/fleet.json" -ErrorAction Ignore | ConvertFrom-Json).Computers) { $computers[$one.Name] = $one }
            @{
                Rows = @($rows); Computers = $computers; Warnings = "$warnings"; Lines = $lines -join "`n"
                Errors = @($errors.Where{ $_.FullyQualifiedErrorId -like '*,Invoke-SsdFleetBenchmark' })
            }
        }

        function Get-Policy($Name) { (Get-SsdCachePolicy -Drive $drives[$Name].Id -ErrorAction Ignore).RemovalPolicy }

        function Assert-PutBack($Name) {
            Get-Policy $Name | Should -Be BetterPerformance
            (Get-SsdDrive $drives[$Name].Id).MountPath | Should -Be $drives[$Name].MountPath
            (Get-ChildItem $drives[$Name].MountPath).Name | Should -Be 'mine.txt'
            Get-ChildItem "$root/server/$Name/journals" -Filter *.json | Should -BeNullOrEmpty
        }
    }

    BeforeEach { Skip-Unless (-not $obstacle) $obstacle }

    AfterAll {
        if (-not $server) { return }
        Stop-Server $server
        foreach ($name in $drives.Keys) {
            Use-Computer $server $name {
                $null = Restore-SsdDriveState -WarningAction Ignore
                Remove-SsdVirtualDrive -Drive $drives[$name].Id -Confirm:$false
            }
        }
        Remove-Item $root -Recurse -Force
    }

    Context 'with three computers, of which one is cut off in mid-run' {
        BeforeAll {
            if ($obstacle) { return }
            $given = $sessions.alpha, $sessions.bravo, $sessions.carol, $sessions.alpha, (Connect-Computer $server bravo bravo-again)
            $script:first = Invoke-TestFleet cut ($long + $ours + @{ Session = $given; ExpectedComputer = 'ALPHA', 'ghost' }) {
                if ($args[0].ComputerName -ne 'carol' -or $sessions.carol.Client.HasExited) { return }
                Wait-Until { (Get-Policy carol) -eq 'QuickRemoval' }
                $sessions.carol.Client.Kill()
                $sessions.carol.Client.WaitForExit()
            }
            Wait-Until { -not (Get-Worker $server carol) }
        }

        It 'finishes the others, each once, though they share a host name' {
            ($first.Computers.Keys | Sort-Object) -join ' ' | Should -Be 'alpha bravo carol ghost'
            $first.Warnings | Should -Match "'bravo-again' leads to bravo too"
            foreach ($name in 'alpha', 'bravo') {
                $first.Computers[$name].Status | Should -Be Complete -Because $first.Warnings
                $stored = Import-SsdResult "$root/cut/$name"
                $stored.Count | Should -Be 12
                $stored.Sequence | Should -Be $first.Rows.Where{ $_.ComputerName -eq $name }.Sequence
                $stored.DriveId | Sort-Object -Unique | Should -Be $drives[$name].Id
                $stored.Status | Should -Not -Contain Failed
                (Get-ChildItem "$root/cut/$name/raw").Count | Should -BeGreaterOrEqual 6
                Assert-PutBack $name
                Get-ChildItem "$root/server/$name/fleet" | Should -BeNullOrEmpty
            }
        }

        It 'reports the one that dropped off, keeps its rows, and has its drive put back' {
            $first.Computers.carol.Status | Should -Be Dropped
            $first.Errors.FullyQualifiedErrorId | Should -Be 'FleetIncomplete,Invoke-SsdFleetBenchmark'
            "$($first.Errors[0].TargetObject)" | Should -Be 'carol ghost'
            @(Import-SsdResult "$root/cut/carol").Count | Should -BeIn (1..11)
            @(Import-SsdResult "$root/server/carol/fleet/*/run").Count | Should -BeLessThan 12
            Assert-PutBack carol
        }

        It 'writes both reports, which name the missing' {
            "$root/cut/report.xlsx" | Should -Exist
            Get-Content "$root/cut/report.html" -Raw | Should -Match '3 of 4 computers gave figures. Missing or unfinished: carol and ghost'
        }

        It 'goes on with -Resume, measures nothing twice, and masks the reports' {
            $behind = @(Import-SsdResult "$root/server/carol/fleet/*/run")
            $sessions.carol = Connect-Computer $server carol
            $second = Invoke-TestFleet cut @{ Session = $sessions.carol, $sessions.alpha; Resume = "$root/cut"; Mask = 'ComputerName', 'SerialNumber' }

            $second.Computers.carol.Status | Should -Be Complete -Because $second.Warnings
            $second.Rows.ComputerName | Sort-Object -Unique | Should -Be carol
            @($first.Rows.Where{ $_.ComputerName -eq 'carol' }.Sequence) + $second.Rows.Sequence | Should -Be (1..12)
            (Import-SsdResult "$root/cut/carol" | Select-Object -First $behind.Count).MBps | Should -Be $behind.MBps
            (Import-SsdResult "$root/cut").Count | Should -Be 36
            Get-ChildItem "$root/server/carol/fleet" | Should -BeNullOrEmpty
            $page = Get-Content "$root/cut/report.html" -Raw
            $page.Contains('Missing or unfinished: Computer-4.') | Should -BeTrue
            [regex]::Match($page, ".{0,60}(bravo|carol|$($ours.DriveId -join '|')).{0,60}").Value | Should -BeNullOrEmpty
        }
    }

    It 'shows each plan under -WhatIf, and refuses where no drive or several match' {
        $spare = Use-Computer $server bravo { New-SsdVirtualDrive -Path "$root/spare.img" -Size 16MB }
        try {
            $rule = @{ DriveId = $drives.alpha.Id, $drives.bravo.Id, $spare.Id; DriveName = 'virtual*' }
            $result = Invoke-TestFleet trial ($small + $rule + @{ Session = @($sessions.Values); WhatIf = $true })
        }
        finally { Use-Computer $server bravo { $spare | Remove-SsdVirtualDrive -Confirm:$false } }

        $result.Lines | Should -Match "(?m)^alpha +Ready +$($drives.alpha.Id)"
        $result.Lines | Should -Match 'Estimate +1 rows?'
        $result.Lines | Should -Match "(?m)^bravo +Refused +Several drives match: .*$($spare.Id)"
        $result.Lines | Should -Match "(?m)^carol +Refused +No drive matches the rule. It has .*$($drives.carol.Id)"
        $result.Rows | Should -BeNullOrEmpty
        "$root/trial" | Should -Not -Exist
        Get-ChildItem "$root/server/*/fleet/*" | Should -BeNullOrEmpty
    }

    It 'puts a drive back when its PowerShell is killed' {
        $plan = $long + $ours + @{ Session = $sessions.alpha; NoReport = $true }
        $plan.RemovalPolicy, $plan.Rounds = 'QuickRemoval', 100
        $result = Invoke-TestFleet killed $plan { if ($args[0].Sequence -eq 1) { (Get-Worker $server alpha).Kill() } }

        $result.Computers.alpha.Status | Should -Be Failed
        $result.Computers.alpha.Note | Should -Match 'exit code 137. Its drive was put back'
        $result.Computers.alpha.Rows | Should -Be @(Import-SsdResult "$root/server/alpha/fleet/*/run").Count
        Assert-PutBack alpha
    }

    It 'stops the computers when the command is stopped' {
        $plan = $long + $ours + @{ Session = $sessions.carol; OutputPath = "$root/stopped"; NoReport = $true }
        $plan.RemovalPolicy, $plan.Rounds = 'QuickRemoval', 100
        $null = Invoke-SsdFleetBenchmark @plan 6> $null | Select-Object -First 1

        Assert-PutBack carol
        (Get-Content "$root/stopped/fleet.json" | ConvertFrom-Json).Computers.Status | Should -Be Incomplete
    }

    It 'takes turns under a throttle, names computers with one address apart, and carries a changed workload' {
        $plan = @{ Session = (Connect-Computer $server alpha ''), (Connect-Computer $server bravo ''); ThrottleLimit = 1; Rounds = 2; NoReport = $true }
        $plan.Workload = Get-SsdWorkload -Name seq-write-1m-q1t1-buffered
        $plan.Workload.SizeBytes, $plan.Workload.DurationSeconds = 2MB, 1
        $result = Invoke-TestFleet turns ($plan + $ours + @{ Scenario = New-SsdScenario -RemovalPolicy BetterPerformance })

        $address = "127.0.0.1:$($server.Port)"
        $result.Rows.ComputerName | Should -Be $address, $address, "$address-2", "$address-2" -Because $result.Warnings
        $result.Rows[2].StartTime | Should -BeGreaterThan $result.Rows[1].StartTime
        (Get-Content "$root/turns/127.0.0.1_$($server.Port)/run.json" | ConvertFrom-Json).Plan.Workloads.SizeBytes | Should -Be 2MB
        $result.Errors | Should -BeNullOrEmpty
    }

    It 'gives up on a computer that has gone silent, and on a closed session' {
        $silent, $closed = (Connect-Computer $server alpha silent), (Connect-Computer $server bravo closed)
        Remove-PSSession $closed
        sh -c "kill -STOP $($silent.Client.Id)"
        try { $result = Invoke-TestFleet silent ($small + $ours + @{ Session = $silent, $closed; TimeoutSeconds = 5 }) }
        finally { $silent.Client.Kill() }

        $result.Computers.Values.Status | Should -Be Unreachable, Unreachable
        $result.Computers.silent.Note | Should -Match 'Nothing was heard from it for 5 s'
        $result.Computers.closed.Note | Should -Match 'It is closed'
    }

    It 'marks a run that -Deadline cut short as incomplete' {
        $plan = $small + $ours + @{ Session = $sessions.bravo; Deadline = (Get-Date).AddSeconds(30) }
        $plan.Workload = Get-SsdWorkload -Name seq-write-1m-q1t1-buffered
        $plan.Workload.DurationSeconds = 60
        $result = Invoke-TestFleet late $plan
        $result.Computers.bravo.Status | Should -Be Incomplete
        $result.Computers.bravo.Note | Should -Match 'after -Deadline'
        $result.Warnings | Should -Not -Match 'Invoke-SsdBenchmark -Resume'
    }

    It 'refuses a run that could outlast the idle timeout of its session, and gives one that fits a deadline' {
        # WinRM fills this property in. Nothing over SSH does, or heeds it.
        $brief, $ample = (Connect-Computer $server alpha brief), (Connect-Computer $server bravo ample)
        $brief.Runspace.ConnectionInfo.IdleTimeout, $ample.Runspace.ConnectionInfo.IdleTimeout = 60000, 7200000
        $plan = $small + $ours + @{ Session = $brief, $ample; WhatIf = $true }
        $plan.Workload, $plan.Rounds = 'seq-write-1m-q1t1-buffered', 100
        $lines = (Invoke-TestFleet idle $plan).Lines
        $lines | Should -Match '(?m)^brief +Refused .*-IdleTimeout'
        $lines | Should -Match '(?m)^ample +Ready'
        [regex]::Count($lines, '(?m)^ +Deadline ') | Should -Be 1

        $result = Invoke-TestFleet idle ($small + $ours + @{ Session = $ample })
        "$($result.Computers.ample.Status) $($result.Rows.Count)" | Should -Be 'Complete 1' -Because $result.Warnings
    }

    It 'asks before an erase under -Confirm, with No first, and erases nothing then' {
        Mock Read-Choice -ModuleName SsdBench { 0 }
        $plan = @{ Session = $sessions.bravo; FileSystem = 'NTFS'; EraseDriveId = $drives.bravo.Id; Confirm = $true }
        $null = Invoke-TestFleet asked ($small + $ours + $plan)
        Should -Invoke Read-Choice -ModuleName SsdBench -Times 1 -Exactly -ParameterFilter {
            $Message.Contains($drives.bravo.Id) -and @($Choice.Keys)[0] -eq '&No'
        }
        Assert-PutBack bravo
    }

    It 'erases no drive that holds its own <_>' -ForEach 'folder', 'workload file' {
        $mount = $drives.bravo.MountPath
        $plan = $small + $ours + @{ Session = $sessions.bravo; FileSystem = 'NTFS'; EraseDriveId = $drives.bravo.Id; OutputPath = "$root/held" }
        Set-Content "$mount/mail.psd1" "@{ FormatVersion = 1; Kind = 'File'; Operation = 'Write'; SizeBytes = 1MB }"
        if ($_ -eq 'folder') { $plan.OutputPath = "$mount/fleet" } else { $plan.Workload = "$mount/mail.psd1" }
        { Invoke-SsdFleetBenchmark @plan 6> $null } | Should -Throw -ErrorId 'UnsafeTarget,Invoke-SsdFleetBenchmark'
        Remove-Item "$mount/mail.psd1"
        Assert-PutBack bravo
    }

    It 'erases only the drive whose id was named' {
        $plan = @{ Session = $sessions.alpha, $sessions.bravo; FileSystem = 'NTFS'; EraseDriveId = $drives.bravo.Id }
        $result = Invoke-TestFleet erase ($small + $ours + $plan)

        $result.Computers.alpha.Status | Should -Be Refused
        $result.Computers.alpha.Note | Should -Match "-EraseDriveId $($drives.alpha.Id)"
        Assert-PutBack alpha
        "$($result.Rows.ComputerName) $($result.Rows.FileSystem)" | Should -Be 'bravo NTFS'
        "$((Get-SsdDrive $drives.bravo.Id).MountPath)/mine.txt" | Should -Not -Exist
    }
}
