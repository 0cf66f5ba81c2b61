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
    It 'gives its rows, and warns of what it leaves out' {
        $warning, $rows = Import-Sample "$CsvText`nTotal,,,,1243.75,1156" 3>&1
        $rows.MBps | Should -Be 1212.5, 31.25
        "$warning" | Should -BeLike '*left out: line 4.'
    }

    It 'reads back what Export-Csv wrote in <_>' -ForEach 'en-US', 'en-GB', 'de-DE', 'fr-CA', 'fi-FI', 'ko-KR', 'th-TH', 'ar-SA', 'fa-IR' {
        Assert-RoundTrip $_ -Seed 8 -Count 3
    }

    It 'reads back what Export-Csv wrote in every culture' -Tag Slow {
        Assert-RoundTrip ([cultureinfo]::GetCultures('SpecificCultures').Name) -Seed 9 -Count 2
    }
}
