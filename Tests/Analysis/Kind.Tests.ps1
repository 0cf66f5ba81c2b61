BeforeAll {
    . "$PSScriptRoot/../Support/Common.ps1"
    . "$PSScriptRoot/Rows.ps1"
    . "$PSScriptRoot/../Report/Inspect.ps1"

    # Both policies in a workload, with a figure for every table that only some kinds get.
    function New-KindStudy([SsdBench.Workload] $Workload, [string] $Name, [switch] $NameOnly) {
        $figures = @{ Workload = $Name; Iops = 900; LatencyMeanMs = 1; FilesPerSecond = 50; Threads = $Workload.Streams }
        foreach ($row in New-PolicyStudy 900 600 $figures) {
            if (-not $NameOnly) { $row.SetKind($Workload) }
            $row
        }
    }

    # What the report concludes and which tables it has, without the name and what describes it.
    function Get-Conclusion($Rows) {
        $page = (Get-PageHtml $Rows) -replace '(?s)<section id="Measurements">.*?</section>'
        $texts = [regex]::Matches($page, '<(p|h3|th)\b[^>]*>([^<]*)').ForEach{ $_.Groups[2].Value }
        ($texts + "$($Rows | Get-SsdRecommendation)" -join "`n") -creplace "(?<!the workload )(?<![\w-])$($Rows[0].Workload)(?![\w-])", 'NAME'
    }
}

Describe 'A row with its kind' {
    It 'gives no advice from a fill, and does from a copy, whatever each is called' {
        $fill = New-KindStudy (Get-SsdWorkload fill) 'file-write-50gb' | Get-SsdRecommendation
        $copy = New-KindStudy (Get-SsdWorkload file-write-1) 'thermal' | Get-SsdRecommendation
        "$($fill.Gain) $($copy.Gain) $($copy.Workload)" | Should -Be 'NotMeasured Real thermal'
    }

    It 'lets one large file decide before many, and those before small ones' {
        $rows = (New-KindStudy (Get-SsdWorkload small-files-write) a) + (New-KindStudy (Get-SsdWorkload file-write-32) b)
        ($rows | Get-SsdRecommendation).Workload | Should -Be b
        ($rows + (New-KindStudy (Get-SsdWorkload file-write-1) c) | Get-SsdRecommendation).Workload | Should -Be c
    }

    It 'is reported alike as <Name> and as <Other>, and with no kind under its own name' -ForEach @(
        @{ Name = 'fill'; Other = 'write-50gb' }
        @{ Name = 'file-write-1'; Other = 'fill-photos' }
        @{ Name = 'file-read-32'; Other = 'random-write-tasks' }
        @{ Name = 'small-files-write'; Other = 'file-read-mail' }
        @{ Name = 'random-read-4k-q1t1'; Other = 'precondition' }
        @{ Name = 'seq-read-1m-q8t1'; Other = 'video' }
        @{ Name = 'trace-synthetic-office'; Other = 'file-write-log' }
    ) {
        $workload = Get-SsdWorkload $Name
        $expected = Get-Conclusion (New-KindStudy $workload $Name)
        Get-Conclusion (New-KindStudy $workload $Other) | Should -BeExactly $expected
        Get-Conclusion (New-KindStudy $workload $Name -NameOnly) | Should -BeExactly $expected
    }

    It 'speaks for the older rows of the same workload' {
        $rows = New-KindStudy (Get-SsdWorkload fill) 'write-50gb'
        foreach ($row in $rows.Where{ $_.Round -lt 5 }) { $row.WorkloadKind = $row.WorkloadOperation = $null }
        ($rows | Get-SsdRecommendation).Gain | Should -Be NotMeasured
    }

    It 'keeps it in the run folder and in CSV' {
        $folder = (New-Item -ItemType Directory "$TestDrive/drive").FullName
        $null = Invoke-SsdBenchmark -Path $folder -Workload small-files-write -Size 64KB -Rounds 1 -OutputPath "$TestDrive/run" -NoReport 3> $null 6> $null
        Import-SsdResult "$TestDrive/run" | Export-Csv "$TestDrive/rows.csv"
        $row = Import-SsdResult "$TestDrive/rows.csv"
        "$($row.WorkloadKind) $($row.WorkloadOperation) $($row.WorkloadPattern)" | Should -Be 'File Write SmallFiles'
    }
}

Describe 'A row with no kind' {
    It 'is taken for what the built-in workload of its name is' {
        # The guess is not public, and the built-in workloads can be read only through the module.
        $read = [SsdBench.Comparison].Assembly.GetType('SsdBench.Analysis.WorkloadTraits', $true).GetMethod('Of', [type[]] [SsdBench.Measurement])
        $all = Get-SsdWorkload
        $all.Count | Should -BeGreaterThan 30
        foreach ($workload in $all) {
            $row = [SsdBench.Measurement] @{ Workload = $workload.Name }
            $guessed = $read.Invoke($null, @($row))
            $row.SetKind($workload)
            "$guessed" | Should -Be "$($read.Invoke($null, @($row)))" -Because $workload.Name
        }
    }
}
