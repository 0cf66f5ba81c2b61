BeforeAll {
    . "$PSScriptRoot/Samples.ps1"

    # Every property has a value, so that one that is added later is tested too.
    function New-RandomRow([Random] $Random) {
        $row = [SsdBench.Measurement]::new()
        $letters = "a,;`"`t#' " + [char] 0xE9 + [char] 0x72FC
        foreach ($property in [SsdBench.Measurement].GetProperties().Where{ $_.CanWrite }) {
            $row.($property.Name) = switch ([Nullable]::GetUnderlyingType($property.PropertyType)) {
                ([int]) { $Random.Next(5000) }
                ([long]) { $Random.NextInt64() -shr $Random.Next(60) }
                ([double]) { $Random.Next(2) ? $Random.Next(1000, 99999) / 1000 : $Random.NextDouble() * [Math]::Pow(10, $Random.Next(-8, 4)) }
                ([bool]) { [bool] $Random.Next(2) }
                ([datetime]) { [datetime]::new(2026, 1, 1, 0, 0, 0, [DateTimeKind]::Utc).AddSeconds($Random.Next(30000000)) }
                default { "x$(-join (1..6).ForEach{ $letters[$Random.Next($letters.Length)] })y" }
            }
        }
        $row.RunId = $row.StartTime.AddSeconds(-$Random.Next(90000)).ToString('yyyyMMdd-HHmmss', [cultureinfo]::InvariantCulture) + '-ab12'
        # Random figures contradict each other, which would earn any other row a note.
        $row.Status, $row.Note, $row.TemperatureC = 'Failed', " two`r`nlines ", -3.5
        $row
    }

    function Assert-RoundTrip($Culture, $Seed, $Count) {
        $random = [Random]::new($Seed)
        $rows = (1..$Count).ForEach{ New-RandomRow $random }
        $wrong = foreach ($name in $Culture) {
            $path = Join-Path $TestDrive "export-$name.csv"
            $style = (@{ UseCulture = $true }, @{ IncludeTypeInformation = $true }, @{ Delimiter = ':' }, @{ UseQuotes = 'AsNeeded' })[$random.Next(4)]
            Use-Culture $name { $rows | Export-Csv -LiteralPath $path @style }
            if ((Format-Row (Import-SsdResult -LiteralPath $path -ErrorAction Stop)) -cne (Format-Row $rows)) { $name }
        }
        $wrong | Should -BeNullOrEmpty
    }
}

Describe 'CSV' {
    It 'gives its rows, with null for an empty cell and Ok for no status' {
        $rows = Import-Sample $CsvText
        $rows.DriveName + $rows.MBps + $rows.Round + $rows.Status | Should -Be 'T5, blue', 'T5, blue', 1212.5, 31.25, 1, 2, 'Ok', 'Ok'
        $rows[1].Iops | Should -BeNullOrEmpty
    }

    It 'gives the same rows with <Name>' -ForEach @(
        @{ Name = 'semicolons and decimal commas'; Edit = { $_ -replace ',(?! )', ';' -replace '\.', ',' } }
        @{ Name = 'tabs'; Edit = { $_ -replace ',(?! )', "`t" } }
        @{ Name = 'a separator of its own'; Edit = { "sep=!`n" + ($_ -replace ',(?! )', '!') } }
        @{ Name = 'spaces around cells'; Edit = { $_ -replace ',(?! )', ' , ' } }
        @{ Name = 'a title and empty rows'; Edit = { "Results of the 2.5`" drive,,`n`n" + ($_ -replace '\n', "`n,,,,,`n`n") } }
        @{ Name = 'headings as words'; Edit = { $_ -replace 'DriveName,RemovalPolicy', 'DRIVE,removal policy' -replace 'MBps', 'Speed (MB/s)' } }
        @{ Name = 'values as words'; Edit = { $_ -replace 'QuickRemoval', 'quick removal' -replace 'seq-write-1m', 'SEQ-Write-1M' } }
        @{ Name = 'thousands commas'; Edit = { $_ -replace '1212.5,1156', '"1,212.5","1,156"' } }
        @{ Name = 'thousands points'; Edit = { $_ -replace '1212.5,1156', '"1.212,5",1.156' -replace '31.25', '"31,25"' } }
        @{ Name = 'thousands spaces and units'; Edit = { $_ -replace '1212.5,1156', "1$([char] 0x202F)212.5 MB/s,1.156E+03" } }
        @{ Name = 'n/a and a row of units'; Edit = { "$($_ -replace 'Iops', "Iops`n,,,-,MB/s,IOPS")n/a" } }
        @{ Name = 'a last cell left off'; Edit = { $_.TrimEnd(',') + "`n" } }
        @{ Name = 'other columns'; Edit = { $_ -replace '(?m)^', 'Owner,' } }
        @{ Name = 'the pipes of Markdown'; Edit = { $_ -replace 'Iops', "Iops`n---,:-:" -replace ',(?! )', ' | ' -replace '(?m)^|$', '|' } }
        @{ Name = 'a second header'; Edit = {
                $header = 'MBps,Round,Workload,RemovalPolicy,DriveName'
                $_ -replace '(?s)1156.*', "1156`n#TYPE x`n$header`n31.25,2,random-read-4k-q1t1,BetterPerformance,`"T5, blue`""
            }
        }
    ) {
        Format-Row (Import-Sample ($CsvText | ForEach-Object $Edit)) | Should -BeExactly (Format-Row (Import-Sample $CsvText))
    }

    It 'warns of <Name>' -ForEach @(
        @{ Name = 'a row of totals'; Edit = { "$_`nTotal,,,,1243.75,1156" }; Want = '*left out: line 4.' }
        @{ Name = 'a speed in another unit'; Edit = { $_ -replace 'MBps', 'MiB/s' }; Want = "*left out: 'MiB/s'." }
        @{ Name = 'a row with no workload'; Edit = { $_ -replace 'random-read-4k-q1t1' }; Want = '*no Workload: line 3.' }
    ) {
        $said = Import-Sample ($CsvText | ForEach-Object $Edit) 3>&1
        $said.Where{ $_ -is [SsdBench.Measurement] }.Count | Should -Be 2
        "$($said[0])" | Should -BeLike $Want
    }

    It 'refuses <Name>' -ForEach @(
        @{ Name = 'text for a number'; Old = '31.25'; New = 'about 31'; Want = "line 3: MBps is 'about 31'*" }
        @{ Name = 'another unit'; Old = '31.25'; New = '1.2 GB/s'; Want = 'line 3: MBps *not a number in MB/s*' }
        @{ Name = 'NaN'; Old = '31.25'; New = 'NaN'; Want = 'line 3: MBps*' }
        @{ Name = 'a number beyond all range'; Old = '31.25'; New = '1e999'; Want = 'line 3: MBps*' }
        @{ Name = 'a negative speed'; Old = '31.25'; New = '-31.25'; Want = 'line 3: MBps*negative*' }
        @{ Name = 'half a round'; Old = ',2,'; New = ',2.5,'; Want = 'line 3: Round*whole*' }
        @{ Name = 'a decimal comma with no quotes'; Old = '31.25'; New = '31,25'; Want = 'line 3: the row has 7 cell*' }
        @{ Name = 'a file that is cut short'; Old = '1.25,'; New = ''; Want = 'line 3: the row has 5 cell*' }
        @{ Name = 'a quote that is never closed'; Old = '31.25'; New = '"31.25'; Want = 'line 3: a quote is never closed*' }
        @{ Name = 'two columns for one property'; Old = 'Iops'; New = 'MB/s'; Want = 'line 1: two columns stand for MBps*' }
        @{ Name = 'an unknown status'; Old = 'RemovalPolicy'; New = 'Status'; Want = "line 2: Status is 'QuickRemoval'*" }
    ) {
        { Import-Sample $CsvText.Replace($Old, $New) } | Should -Throw "*cannot be read: $Want" -ErrorId 'ResultUnreadable,*'
    }

    It 'counts the lines within a cell' {
        { Import-Sample "Workload,Note,MBps`r`na,`"b`r`nc`",1`r`na,,x" } | Should -Throw '*line 4: MBps*'
    }

    It 'takes the decimal mark of <Cells> from the other cells' -ForEach @(
        @{ Cells = '1,234', '2,5'; Want = 1.234 }
        @{ Cells = '1,234', '2.5'; Want = 1234 }
        @{ Cells = '1.234', '2,5'; Want = 1234 }
        @{ Cells = '1,234', '505,825'; Want = 1.234 }
        @{ Cells = '1,234', '2500'; Want = 1.234 }
    ) {
        (Import-Sample "Workload;MBps`na;$($Cells -join "`na;")")[0].MBps | Should -Be $Want
    }

    It 'takes a lone point for decimal only where commas separate the cells' {
        (Import-Sample "Workload,MBps`na,1.234").MBps | Should -Be 1.234
        { Import-Sample "Workload;MBps`na;1.234" } | Should -Throw '*line 2: *can mean 1.234 or 1234*'
        { Import-Sample "Workload,MBps`na,`"1,234`"" } | Should -Throw '*line 2: *can mean 1.234 or 1234*'
    }

    It 'reads back what Export-Csv wrote in <_>' -ForEach 'en-US', 'en-GB', 'de-DE', 'fr-CA', 'fi-FI', 'ko-KR', 'th-TH', 'ar-SA', 'fa-IR' {
        Assert-RoundTrip $_ -Seed 8 -Count 3
    }

    It 'reads back what Export-Csv wrote in every culture' -Tag Slow {
        Assert-RoundTrip ([cultureinfo]::GetCultures('SpecificCultures').Name) -Seed 9 -Count 2
    }
}
