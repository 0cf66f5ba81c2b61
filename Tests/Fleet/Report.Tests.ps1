BeforeAll {
    . "$PSScriptRoot/../Support/Common.ps1"
    $script:module = Get-Module SsdBench

    # Made-up rows of one computer: caching makes the copy three times as fast, and durably twice.
    function New-Row($Computer, [double[]] $Speed, $Link = 'UsbGen2', $Model = 'Model T', $Id = "id-$Computer", $RunId = "run$([guid]::NewGuid())") {
        for ($round = 1; $round -le $Speed.Count; $round++) {
            foreach ($cached in 0, 1) {
                [SsdBench.Measurement] @{
                    RunId = $RunId; Sequence = 2 * $round + $cached; Round = $round; ComputerName = $Computer; DriveName = $Model; DriveId = $Id
                    Link = $Link; FileSystem = 'NTFS'; RemovalPolicy = ('QuickRemoval', 'BetterPerformance')[$cached]; Workload = 'file-write-1'
                    Bytes = 1GB; MBps = $Speed[$round - 1] * (1 + 2 * $cached); DurableMBps = $Speed[$round - 1] * (1 + $cached); BytesAtRisk = 1e8 * $cached
                }
            }
        }
    }

    # The tables of the Fleet section, by heading, as objects.
    function Get-FleetTable($Rows) {
        $section = (& $module { New-Report -Measurement $args[0] } $Rows).Sections.Where{ $_.Name -eq 'Fleet' }
        $tables = @{}
        foreach ($block in $section.Blocks) {
            if ($block -isnot [SsdBench.Reports.Table]) { if ($block.Style -eq 'Heading') { $heading = $block.Text }; continue }
            $tables[$heading] = @(foreach ($cells in $block.Rows) {
                    $item = [ordered] @{}
                    for ($at = 0; $at -lt $cells.Count; $at++) { $item[$block.Columns[$at].Title] = $cells[$at] }
                    [pscustomobject] $item
                })
        }
        $tables
    }
}

Describe 'The roll-up' {
    It 'is left out for one computer' {
        (Get-FleetTable (New-Row pc1 100, 101)).Count | Should -Be 0
    }

    It 'gives each computer one vote, however many runs and drives it has' {
        $busy = @(1..4 | ForEach-Object { New-Row ($_ % 2 ? 'busy' : 'BUSY') 90, 90, 90 -Id "drive$_" })
        $others = (New-Row pc2 100, 100, 100 -Id same) + (New-Row pc3 110, 110, 110 -Id same) + (New-Row pc3 50, 50, 50 -Model Other)
        $tables = Get-FleetTable ($busy + $busy + $others)

        $model = $tables['By drive model and link'].Where{ $_.'Drive model' -eq 'Model T' }
        "$($model.Computers): $($model.Recommended)" | Should -Be '3: Better performance on 3'
        $model.'Caching: apparent', $model.'Caching: durable' | ForEach-Object { [Math]::Round($_, 6) } | Should -Be 3, 2
        $speed = $tables['Speed across the fleet'].Where{ $_.'Drive model' -eq 'Model T' -and $_.Settings -match 'Quick' }
        $speed.Computers, $speed.Lowest, $speed.'Median MB/s', $speed.Highest | Should -Be 3, 90, 100, 110
        $tables['By drive model and link'].Count | Should -Be 2
        $tables.Keys | Should -Not -Contain Outliers
    }

    It 'lists a slow computer and a slow link, but not one with a good round, nor a wide field' {
        $rows = (New-Row pc1 100, 101, 99) + (New-Row pc2 102, 103, 101) + (New-Row pc3 98, 97, 99) + (New-Row slow 50, 51, 49) +
        (New-Row noisy 40, 60, 100) + (New-Row pc4 101, 100, 99) + (New-Row pc5 100, 100, 100) + (New-Row port 10, 10, 10 -Link Usb2) +
        @(60, 80, 100, 125, 160 | ForEach-Object { New-Row "wide$_" $_, $_, $_ -Model Mixed })
        $outliers = (Get-FleetTable $rows).Outliers
        $outliers.Computer | Should -Be port, slow
        $outliers[1].'Against the others' | Should -Be 0.5
    }

    It 'lists a computer none of whose rows counts' {
        $failed = New-Row broken 100 | ForEach-Object { $_.Status, $_.Note = 'Failed', 'The cable fell out.'; $_ }
        $missing = (Get-FleetTable ((New-Row pc1 100) + $failed))['Missing or unfinished']
        "$($missing.Computer): $($missing.Why)" | Should -Be 'broken: None of its rows counts. The cable fell out.'
    }
}

