BeforeAll {
    . "$PSScriptRoot/../Support/Common.ps1"
    . "$PSScriptRoot/Rows.ps1"

    function Compare-Policy { $args | ForEach-Object { $_ } | Compare-SsdResult -By RemovalPolicy -WarningAction Ignore }
    filter Get-Digest { '{0} {1} {2:F6} {3:F6} {4}' -f $_.Workload, $_.Metric, $_.Ratio, $_.RatioLow, $_.Verdict }
}

Describe 'The worked example' {
    BeforeAll {
        $script:page = Get-Content "$ProjectRoot/docs/verdicts.md" -Raw
        $table = [regex]::Matches($page, '(?m)^\| (\d) \| (\d+) \| (\d+) \| (\d\.\d+) \|')
        $script:quick, $script:cached, $script:logs = 2, 3, 4 |
            ForEach-Object { $column = $_; , @($table.ForEach{ [double] $_.Groups[$column].Value }) }
        $script:result = Compare-Policy (New-Rounds $quick) (New-CachedRounds $cached)
    }

    It 'has the right logarithms' {
        $logs.Count | Should -Be 5
        0..4 | ForEach-Object { [Math]::Round([Math]::Log($cached[$_] / $quick[$_]), 4) | Should -Be $logs[$_] }
    }

    It 'gives what the page says' {
        $text = [string]::Format([cultureinfo]::InvariantCulture, '**{0:0.00}**, from **{1:0.00}** to **{2:0.00}**',
            $result.Ratio, $result.RatioLow, $result.RatioHigh)
        $page.Contains($text) | Should -BeTrue -Because $text
        $page.Contains('p = ' + $result.AdjustedP.ToString('0.000000', [cultureinfo]::InvariantCulture)) | Should -BeTrue
        $result.Verdict, $result.Samples, $result.IsPaired | Should -Be 'Faster', 5, $true
    }
}

