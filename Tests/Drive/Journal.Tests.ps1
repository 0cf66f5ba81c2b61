BeforeAll {
    . "$PSScriptRoot/../Support/Loop.ps1"

    $script:journals = "$env:SSDBENCH_STATE/journals"

    function Add-Journal($Entries, $Header = @{}, $Name = 'dead') {
        $null = New-Item $journals -ItemType Directory -Force
        @{ FormatVersion = 1; Entries = @($Entries) } + $Header | ConvertTo-Json -Depth 5 | Set-Content "$journals/$Name.json"
    }

    function New-FolderWith($Name, [string[]] $Files) {
        $folder = Join-Path (New-TestFolder) $Name
        foreach ($file in $Files) { $null = New-Item "$folder/$file" -Value "content of $file" -Force }
        $folder
    }

    function Get-Outcome { (Restore-SsdDriveState -ErrorAction Ignore).ForEach{ "$($_.Item) $($_.Status)" } }
}

Describe 'A restore deletes only what it can prove to be ours' {
    AfterEach { Remove-Item $journals -Recurse -ErrorAction Ignore }

    It 'leaves a file of yours that a journal calls <Kind>, <Case>' -ForEach @(
        @{ Kind = 'Image'; Case = 'by its full path' }, @{ Kind = 'Image'; Case = 'by a relative path' }, @{ Kind = 'Image'; Case = 'as its own run' }
        @{ Kind = 'Folder'; Case = 'by its folder' }, @{ Kind = 'Folder'; Case = 'by its full path' }
    ) {
        $file = "$(New-FolderWith films 'holiday.mp4')/holiday.mp4"
        $relative = [IO.Path]::GetRelativePath([Environment]::CurrentDirectory, $file)
        $path = @{ 'by a relative path' = $relative; 'by its folder' = Split-Path $file }[$Case] ?? $file
        Add-Journal @{ Kind = $Kind; Path = $path } @{ RunPath = $Case -eq 'as its own run' ? $file : $null }
        $null = Restore-SsdDriveState -Forget
        Get-Content $file | Should -Be 'content of holiday.mp4'
        Get-ChildItem $journals | Should -BeNullOrEmpty
    }

    It 'leaves a folder of the journalled name that bears <_> mark' -ForEach 'no', 'another' {
        $folder = New-FolderWith SsdBench-20261225-120000-ab12-0a0a0a0a (@('block.bin') + @(if ($_ -eq 'another') { 'made-by-SsdBench.txt' }))
        Add-Journal @{ Kind = 'Folder'; Path = $folder; Mark = '0a0a0a0a' }
        Get-Outcome | Should -Be 'Test files Pending'
        "$folder/block.bin" | Should -Exist
    }

    It "deletes the test files that an older journal names, and keeps the run and the user's file that share their folder" {
        $folder = New-FolderWith SsdBench-20261225-120000-ab12 'block.bin', 'trial/0/a', 'read-1-2-3/a', 'ballast/0', 'run.json', 'mine.txt'
        $scratch = New-FolderWith SsdBench-20261225-120000-ab12-abcdefgh.ijk 'trial/set/a', 'fio_bw.1.log', 'drive.img'
        Add-Journal @{ Kind = 'Folder'; Path = $scratch }, @{ Kind = 'Image'; Path = Join-Path $scratch drive.img }, @{ Kind = 'Folder'; Path = $folder }
        Get-Outcome | Should -Be 'Test files Kept', 'Virtual drive Restored', 'Test files Restored'
        (Get-ChildItem $folder).Name | Should -Be 'mine.txt', 'run.json'
        $scratch | Should -Not -Exist
        Get-Outcome | Should -BeNullOrEmpty
    }

    It 'follows no link out of a test folder' {
        Skip-Unless (-not $IsWindows) 'links need rights on Windows'
        $folder, $mine = (New-FolderWith SsdBench-20261225-120000-ab12 'ballast/0'), (New-FolderWith photos 'a.jpg')
        $null = New-Item "$folder/trial", "$folder/ballast/link" -ItemType SymbolicLink -Value $mine
        Add-Journal @{ Kind = 'Folder'; Path = $folder }
        Get-Outcome | Should -Be 'Test files Restored'
        Test-Path $folder, "$mine/a.jpg" | Should -Be $false, $true
    }

    It 'removes an image that New-SsdVirtualDrive had <_>' -ForEach 'begun to write', 'attached' {
        Skip-UnlessLoop
        $image = New-TestPath image
        truncate --size 20M $image
        if ($_ -eq 'attached') { losetup --find $image }
        Add-Journal @{ Kind = 'Image'; Path = $image } @{ RunPath = $image }
        Get-Outcome | Should -Be 'Virtual drive Restored'
        $image | Should -Not -Exist
        Get-TestLoop | Should -BeNullOrEmpty
    }
}

