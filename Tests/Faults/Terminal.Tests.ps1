# A user at a real terminal, which tmux provides.
BeforeAll {
    . "$PSScriptRoot/Campaign.ps1"

    function Invoke-Tmux { tmux -S $socket @args }

    function Start-Terminal($Script) {
        $script:socket, $file = (New-TestPath tmux), "$(New-TestPath script).ps1"
        Set-Content $file "Import-Module '$ProjectRoot/SsdBench.psd1'; $Script; 'The end'; Start-Sleep 600"
        Invoke-Tmux new-session -d -x 200 -y 100 env --default-signal @(Get-PowerShellCommand) -NoProfile -File $file
    }

    function Wait-Screen($Pattern) { Wait-Until { "$(Invoke-Tmux capture-pane -p)" -match $Pattern } }
}

Describe 'At a terminal' -Tag Slow {
    BeforeEach {
        $script:socket = $null
        Skip-UnlessLoop
        Skip-Unless (Get-Command tmux -ErrorAction Ignore) 'it needs tmux'
        Enter-TestScratch
        $script:drive = New-TestDrive -WithFiles
        $script:before = Get-DriveSnapshot $drive
    }
    AfterEach { if ($socket) { Invoke-Tmux kill-server 2>$null; Exit-TestScratch } }

    It 'Enter erases nothing, even when typed before the question, and Y does' {
        $format = "Format-SsdVolume $($drive.Id) -FileSystem NTFS -EraseDriveId $($drive.Id)"
        $run = "Invoke-SsdBenchmark -Drive $($drive.Id) -FileSystem NTFS -EraseDriveId $($drive.Id) -Workload file-write-1 -Size 1MB"
        Start-Terminal "$format; 'One'; $run -OutputPath $(New-TestPath); 'Two'; Remove-SsdVirtualDrive $($drive.Id); 'Three'; $format -Confirm"
        Invoke-Tmux send-keys Enter
        foreach ($question in 'One.*Erase and measure', 'Two.*Detach, and delete') { Wait-Screen "$question.*default is"; Invoke-Tmux send-keys Enter }
        Wait-Screen 'Three.*notes\.txt.*default is'
        Get-DriveSnapshot $drive | Should -Be $before

        Invoke-Tmux send-keys y Enter
        Wait-Screen 'The end'
        (Get-SsdDrive $drive.Id).FileSystem | Should -Be 'NTFS'
    }

    It 'closing the window in mid-run leaves the drive as it was' {
        $output = New-TestPath
        Start-Terminal ("Invoke-SsdBenchmark -Drive $($drive.Id) -BufferFlush Off -Workload file-write-1 -Rounds 500 " +
            "-Size 1MB -OutputPath $output")
        Wait-Until { Test-Path "$output/measurements.jsonl" }
        $process = Get-Process -Id (Invoke-Tmux list-panes -F '#{pane_pid}')
        Invoke-Tmux kill-server
        Wait-Until { (Get-Content "/proc/$($process.Id)/stat" -ErrorAction Ignore) -notmatch '\) [^Z]' -or -not (Test-Path "/proc/$($process.Id)") }
        Get-DriveSnapshot $drive | Should -Be $before
        Get-Leftover -Except $drive | Should -BeNullOrEmpty
    }
}
