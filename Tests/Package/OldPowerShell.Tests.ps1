BeforeAll { . "$PSScriptRoot/../Support/Common.ps1" }

Describe 'Windows PowerShell 5.1' {
    It 'finds none of the syntax of PowerShell 7 in <_>' -ForEach 'SsdBench.psd1', 'SsdBench.psm1' {
        $text = [IO.File]::ReadAllText("$ProjectRoot/$_")
        Find-PowerShell7Syntax $text | Should -BeNullOrEmpty
        Find-PowerShell7Syntax "$text`n`$a ?? `$b" | Should -Be '??' -Because 'the search must be able to find some'
    }

    It 'is given nothing to load by the manifest but SsdBench.psm1' {
        $text = Get-Content "$ProjectRoot/SsdBench.psd1" -Raw
        $desktop, $core = "'Desktop'", "'Core'" | ForEach-Object { & ([scriptblock]::Create($text.Replace('$PSEdition', $_))) }
        [version] $desktop.PowerShellVersion | Should -Be ([version] '5.1')
        $desktop.Keys.Where{ $_ -match 'ToProcess|Required|Nested' -and $desktop[$_] } | Should -BeNullOrEmpty
        $core.FormatsToProcess + $core.TypesToProcess | Split-Path -Leaf | Sort-Object |
            Should -Be ((Get-ChildItem "$ProjectRoot/Private/Formats").Name | Sort-Object)
    }

    It 'gets one sentence, as <Edition> <Version>' -ForEach @{ Edition = 'Desktop'; Version = '5.1.22621.2506' }, @{ Edition = 'Core'; Version = '7.3.12' } {
        $folder = New-Item -ItemType Directory "$TestDrive/$Edition/Private"
        Copy-Item "$ProjectRoot/Private/Formats" $folder -Recurse
        foreach ($name in 'SsdBench.psd1', 'SsdBench.psm1') {
            (Get-Content "$ProjectRoot/$name" -Raw).Replace('$PSEdition', "'$Edition'").Replace('$PSVersionTable.PSVersion', "([version] '$Version')") |
                Set-Content "$TestDrive/$Edition/$name"
        }
        $shell = [powershell]::Create().AddScript('try { Import-Module $args[0] -ErrorAction Stop } catch { "$_" }')
        try { $said = $shell.AddArgument("$TestDrive/$Edition/SsdBench.psd1").Invoke() }
        finally { $shell.Dispose() }
        $said | Should -BeLike "SsdBench needs PowerShell 7.4 or later, not ${Version}: install it * and start pwsh."
    }

    It 'says that sentence when it is really asked' {
        Skip-Unless $IsWindows 'it is only on Windows'
        $said = powershell.exe -NoProfile -NonInteractive -ExecutionPolicy RemoteSigned `
            -Command "try { Import-Module '$ProjectRoot/SsdBench.psd1' } catch { `$_.Exception.Message }"
        "$said" | Should -Match '^SsdBench needs PowerShell 7\.4 or later, not 5\.1'
    }
}
