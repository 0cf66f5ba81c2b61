BeforeAll {
    . "$PSScriptRoot/../Support/Common.ps1"
    . "$PSScriptRoot/Server.ps1"

    function Invoke-InSession($LanguageMode, $Command) {
        $session = [initialsessionstate]::CreateDefault2()
        $session.LanguageMode = $LanguageMode
        $shell = [powershell]::Create($session)
        try { $shell.AddScript("try { $Command } catch { `$_.Exception.Message }").Invoke() }
        finally { $shell.Dispose() }
    }

    $script:scripts = Get-ChildItem "$ProjectRoot/Public", "$ProjectRoot/Private", "$ProjectRoot/.build" -Recurse -Filter *.ps1
}

Describe '<Name>' -ForEach @(
    @{ Name = 'Importing'; Command = "Import-Module '{0}/SsdBench.psd1' -ErrorAction Stop" }
    @{ Name = 'build.ps1'; Command = "& '{0}/build.ps1'" }
) {
    It 'says that it cannot run in Constrained Language Mode' {
        Invoke-InSession ConstrainedLanguage ($Command -f $ProjectRoot) | Should -BeLike 'SsdBench cannot run in ConstrainedLanguage mode*administrator*'
    }

    It 'names Unblock-File when only the first script has been unblocked' {
        # Only Windows has an execution policy, so here the script itself throws what the policy would.
        $copy = New-TestFolder
        Copy-Item "$ProjectRoot/SsdBench.ps?1", "$ProjectRoot/build.ps1" $copy
        $null = New-Item -Force "$copy/.build/tasks/build.ps1", "$copy/Private/Common/Marked.ps1" `
            -Value 'throw [Management.Automation.PSSecurityException]::new("The file is not digitally signed.")'
        Copy-Item "$ProjectRoot/Private/Formats" "$copy/Private" -Recurse
        Invoke-InSession FullLanguage ($Command -f $copy) | Should -BeLike "*execution policy*'$copy' -Recurse | Unblock-File*"
    }
}

Describe 'A DLL that does not load' {
    It 'is put down to Smart App Control for its code, and for no other' {
        $load = { param($Code) Invoke-AssemblyLoad { $failure = [IO.FileLoadException]::new('No.'); $failure.HResult = $Code; throw $failure } }
        { & (Get-Module SsdBench) $load 0x800711C7 } | Should -Throw -ErrorId AssemblyBlocked -ExpectedMessage '*Smart App Control*'
        { & (Get-Module SsdBench) $load 0x80131621 } | Should -Throw 'No.'
    }
}

Describe 'A folder that exists, and answers "file not found" to a new file' {
    It 'is put down to Controlled folder access by <_>' -ForEach 'a run', 'a report' {
        Skip-Unless $IsLinux 'a deleted working folder, which gives that answer, can be had only on Linux'
        $call = $_ -eq 'a report' ? { @{ MBps = 1 } | Export-SsdHtmlReport /proc/self/cwd/report.html -Renderer BuiltIn } :
        { Invoke-SsdBenchmark -Path $TestDrive -Workload file-write-1 -Size 1MB -OutputPath /proc/self/cwd -Unattended -Confirm:$false }
        $before = [Environment]::CurrentDirectory
        try {
            [Environment]::CurrentDirectory = $gone = New-TestFolder
            [IO.Directory]::Delete($gone)
            $said = try { & $call } catch { "$_" }
        }
        finally { [Environment]::CurrentDirectory = $before }
        $said | Should -BeLike '*Controlled folder access*'
        $said | Should -Not -Match 'administrator|Choose another -OutputPath'
    }
}

Describe 'A virus scanner that holds a new file' {
    It 'is waited for by every move' {
        $moves = foreach ($file in $scripts) {
            [Management.Automation.Language.Parser]::ParseFile($file.FullName, [ref] $null, [ref] $null).FindAll({
                    $args[0] -is [Management.Automation.Language.InvokeMemberExpressionAst] -and "$($args[0].Member)" -in 'Move', 'MoveTo' -or
                    ($args[0] -is [Management.Automation.Language.CommandAst] -and $args[0].GetCommandName() -in 'Move-Item', 'Rename-Item')
                }, $true)
        }
        $moves.Count | Should -BeGreaterThan 3
        $bare = foreach ($move in $moves) {
            for ($node = $move; $node -and "$node" -notlike 'Invoke-FileRetry *'; $node = $node.Parent) { continue }
            if (-not $node) { "$($move.Extent.File):$($move.Extent.StartLineNumber)" }
        }
        $bare | Select-Object -Unique | Should -BeNullOrEmpty
    }

    It 'is outlasted, while any other failure is passed on at once' {
        Mock Start-Sleep -ModuleName SsdBench { }
        $retry = { param($Codes) Invoke-FileRetry { if ($Codes.Count) { throw [IO.IOException]::new('Held.', $Codes.Dequeue()) } } }
        & (Get-Module SsdBench) $retry ([Collections.Queue]::new((0x80070020, 0x80070005)))
        { & (Get-Module SsdBench) $retry ([Collections.Queue]::new(@(0x80070070))) } | Should -Throw 'Held.'
        Should -Invoke Start-Sleep -ModuleName SsdBench -Times 2 -Exactly
    }
}

Describe 'winget' {
    It "is always asked for PowerShell's MSI, which every account finds" {
        $files = $scripts + (Get-ChildItem "$ProjectRoot/docs/*.md", "$ProjectRoot/README.md", "$ProjectRoot/SsdBench.psm1")
        $lines = $files | Select-String 'winget install.*Microsoft\.PowerShell'
        $lines.Count | Should -BeGreaterThan 1
        $lines.Where{ $_.Line -notmatch '--installer-type wix' } | Should -BeNullOrEmpty
    }
}

Describe 'A download' {
    BeforeAll {
        $script:server = Start-TestServer @{
            '/silent'  = ''
            '/stalled' = "HTTP/1.1 200 OK`r`nContent-Length: 100`r`n`r`nhalf"
            '/huge'    = "HTTP/1.1 200 OK`r`nContent-Length: 9000000000`r`n`r`n"
            '/endless' = "HTTP/1.1 200 OK`r`n`r`n$('x' * 2000)"
        }
    }
    AfterAll { Stop-TestServer $server }

    It 'that is <Name> ends with the reason' -ForEach @(
        @{ Name = 'silent'; Reason = 'nothing came for 2 s' }
        @{ Name = 'stalled'; Reason = 'nothing came for 2 s' }
        @{ Name = 'huge'; Reason = 'larger than' }
        @{ Name = 'endless'; Reason = 'larger than' }
    ) {
        $download = @{ Uri = "$($server.Uri)/$Name"; Hash = '0'; StallSeconds = 2; MaximumBytes = 1000 }
        { & (Get-Module SsdBench) { param($Download) Receive-PinnedDownload @Download } $download } |
            Should -Throw -ErrorId DownloadFailed -ExpectedMessage "*$Reason*"
    }
}
