# What the public cmdlets give for fixed inputs, held against the text in Expected. After a change that is meant,
# SSDBENCH_REWRITE_GOLDEN=1 rewrites that text, and git diff shows what users will see change.
# Long output is cut, and its rest is a hash. To see what changed there, rewrite with SSDBENCH_REWRITE_GOLDEN=whole before and after.
BeforeAll {
    . "$PSScriptRoot/../Windows/Model.ps1"
    . "$PSScriptRoot/../Import/Samples.ps1"
    . "$PSScriptRoot/../Report/Inspect.ps1"
    . "$PSScriptRoot/Study.ps1"

    function Assert-Golden($Name) {
        $lines = ((@($input) -join "`n").Replace("$TestDrive", '<folder>').Replace('<folder>\', '<folder>/') -split '\r?\n').TrimEnd()
        $path = "$PSScriptRoot/Expected/$Name.txt"
        if ($env:SSDBENCH_REWRITE_GOLDEN) { [IO.File]::WriteAllText($path, ($lines -join "`n") + "`n") }
        $changes = Compare-Object ([IO.File]::ReadAllLines($path)) $lines -CaseSensitive -SyncWindow 0 | Select-Object -First 6
        $changes.ForEach{ "`n$($_.SideIndicator -eq '<=' ? 'was' : 'now'): $($_.InputObject)" } | Should -BeNullOrEmpty
    }

    # Six digits, since the last ones of a logarithm differ between systems.
    function Format-Value($Value) {
        if ($Value -is [double]) { $Value.ToString('G6', [cultureinfo]::InvariantCulture) }
        elseif ($Value -is [datetime]) { $Value.ToString('s') }
        else { $Value -join "`n    " }
    }

    # What all objects share, and then a table of the rest.
    function Format-Object {
        $items = @($input)
        $columns = foreach ($name in $items[0].PSObject.Properties.Name) {
            $values = @(foreach ($item in $items) { Format-Value $item.$name })
            @{ Name = $name; Values = $values; Varies = [bool] ($values -cne $values[0]) }
        }
        $varying, $shared = $columns.Where({ $_.Varies }, 'Split')
        foreach ($column in $shared) { if ($column.Values[0]) { "$($column.Name): $($column.Values[0])" } }
        if ($varying) {
            $varying.Name -join '|'
            foreach ($i in 0..($items.Count - 1)) { @(foreach ($column in $varying) { $column.Values[$i] }) -join '|' }
        }
    }

    # Keeps the files small. The lines that are left out still count, through their hash.
    function Limit-Line([int] $First) {
        $lines = @($input).ForEach{ "$_".Replace("$TestDrive", '').Replace('\', '/') }
        if ($lines.Count -le $First -or $env:SSDBENCH_REWRITE_GOLDEN -eq 'whole') { return $lines }
        $lines | Select-Object -First $First
        $hash = [Security.Cryptography.SHA256]::HashData([Text.Encoding]::UTF8.GetBytes($lines -join "`n"))
        "... $($lines.Count) lines in all, hash $([Convert]::ToHexString($hash, 0, 6))"
    }

    Save-Study "$TestDrive/study"
    $script:study = Import-SsdResult "$TestDrive/study" -WarningAction Stop
}

Describe 'The golden output' -Tag Slow {
    It 'of imports is unchanged' {
        & {
            foreach ($format in 'CrystalDiskMark', 'CSV', 'fio', 'DiskSpd XML', 'DiskSpd text') {
                "== $format"
                Import-SsdResult -LiteralPath (Save-Sample (Get-SampleText $format) $format) | Format-Object
            }
            '== A run of version 0.1'
            Copy-Item "$ProjectRoot/Tests/Contract/Fixtures/run-v1" $TestDrive -Recurse
            Import-SsdResult "$TestDrive/run-v1" | Format-Object
            '== The study'
            $study | Format-Object | Limit-Line 25
        } | Assert-Golden imports
    }

    It 'of comparisons is unchanged' {
        & {
            foreach ($factor in 'RemovalPolicy', 'FileSystem', 'Link') {
                "== By $factor"
                $study | Compare-SsdResult -By $factor -WarningVariable warnings -WarningAction SilentlyContinue | Format-Object | Limit-Line 30
                $warnings.ForEach{ "Warning: $_" }
            }
        } | Assert-Golden comparisons
    }

    It 'of recommendations is unchanged' {
        $study | Get-SsdRecommendation -WarningAction Ignore | ForEach-Object { "== $($_.Link)"; $_ | Format-Object } | Assert-Golden recommendations
    }

    It 'of a workbook is unchanged' {
        $study | Export-SsdWorkbook "$TestDrive/study.xlsx" -Renderer BuiltIn
        $parts = Read-Part "$TestDrive/study.xlsx"
        & {
            foreach ($name in Get-SheetName $parts) {
                "== $name"
                (Read-Sheet $parts $name).ForEach{ @(foreach ($value in $_.Values) { Format-Value $value }) -join '|' } | Limit-Line 25
            }
            '== Charts, with the cells that they draw'
            (Get-ChartXml $parts).ForEach{ $_.SelectNodes('//*[local-name() = "t" or local-name() = "f"]').InnerText -join '|' } | Limit-Line 10
        } | Assert-Golden workbook
    }

    It 'of a page is unchanged' {
        $study | Export-SsdHtmlReport "$TestDrive/study.html" -Renderer BuiltIn
        $body = [IO.File]::ReadAllText("$TestDrive/study.html") -replace '(?s)^.*?<body>'
        $body -split '(?=<section )' | ForEach-Object {
            $text = $_ -replace '\s+', ' ' -replace '</(td|th|text|a)>', '|' -replace '</(p|h\d|tr|li|svg|figcaption)>', "`n"
            '=='
            [Net.WebUtility]::HtmlDecode(($text -replace '<[^>]*>' -replace ' +', ' ')).Split("`n").Trim() -ne '' | Limit-Line 25
        } | Assert-Golden page
    }

    It 'of a seeded plan is unchanged' {
        Start-WindowsModel
        try {
            Mock Find-DiskSpd -ModuleName SsdBench { [pscustomobject] @{ Path = 'diskspd.exe'; Version = '2.2.0' } }
            Mock Test-Attended -ModuleName SsdBench { $true }
            $plan = @{
                Drive = (Get-ModelDrive (Add-ModelDrive)).Id; Link = 'UsbGen1', 'UsbGen2', 'Thunderbolt'; FileSystem = 'NTFS', 'exFAT'
                RemovalPolicy = 'QuickRemoval', 'BetterPerformance'; Seed = 2018; OutputPath = "$TestDrive/plan"
            }
            (Invoke-SsdBenchmark @plan -WhatIf 3>&1 6>&1).ForEach{ "$_" } | Assert-Golden plan
        }
        finally { Stop-WindowsModel }
    }
}