Describe 'A verdict' {
    It 'is <Verdict> for a steady ratio of <Ratio> at a tolerance of <Tolerance>' -ForEach @(
        @{ Ratio = 2; Tolerance = 5; Verdict = 'Faster' }
        @{ Ratio = 0.5; Tolerance = 5; Verdict = 'Slower' }
        @{ Ratio = 1; Tolerance = 5; Verdict = 'Same' }
        @{ Ratio = 1.03; Tolerance = 5; Verdict = 'Same' }
        @{ Ratio = 1.03; Tolerance = 1; Verdict = 'Faster' }
        @{ Ratio = 1.045; Tolerance = 5; Verdict = 'Inconclusive' }
        @{ Ratio = 1.2; Tolerance = 30; Verdict = 'Same' }
        @{ Ratio = 1; Tolerance = 0; Verdict = 'Inconclusive' }
    ) {
        $result = @(New-Rounds (Get-Steady 100); New-CachedRounds (Get-Steady (100 * $Ratio) 1)) |
            Compare-SsdResult RemovalPolicy -Tolerance $Tolerance
        $result.Verdict | Should -Be $Verdict
        [Math]::Round($result.Ratio, 9) | Should -Be $Ratio
    }

    It 'takes lower as faster for a latency, and keeps the ratio as it is' {
        $rows = @(New-Rounds (Get-Steady 100); New-CachedRounds (Get-Steady 50 1))
        foreach ($row in $rows) { $row.LatencyP99Ms = $row.MBps }
        $result = $rows | Compare-SsdResult -By RemovalPolicy -Metric LatencyP99Ms, MBps
        $result.Verdict | Should -Be 'Faster', 'Slower'
        $result.ForEach{ [Math]::Round($_.Ratio, 6) } | Should -Be 0.5, 0.5
    }

    It 'can be had for each metric that the cmdlet offers' {
        $metrics = (Get-Command Compare-SsdResult).Parameters.Metric.Attributes.Where{ $_ -is [ValidateSet] }.ValidValues
        $rows = @(New-Rounds (Get-Steady 100); New-CachedRounds (Get-Steady 200))
        foreach ($row in $rows) { $metrics.Where{ $_ -ne 'MBps' }.ForEach{ $row.$_ = $row.MBps } }
        ($rows | Compare-SsdResult -By RemovalPolicy -Metric $metrics).Metric | Should -Be $metrics
    }

    It 'uses both clocks by default' {
        $result = Compare-Policy (New-PolicyStudy -Apparent 900 -Durable 200)
        $result.ForEach{ "$($_.Metric) $($_.Verdict)" } | Should -Be 'MBps Faster', 'DurableMBps Same'
    }

    It 'is mirrored by swapping the baseline' {
        $rows = @(New-Rounds 100, 104, 97, 99, 108; New-CachedRounds 131, 140, 120, 133, 129)
        $forth = Compare-Policy $rows
        $back = $rows | Compare-SsdResult -By removalpolicy -Baseline 'better performance'
        $forth.Verdict, $back.Verdict, $back.Baseline, $back.Factor |
            Should -BeExactly 'Faster', 'Slower', 'BetterPerformance', 'RemovalPolicy'
        [Math]::Round($forth.RatioLow * $back.RatioHigh, 9) | Should -Be 1
    }

    It 'when open, says why, within how much, and how many rounds would settle it' {
        $quick, $cached = (100, 100, 100, 100, 100), (92, 108, 100, 95, 106)
        $result = Compare-Policy (New-Rounds $quick) (New-CachedRounds $cached)
        $result.Verdict | Should -Be Inconclusive
        $result.Note | Should -BeLike "*inside the tolerance of 5%*within 9%. About $($result.RoundsNeeded) rounds*"
        $result.RoundsNeeded | Should -BeIn (9..11)
        (Compare-Policy (New-Rounds ($quick * 2)) (New-CachedRounds ($cached * 2))).Verdict | Should -Be Same
    }

    It 'is corrected across the workloads of its own drive, metric and setting, and no others' {
        $alone = @(New-Rounds 100, 100, 100, 100, 100; New-CachedRounds 105, 120, 110, 125, 112)
        $others = { param($With) 1..11 | ForEach-Object { New-PolicyStudy 200 200 ($With + @{ Workload = "w$_" }) } }
        $before = Compare-Policy $alone
        $before.Verdict | Should -Be Faster

        $crowded = (Compare-Policy $alone (& $others @{}))[0]
        $crowded.Verdict | Should -Be Inconclusive
        $crowded.Note | Should -BeLike 'Among 12 workloads*'
        [Math]::Round($crowded.AdjustedP / $before.AdjustedP, 6) | Should -Be 12

        $after = (Compare-Policy $alone (& $others @{ DriveId = 'other' }) (& $others @{ FileSystem = 'exFAT' }))[0]
        $after.Verdict, $after.AdjustedP | Should -Be 'Faster', $before.AdjustedP
    }

    It 'does not depend on the order of the rows, the culture, or a run coming in twice' {
        $rows = @('a', 'b' | ForEach-Object { New-PolicyStudy 900 210 @{ Workload = $_ } })
        $expected = Compare-Policy $rows | Get-Digest | Sort-Object
        Compare-Policy ($rows | Get-Random -Count $rows.Count -SetSeed 1) | Get-Digest | Sort-Object | Should -Be $expected
        Compare-Policy $rows $rows.ForEach{ $_.Copy() } | Get-Digest | Sort-Object | Should -Be $expected
        $open = @(New-Rounds 1.5, 1.5, 1.5, 1.5, 1.5; New-CachedRounds 1.5, 1.5, 1.5, 1.5, 2.5)
        (Use-Culture de-DE { Compare-Policy $open }).Note | Should -BeExactly (Compare-Policy $open).Note
    }
}