Describe 'A damaged journal' {
    AfterEach { Remove-Item $journals -Recurse -ErrorAction Ignore }

    It 'is named, stops no other, and can be given up: <_>' -ForEach @(
        '{ "FormatVersion": 1, "Entr', '', '[]', '{ "FormatVersion": 2, "Entries": [] }', '{ "FormatVersion": 1, "Entries": 7 }'
        '{ "FormatVersion": 1, "Entries": [{}] }', '{ "FormatVersion": 1, "Entries": [null, "x"] }', '{ "FormatVersion": 1, "Entries": [{ "Kind": "State" }] }'
        '{ "FormatVersion": 1, "DriveId": "../x", "Entries": [] }', '{ "FormatVersion": 1, "DriveId": "abcdef12", "Entries": [{ "Kind": "DriveFolder" }] }'
        '{ "FormatVersion": 1, "RunPath": {}, "Entries": [{ "Kind": "Image" }] }', 'too long'
    ) {
        $folder = New-FolderWith SsdBench-20261225-120000-ab12 'block.bin'
        Add-Journal @{ Kind = 'Folder'; Path = $folder } -Name earlier
        Set-Content "$journals/later.json" ($_ -eq 'too long' ? '{ "FormatVersion": 1, "Entries": [] }'.PadRight(65KB) : $_)

        $null = Get-SsdDrive -WarningVariable said 3>$null
        $said.Count | Should -Be 2
        $results = Restore-SsdDriveState -ErrorAction Ignore
        $results[0].Note | Should -BeLike '*later.json*damaged*'
        $folder | Should -Not -Exist
        "$journals/later.json" | Should -Exist
        $null = Restore-SsdDriveState -Forget
        Get-ChildItem $journals | Should -BeNullOrEmpty
    }
}

Describe 'Remove-SsdVirtualDrive' {
    BeforeEach { Skip-UnlessLoop; Enter-TestScratch }
    AfterEach { if ($HasLoop) { Exit-TestScratch } }

    It "refuses another image that has taken our image's name" {
        $drive = New-TestDrive -Size 32MB
        umount $drive.MountPath
        losetup --detach $drive.DevicePath
        Wait-Until { -not (Get-TestLoop) }
        truncate --size 32M "$($drive.ImagePath).mine"
        Move-Item "$($drive.ImagePath).mine" $drive.ImagePath -Force
        { Remove-SsdVirtualDrive (losetup --find --show $drive.ImagePath) } | Should -Throw -ErrorId 'NotOurVirtualDrive,*'
        $drive.ImagePath | Should -Exist
    }

    It 'takes a drive whose older record holds only its path' {
        $drive = New-TestDrive -Size 32MB
        Set-Content "$env:SSDBENCH_STATE/images/$([SsdBench.Drive]::MakeId($drive.ImagePath))" $drive.ImagePath -NoNewline
        Remove-SsdVirtualDrive $drive
        $drive.ImagePath | Should -Not -Exist
    }
}
