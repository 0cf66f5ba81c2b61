# Signals go to the run's whole process group, as a terminal's do, so they reach the programs that it starts too.
BeforeDiscovery {
    # SSDBENCH_INTERRUPT_POINTS=24 runs the whole campaign. Half of the points lie in the closing restore, which follows row 4.
    $random = [Random]::new(14)
    $script:points = foreach ($number in 1..($env:SSDBENCH_INTERRUPT_POINTS ?? 7)) {
        $closing = $number % 2 -eq 1
        @{
            Number = $number; Kind = ('files', 'erase', 'virtual')[$number % 3]; Signal = ('INT', 'HUP', 'INT', 'TERM')[[Math]::Floor(($number - 1) / 2) % 4]
            AfterRows = $closing ? 4 : $random.Next(4); Call = 1 + $random.Next($closing ? 2 : 5)
        }
    }
}

BeforeAll {
    . "$PSScriptRoot/Campaign.ps1"

    # A folder with stand-ins for the programs that a run calls. Once the file "armed" exists they count their calls, and from this one on
    # each sends the signal before it does its job: a user who keeps on pressing Ctrl+C.
    function New-SignallingTool($Signal, $Call) {
        $folder = New-TestFolder bin
        foreach ($name in 'blkid', 'mount', 'umount', 'losetup', 'mkfs.exfat', 'mkfs.ntfs') {
            Set-Content "$folder/$name" @"
#!/bin/sh
if [ -e $folder/armed ]; then
    echo $name >>$folder/calls
    if [ "`$(wc -l <$folder/calls)" -ge $Call ]; then : >$folder/sent; kill -$Signal $($Signal -eq 'TERM' ? '$PPID' : '0'); sleep 0.05; fi
fi
exec $(& (Get-Module SsdBench) { Find-Tool $args[0] } $name) "`$@"
"@
            chmod +x "$folder/$name"
        }
        $folder
    }

    function Start-SignalledShell($Script, $Tools) {
        Start-TestShell $Script -Prefix 'setsid', 'env', '--default-signal=HUP,TERM', "PATH=${Tools}:$env:PATH"
    }
}

Describe 'An interrupt' -Tag Slow {
    BeforeEach { Skip-UnlessLoop; Enter-TestScratch }
    AfterEach { if ($HasLoop) { Exit-TestScratch } }

    It 'at point <Number> (SIG<Signal>, <Kind>, call <Call> after row <AfterRows>) leaves nothing to restore' -ForEach $points {
        $output, $drive, $before, $resume, $tools = (New-TestPath), $null, $null, @{}, (New-SignallingTool $Signal $Call)
        if ($Kind -ne 'virtual') {
            $drive = New-TestDrive -WithFiles:($Kind -eq 'files')
            $before = Get-DriveSnapshot $drive
        }
        $arguments = switch ($Kind) {
            'files' { "-Drive $($drive.Id) -Scenario @{ RemovalPolicy = 'QuickRemoval' }, @{ BufferFlush = 'Off' }" }
            'erase' { $resume.EraseDriveId = $drive.Id; "-Drive $($drive.Id) -EraseDriveId $($drive.Id) -FileSystem NTFS, exFAT -BufferFlush Off" }
            'virtual' { '-Virtual -FileSystem NTFS, exFAT -BufferFlush Off' }
        }
        $arm = "`$null = New-Item $tools/armed"
        $shell = Start-SignalledShell ("function Format-RowLine {${function:Format-RowLine}}; $($AfterRows ? '' : $arm); " +
            "Invoke-SsdBenchmark $arguments -Workload file-write-1 -Rounds 2 -Size 1MB -OutputPath $output -NoReport 3>`$null 6>`$null | " +
            "ForEach-Object { Format-RowLine `$_; if (`$_.Sequence -eq $AfterRows) { $arm } }; 'went on'") $tools
        $said = $shell.Output.ReadToEnd()
        $shell.Process.WaitForExit()

        "$tools/sent" | Should -Exist
        $said | Should -Not -BeLike '*went on*' -Because 'the interrupt must still stop the script'
        if ($drive) { Get-DriveSnapshot $drive | Should -Be $before }
        Get-Leftover -Except $drive | Should -BeNullOrEmpty
        Assert-Recovered -Output $output -Seen ($said -split "`n" -match '^row ') -Rows 4 -Drive $drive -Before $before -Resume $resume
    }

    It 'does not cut Restore-SsdDriveState short' {
        $drive, $tools = (New-TestDrive -WithFiles), (New-SignallingTool INT 1)
        $before = Get-DriveSnapshot $drive
        $killed = Start-TestRun "-Drive $($drive.Id) -RemovalPolicy QuickRemoval -Workload file-write-1 -Rounds 500 -Size 1MB -OutputPath $(New-TestPath)"
        $null = $killed.Output.ReadLine()
        $null = Stop-TestRun $killed KILL
        $null = New-Item "$tools/armed"
        (Start-SignalledShell 'Restore-SsdDriveState' $tools).Process.WaitForExit()
        "$tools/sent" | Should -Exist
        Get-DriveSnapshot $drive | Should -Be $before
        Get-Leftover -Except $drive | Should -BeNullOrEmpty
    }

    It 'from a host, as Stop-Job sends it, waits for the closing restore and lets go of the drive' {
        $drive, $tools = (New-TestDrive -WithFiles), (New-SignallingTool CONT 1)
        $before, $shell = (Get-DriveSnapshot $drive), [powershell]::Create()
        Use-Environment @{ PATH = "${tools}:$env:PATH" } {
            $null = $shell.AddScript("Import-Module '$ProjectRoot/SsdBench.psd1'; Invoke-SsdBenchmark -Drive $($drive.Id) -RemovalPolicy QuickRemoval " +
                "-Workload file-write-1 -Rounds 1 -Size 1MB -OutputPath $(New-TestPath) -NoReport | % { New-Item $tools/armed }").BeginInvoke()
            Wait-Until { (Test-Path "$tools/sent") -or $shell.InvocationStateInfo.State -ne 'Running' }
            $shell.Stop()
        }
        $shell.InvocationStateInfo.State | Should -Be 'Stopped' -Because "$($shell.InvocationStateInfo.Reason) $($shell.Streams.Error)"
        Get-DriveSnapshot $drive | Should -Be $before
        (Set-SsdCachePolicy $drive -RemovalPolicy QuickRemoval -WarningAction Stop).RemovalPolicy | Should -Be 'QuickRemoval'
    }
}
