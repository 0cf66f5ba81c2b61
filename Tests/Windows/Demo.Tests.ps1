# The demo task itself, against each answer that Windows may give where nothing documents it.
BeforeAll {
    . "$PSScriptRoot/Model.ps1"

    # Returns the rows, and leaves what the demo said in $said. The matrix is the demo's; only the sizes and rounds are cut.
    # With -Drive, that drive stands in for the virtual one.
    function Invoke-Demo([string] $Drive) {
        foreach ($file in Get-ChildItem "$ProjectRoot/Private/Common") { . $file.FullName }
        foreach ($name in 'Initialize-Module', 'Install-GalleryModule', 'Install-SystemPackage', 'Out-Default') { Set-Item "function:$name" { } }
        function Invoke-SsdBenchmark($Suite, $Workload, $Size, $DurationSeconds, $OutputPath, $FileSystem, $RemovalPolicy, [switch] $Virtual) {
            $cut = @{} + $PSBoundParameters
            $cut.Size = 64KB
            if ($Drive) { $cut.Drive = $cut.EraseDriveId = $Drive; $cut.Remove('Virtual') }
            SsdBench\Invoke-SsdBenchmark @cut -Rounds 1 -Unattended -NoReport
        }
        $output = Join-Path $Windows.Root 'demo'
        $script:said = "$(& "$ProjectRoot/.build/tasks/demo.ps1" -OutputPath $output 6>&1 3>&1)"
        Import-SsdResult $output
    }

    function Format-Cell { ($input | ForEach-Object { "$($_.Status) $($_.FileSystem) $($_.RemovalPolicy)" } | Sort-Object -Unique) -join ', ' }
    $script:whole = 'Ok exFAT BetterPerformance, Ok exFAT QuickRemoval, Ok NTFS BetterPerformance, Ok NTFS QuickRemoval'
}

Describe 'build.ps1 demo on the Windows model' -Tag Slow {
    BeforeEach {
        Start-WindowsModel
        $script:state, $script:registry = $env:SSDBENCH_STATE, (Get-ModelRegistry)
        $env:SSDBENCH_STATE = $null
        Mock Start-Sleep -ModuleName SsdBench { }
    }
    AfterEach {
        $env:SSDBENCH_STATE = $state
        try {
            $Windows.Disks.Where{ $_.Image -and ($_.Started -or (Test-Path $_.Image)) } | Should -BeNullOrEmpty
            Get-ModelRegistry | Should -Be $registry
        }
        finally { Stop-WindowsModel }
    }

    It 'measures every cell where <Case>' -ForEach @(
        @{ Case = 'a VHDX counts as built in, and its instance id is a slot'; Answers = @{} }
        @{
            Case = 'a VHDX has a policy and an id of its own, a format trims, errors have the top bit set and a scanner denies access'
            Answers = @{ ImagePolicy = 2; ImagesReuseSlots = $false; FormatTrims = $true; DiskErrorCode = 0xC03A0014; ScannerHolds = 3; ScannerError = 5 }
        }
        @{ Case = 'a VHDX starts in Quick removal, and a scanner defeats every purge'; Answers = @{ ImagePolicy = 3; ScannerShares = 1e6 } }
    ) {
        $null = Set-ModelField $Windows $Answers
        Invoke-Demo | Format-Cell | Should -Be $whole
        $said | Should -Not -BeLike '*removal policies*'
    }

    It 'compares the file systems, and says why no more, where a VHDX <Case>' -ForEach @(
        @{ Case = 'refuses a policy'; Answers = @{ ImageTakesRemovalPolicy = $false }; Policy = 'BetterPerformance'; Why = 'refused' }
        @{ Case = 'has another driver'; Answers = @{ ImageHasClassDriver = $false }; Policy = 'Unknown'; Why = 'does not report' }
    ) {
        $null = Set-ModelField $Windows $Answers
        Invoke-Demo | Format-Cell | Should -Be "Ok exFAT $Policy, Ok NTFS $Policy"
        $said | Should -BeLike "*Left out*removal policies*$Why*"
    }

    It 'measures every cell on a stick that locks its media, saves its cache page at a start and is vetoed while idle' {
        $disk = Add-ModelDrive @{ MediaRemovable = $true; PassingVetoes = 2; PnpPolicy = 2 }
        $Windows.StartSavesPages, $before = $true, $Windows.Snapshot()
        Invoke-Demo -Drive (Get-ModelDrive $disk).Id | Format-Cell | Should -Be $whole
        $Windows.Snapshot() | Should -Be $before
    }

    It 'measures the rest, and says why, on a stick that refuses the lock' {
        $disk = Add-ModelDrive @{ MediaRemovable = $true; LocksMedia = $false }
        $rows = Invoke-Demo -Drive (Get-ModelDrive $disk).Id
        $rows | Format-Cell | Should -Be 'Ok exFAT QuickRemoval, Ok NTFS BetterPerformance, Ok NTFS QuickRemoval, Unsupported exFAT QuickRemoval'
        $rows.Where{ $_.Status -ne 'Ok' -and $_.Note -notlike '*cannot be locked*' } | Should -BeNullOrEmpty
    }
}
