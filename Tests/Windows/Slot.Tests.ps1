# The instance id of a VHDX is a slot, so whatever is stored under it reaches the next VHD there.
BeforeAll {
    . "$PSScriptRoot/Model.ps1"

    function Connect-OtherImage {
        $path = Join-Path $Windows.Root "$(New-Guid).vhdx"
        $Windows.CreateImage($path, 1GB)
        $null = $Windows.AttachImage($path)
        $Windows.Disks[-1]
    }
}

Describe 'The settings of a virtual drive on Windows' -Tag Slow {
    BeforeEach {
        Start-WindowsModel
        $script:state, $script:registry = $env:SSDBENCH_STATE, (Get-ModelRegistry)
        $env:SSDBENCH_STATE = $null
    }
    AfterEach {
        $env:SSDBENCH_STATE = $state
        Stop-WindowsModel
    }

    It 'are in force, and do not reach the next VHD after <_>' -ForEach 'Remove-SsdVirtualDrive', 'a reboot' {
        $drive = New-SsdVirtualDrive -Size 64MB
        $disk, $slot = $Windows.Disks[-1], $drive.InstanceId
        $null = Set-SsdCachePolicy $drive -RemovalPolicy BetterPerformance -BufferFlush Off 3>$null
        $disk.PowerProtected | Should -BeTrue
        if ($_ -eq 'a reboot') { $Windows.DetachImage($disk.Image) } else { Remove-SsdVirtualDrive $drive -Confirm:$false }
        Get-ModelRegistry | Should -Be $registry
        $next = Connect-OtherImage
        $next.Node.Id, $next.PowerProtected | Should -Be $slot, $false
    }

    It 'are not stored while a -Virtual run measures, so that a kill and a reboot leave none' {
        $seen = Invoke-SsdBenchmark -Virtual -BufferFlush Off -Workload file-write-1 -Size 64KB -Rounds 1 -Unattended -NoReport `
            -OutputPath (Join-Path $Windows.Root 'run') 3>$null 6>$null | ForEach-Object { $_.Status, $Windows.Disks[-1].PowerProtected, (Get-ModelRegistry) }
        $seen | Should -Be 'Ok', $true, $registry
        Get-ModelRegistry | Should -Be $registry
    }

    It 'leave the values of a slot as they were, and warn where those turn flushing off' {
        $other = Connect-OtherImage
        $null = $other.Control(0x7C0E4, (12, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0))
        $Windows.DetachImage($other.Image)
        $before = Get-ModelRegistry
        $drive = New-SsdVirtualDrive -Size 64MB -WarningVariable warned 3>$null
        "$warned" | Should -BeLike '*flushing off*CacheIsPowerProtected*Virtual_Disk*'
        $null = Set-SsdCachePolicy $drive -BufferFlush On
        Remove-SsdVirtualDrive $drive -Confirm:$false
        Get-ModelRegistry | Should -Be $before
    }
}