Describe 'Pairing' {
    BeforeAll {
        $script:falling = 200, 170, 140, 120, 100
        $script:above = 221, 186, 155, 131, 110
    }

    It 'cancels drift, and reports it' {
        $result = Compare-Policy (New-Rounds $falling) (New-CachedRounds $above)
        $result.Verdict, $result.IsPaired | Should -Be 'Faster', $true
        [Math]::Round($result.DriftPercent) | Should -Be -50
        $result.Note | Should -BeLike '*Drift: MBps fell 50%*'
    }

    It 'goes by the recorded round, never by position' {
        $cached = New-CachedRounds $above
        (Compare-Policy (New-Rounds $falling) $cached[4..0]).Verdict | Should -Be Faster
        $result = Compare-Policy (New-Rounds $falling @{ Round = $null }) (New-CachedRounds $above @{ Round = $null })
        $result.Verdict, $result.IsPaired, $result.Samples | Should -Be 'Inconclusive', $false, 5
    }

    It 'stays within a run' {
        $result = Compare-Policy (New-Rounds $falling) (New-CachedRounds $above @{ RunId = 'next day' })
        $result.IsPaired | Should -BeFalse
        $result.Note | Should -BeLike '*Unpaired*'
    }

    It 'pools the pairs of several runs' {
        $second = @{ RunId = 'next day' }
        $more = @(New-Rounds 10, 20 $second; New-CachedRounds 11, 22 $second)
        $result = Compare-Policy (New-Rounds $falling) (New-CachedRounds $above) $more
        $result.Samples, $result.Verdict | Should -Be 7, 'Faster'
    }

    It 'is not done where one level finished before the other began' {
        $sequence = 0
        $rows = @(New-Rounds $falling; New-CachedRounds $above).ForEach{ $_.Sequence = ++$sequence; $_ }
        (Compare-Policy $rows).IsPaired | Should -BeFalse
    }

    It 'is never done across <By>' -ForEach @(
        @{ By = 'Link'; With = @{ Link = 'Thunderbolt' } }
        @{ By = 'Fill'; With = @{ Fill = 'Full90' } }
        @{ By = 'DriveName'; With = @{ DriveName = 'T7'; DriveId = '77' } }
    ) {
        $result = @(New-Rounds $falling; New-Rounds $above $With) | Compare-SsdResult -By $By
        $result.IsPaired, $result.Verdict, $result.Candidate | Should -Be $false, 'Inconclusive', $With[$By]
        $result.Note | Should -BeLike '*Unpaired*not interleaved*'
    }

    It 'gives the interval of Welch where there is none' {
        # From scipy.stats.ttest_ind on the logarithms, with equal_var=False.
        $result = @(New-Rounds 100, 104, 97, 99, 108; New-Rounds 131, 160, 120 @{ Link = 'Thunderbolt' }) | Compare-SsdResult -By Link
        $result.RatioLow, $result.RatioHigh, $result.AdjustedP | ForEach-Object { [Math]::Round($_, 5) } |
            Should -Be 0.94972, 1.88932, 0.06877
    }

    It 'leaves out a round whose partner is missing or failed, and says so' {
        $cached = New-CachedRounds $above
        $cached[0].Status = 'Failed'
        $result = Compare-Policy (New-Rounds $falling) $cached[0, 1, 2, 4]
        $result.Samples, $result.IsPaired, [Math]::Round($result.Ratio, 2) | Should -Be 3, $true, 1.1
        $result.Note | Should -BeLike '*2 figures with no partner*'
    }

    It 'says where unpaired sides differ in tool or size' {
        $rows = @(New-Rounds $falling @{ Bytes = 1e9; Engine = 'a' }; New-Rounds $above @{ Bytes = 8e9; Engine = 'b'; Fill = 'Full90' })
        ($rows | Compare-SsdResult -By Fill).Note | Should -BeLike '*different tools: a and b. The sizes differ, 1 GB and 8 GB*'
    }

    It 'counts two rows of one round as one figure' {
        (Compare-Policy (New-Rounds $falling) (New-Rounds 201, 171, 141, 121, 101) (New-CachedRounds $above)).Samples | Should -Be 5
    }
}