Describe 'Masking' {
    BeforeAll {
        $folder = "$TestDrive/share-of-Heron/fleet"
        $computers = foreach ($name in 'heron', 'Egret.example.org', '5') {
            $run = Join-Path $folder $name
            $serial, $id = "S3UJ$($name.Length)NK0X", "a000000$($name.Length % 10)"
            $info = @{
                FormatVersion = 1; RunId = "run$($name.Length)"; Command = "Invoke-SsdBenchmark -Drive $id -Path '\\$name\share'"
                Host = @{ ComputerName = $name }; Drive = @{ Id = $id; Name = 'Model T'; SerialNumber = $serial }
                Plan = @{ Notes = @("Planned on $name.") }
            }
            $null = New-Item "$run/run.json" -Value (ConvertTo-Json $info -Depth 16) -Force
            foreach ($row in New-Row $name 12, 12, 12 -Id $id -RunId $info.RunId) {
                $row.Note, $row.LinkLabel = "USB\VID_04E8\MSFT30$serial on $($name.Split('.')[0].ToUpperInvariant()) was slow.", "rear port of $name"
                [SsdBench.Store.RecordLog]::Append("$run/measurements.jsonl", $row)
            }
            [SsdBench.FleetComputer] @{ Name = $name; Folder = $name; Status = 'Complete'; Rows = 6 }
        }
        $computers += [SsdBench.FleetComputer] @{
            Name = 'stork'; Folder = 'stork'; Address = '10.1.2.3'; HostName = 'STORK-PC'; Status = 'Refused'; Note = 'stork-pc at 10.1.2.3 has b1234567.'
        }
        & $module { Write-FleetRecord @args } $folder @{ FormatVersion = 1; FleetId = '1-1'; Rule = @{}; Request = @{}; Computers = $computers }
        $moved = New-Row moved-away 12 -RunId run0 | ForEach-Object { $_.Source = "$TestDrive/gone/moved-away"; $_ }
        $script:rows = @(Import-SsdResult $folder -ErrorAction Stop) + $moved
        $script:secrets = 'heron', 'egret', 'stork', '10\.1\.2\.3', 'moved-away', '\\\\5\\', 'S3UJ', 'a000000', 'b1234567'

        function Get-ReportText($Format, [hashtable] $Option) {
            $path = "$(New-TestPath report).$Format"
            if ($Format -eq 'html') { $rows | Export-SsdHtmlReport $path @Option -Renderer BuiltIn; return Get-Content $path -Raw }
            $rows | Export-SsdWorkbook $path @Option
            [IO.Compression.ZipFile]::ExtractToDirectory($path, "$path.parts")
            (Get-ChildItem "$path.parts" -Recurse -File -Force).ForEach{ [IO.File]::ReadAllText($_.FullName) } -join "`n"
        }
    }

    It 'leaves no name anywhere in the <_> report, and masks no number that is also a name' -ForEach 'xlsx', 'html' {
        $plain, $masked = (Get-ReportText $_ @{}), (Get-ReportText $_ @{ Mask = 'ComputerName', 'SerialNumber' })
        foreach ($secret in $secrets) {
            [regex]::IsMatch($plain, $secret, 'IgnoreCase') | Should -BeTrue -Because "the plain report shows $secret"
            [regex]::Match($masked, ".{0,60}$secret.{0,60}", 'IgnoreCase').Value | Should -BeNullOrEmpty
        }
        $masked -match 'MSFT30Serial-\d on Computer-\d was slow' | Should -BeTrue
        # One of them is called 5.
        $masked -match '4 of 5 computers gave figures' | Should -BeTrue
    }

    It 'masks only what was asked for, and leaves the rows alone' {
        $page = Get-ReportText html @{ Mask = 'SerialNumber' }
        $page.Contains('heron'), $page.Contains('S3UJ') | Should -Be $true, $false
        $rows[0].Note | Should -Match 'S3UJ'
    }
}
