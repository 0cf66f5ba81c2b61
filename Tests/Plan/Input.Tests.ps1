BeforeAll { . "$PSScriptRoot/../Support/Common.ps1" }

Describe 'The inputs of a plan' {
    BeforeAll {
        $script:folder = New-TestFolder
        $null = New-Item "$folder/photos/one.jpg", "$folder/other/mail.psd1" -Value 'data' -Force
        Set-Content "$folder/mail.psd1", "$folder/other/mail.psd1" "@{ FormatVersion = 1; Kind = 'File'; Operation = 'Write'; SizeBytes = 1MB }"
        Set-Content "$folder/day.psd1" "@{ FormatVersion = 1; Workloads = 'other/mail.psd1', 'images-copy-to' }"
        $trace = Import-SsdTrace "$ProjectRoot/Tests/Suites/Fixtures/backup.iolog" -OutputPath "$folder/trace.psd1"
        $script:request = @{ Path = '.'; Suite = 'Quick', './day.psd1'; Workload = './mail.psd1', $trace; SourcePath = 'photos'; Size = 4MB }
        Push-Location $folder
        $script:plan = InModuleScope SsdBench -Parameters @{ Request = $request } {
            New-Plan -Request $Request -Drive (Get-FolderDrive -Path "$PWD") -OutputPath "$PWD/out"
        }
    }
    AfterAll { Pop-Location }

    It 'are its suite, workload and trace files, also one that another displaced, and its source folder' {
        $paths = InModuleScope SsdBench -Parameters @{ Plan = $plan; Request = $request } { Get-PlanInput -Plan $Plan -Request $Request }
        $paths | Sort-Object | Should -Be ('day.psd1', 'mail.psd1', 'other/mail.psd1', 'photos', 'trace.psd1').ForEach{ Join-Path $folder $_ }
    }

    It 'are, once it is stored, those that it names itself' {
        $paths = InModuleScope SsdBench -Parameters @{ Plan = $plan } { Get-PlanInput -Plan $Plan -Request @{ Resume = 'out' } }
        $paths | Sort-Object | Should -Be ('mail.psd1', 'photos', 'trace.psd1').ForEach{ Join-Path $folder $_ }
    }
}