Describe 'The other axes' {
    It 'are held equal, and shown' {
        $result = Compare-Policy (New-PolicyStudy 400 400) (New-PolicyStudy 600 600 @{ Link = 'Thunderbolt' }) |
            Where-Object Metric -EQ MBps
        $result.ForEach{ "$($_.Link) $($_.FileSystem) $($_.Context) $([Math]::Round($_.Ratio, 6))" } |
            Should -Be 'UsbGen2 NTFS UsbGen2 2', 'Thunderbolt NTFS Thunderbolt 3'
    }

    It 'need not match in cache and flushing for a policy, whose states are not pooled' {
        $rows = @(
            New-Rounds (Get-Steady 100)
            New-CachedRounds (Get-Steady 200)
            New-CachedRounds (Get-Steady 150) @{ WriteCache = 'Off' }
            New-CachedRounds (Get-Steady 400) @{ BufferFlush = 'Off' }
        )
        (Compare-Policy $rows).ForEach{ "$($_.WriteCache) $($_.BufferFlush) $([Math]::Round(100 * $_.Ratio))" } |
            Should -Be 'On On 200', 'Off On 150', 'On Off 400'
        ($rows | Compare-SsdResult -By RemovalPolicy -Baseline BetterPerformance).Context | Sort-Object -Unique | Should -HaveCount 3
        [Math]::Round(($rows | Compare-SsdResult -By WriteCache).Ratio, 3) | Should -Be 1.333
        ($rows | Compare-SsdResult -By BufferFlush).Note | Should -BeLike '*flushing off*'
    }

    It 'show an interaction where a policy helps on one file system and hurts on the other' {
        $result = Compare-Policy (New-PolicyStudy 400 400) (New-PolicyStudy 400 100 @{ FileSystem = 'exFAT' })
        $result.Where{ $_.Metric -eq 'MBps' -and $_.Interaction } | Should -BeNullOrEmpty
        $result.Where{ $_.Note -like '*Interaction with FileSystem*2.00x (Faster) with NTFS but 0.50x (Slower) with exFAT*' } |
            Should -HaveCount 2
    }

    It 'tell namesakes apart by id, which can be the baseline' {
        $result = @(New-Rounds (Get-Steady 100); New-Rounds (Get-Steady 200) @{ DriveId = 'bb' }) |
            Compare-SsdResult -By DriveName -Baseline bb
        $result.Baseline, $result.Candidate, $result.Verdict | Should -Be 'T5 (bb)', 'T5 (3f9a12c4)', 'Slower'
    }

    It 'tell ports apart by label' -ForEach @(@{ Link = 'UsbGen2'; Rear = 'UsbGen2 (rear)' }, @{ Link = 'Unknown'; Rear = 'rear' }) {
        $rows = 'front', 'rear' | ForEach-Object { New-Rounds (Get-Steady 100) @{ Link = $Link; LinkLabel = $_ } }
        ($rows | Compare-SsdResult -By Link -Baseline front).Candidate | Should -Be $Rear
    }

    It 'give no level that is not known' {
        $rows = @(New-PolicyStudy 400 400; 'Unknown', 'NotAvailable', $null |
            ForEach-Object { New-Rounds (Get-Steady 100) @{ RemovalPolicy = $_ } })
        (Compare-Policy $rows).Candidate | Should -Be 'BetterPerformance', 'BetterPerformance'
    }
}

Describe 'Odd input' {
    It 'keeps an outlier in, and names it' {
        $result = Compare-Policy (New-Rounds 100, 100, 100, 100, 100) (New-CachedRounds 200, 200, 50, 200, 200)
        $result.Outliers, $result.Samples, [Math]::Round($result.Ratio, 4) | Should -Be 1, 5, 1.5157
        $result.Note | Should -BeLike '*Outlier, kept in: BetterPerformance in round 3 at 50.*'
    }

    It 'gives a ratio and no interval for a single figure, also one that came in twice' {
        $none = @{ Round = $null; RunId = $null }
        foreach ($times in 1, 2) {
            $result = Compare-Policy (New-Rounds (@(100) * $times) $none) (New-CachedRounds (@(250) * $times) $none)
            [Math]::Round($result.Ratio, 9), $result.RatioLow, $result.Verdict, $result.Samples | Should -Be 2.5, $null, 'Inconclusive', 1
            $result.Note | Should -BeLike 'A single figure*'
        }
    }

    It 'copes with no spread at all' {
        (Compare-Policy (New-Rounds 100, 100, 100) (New-CachedRounds 200, 200, 200)).Verdict | Should -Be Faster
        (Compare-Policy (New-Rounds 100, 100, 100) (New-CachedRounds 100, 100, 100)).Verdict | Should -Be Same
    }

    It 'leaves out zeros and nulls, and says so' {
        $result = Compare-Policy (New-Rounds 100, 0, 101, $null, 99) (New-CachedRounds (Get-Steady 200))
        $result.Samples, $result.Verdict | Should -Be 3, 'Faster'
        $result.Note | Should -BeLike '*1 figure of zero*'
        $result = Compare-Policy (New-Rounds 0, 0) (New-CachedRounds 200, 200)
        $result.Ratio, $result.Verdict | Should -Be $null, 'Inconclusive'
        $result.Note | Should -BeLike 'No ratio: QuickRemoval has no MBps above zero.*'
    }

    It 'never gives NaN or infinity' {
        $random = [Random]::new(5)
        $pool = 0, -1, $null, [double]::NaN, [double]::PositiveInfinity, 1e-29, 1e29, 1e300, 100, 100, 100, 101, 250, 250
        $pick = { $pool[$random.Next($pool.Count)] }
        $draw = { , @(1..$random.Next(1, 6) | ForEach-Object $pick) }
        $rows = foreach ($drive in 1..60) {
            foreach ($fileSystem in 'NTFS', 'exFAT') {
                $with = @{ DriveId = "$drive"; FileSystem = $fileSystem; Bytes = $random.Next(2) * 1e9; FlushSeconds = (& $pick) }
                New-Rounds (& $draw) $with (& $draw)
                New-CachedRounds (& $draw) $with (& $draw)
            }
        }
        $results = @('Get-Recommendation', 'Get-Bottleneck', 'Get-Caveat', 'Get-IntervalWidth' | ForEach-Object { Invoke-Private $_ $rows })
        $results += 'RemovalPolicy', 'DriveName' |
            ForEach-Object { & (Get-Module SsdBench) { Get-Comparison -Measurement $args[0] -By $args[1] } $rows $_ }
        $results.Count | Should -BeGreaterThan 400
        ($results | ConvertTo-Json -Depth 3) -cmatch 'NaN|Infinity' | Should -BeFalse
    }

    It 'takes rows of text, and names text where a number belongs' {
        $csv = 'RemovalPolicy,Workload,Round,MBps', 'quickremoval,w,1,100.5', 'QuickRemoval,W,2,101',
            'BetterPerformance,w,1,201', 'BetterPerformance,w,2,202'
        [Math]::Round((Compare-Policy ($csv | ConvertFrom-Csv)).Ratio, 9) | Should -Be 2
        { Compare-Policy ($csv -replace '202', 'fast' | ConvertFrom-Csv) } | Should -Throw '*MBps*'
    }

    It 'explains <Id>' -ForEach @(
        @{ Id = 'OneLevel'; With = @{ By = 'FileSystem' }; Text = '*only one level, NTFS*compare by RemovalPolicy*' }
        @{ Id = 'BaselineNotFound'; With = @{ By = 'RemovalPolicy'; Baseline = 'Fast' }; Text = "*'Fast'*QuickRemoval, BetterPerformance*" }
        @{ Id = 'MetricNotFound'; With = @{ By = 'RemovalPolicy'; Metric = 'Iops' }; Text = '*has Iops*from: MBps, DurableMBps*' }
        @{ Id = 'NothingToCompare'; With = @{ By = 'WriteCache' }; Text = '*also differ in RemovalPolicy*' }
    ) {
        { New-PolicyStudy 400 400 | Compare-SsdResult @With } | Should -Throw $Text -ErrorId "$Id,Compare-SsdResult"
    }

    It 'explains having no row that counts' {
        { @() | Compare-SsdResult -By Link } | Should -Throw -ErrorId 'NoMeasurement,*'
        { New-Rounds 1, 2 @{ Status = 'Failed' } | Compare-SsdResult -By Link } | Should -Throw '*2 rows with status Failed*'
    }
}

Describe 'The output' {
    It 'can be cut short' {
        $ErrorActionPreference = 'Stop'
        New-PolicyStudy 400 400 | Compare-SsdResult -By RemovalPolicy | Select-Object -First 1 | Should -HaveCount 1
    }

    It 'fits 100 columns' {
        $text = Compare-Policy (New-PolicyStudy 400 400 @{ Workload = 'random-mixed60-4k-q32t8-writethrough' }) |
            Out-String -Width 200 -Stream
        $text -match 'BetterPerformance against QuickRemoval \(T5\)' | Should -HaveCount 1
        $text -match 'DurableMBps +2.00 +1.97 - 2.03 +5 Faster' | Should -HaveCount 1
        $text.Where{ ($_ -replace '\e\[[\d;]*m').TrimEnd().Length -gt 100 } | Should -BeNullOrEmpty
    }
}

Describe 'A published review' {
    It 'has ratios and no verdicts, and none of its rows is above its link' {
        $rows = Import-Csv (Get-SamplePath 'review-kc3000.csv')
        $result = $rows | Compare-SsdResult -By Link -WarningVariable warnings -WarningAction SilentlyContinue
        $result.Verdict | Sort-Object -Unique | Should -Be Inconclusive
        [Math]::Round($result.Where{ $_.Workload -eq 'seq-mixed-128k-q8t8' }[0].Ratio, 9) | Should -Be ([Math]::Round(5898.4 / 4706.6, 9))
        $warnings -like '*hard bound*' | Should -BeNullOrEmpty
        ($rows | Get-SsdRecommendation).Bottleneck.Name | Should -Be (@('Link') * 5)
    }
}
