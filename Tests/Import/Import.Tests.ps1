BeforeAll {
    . "$PSScriptRoot/Samples.ps1"

    function New-TestRun($Name) {
        $null = Save-Sample ([IO.File]::ReadAllText("$ProjectRoot/Tests/Contract/Fixtures/run-v1/run.json")) "$Name/run.json"
        $null = Save-Sample (New-FioText) "$Name/raw/1-job.json"
        $null = Save-Sample '[]' "$Name/series/1.json"
        $null = Save-Sample "<pre>$CdmText</pre>" "$Name/report.html"
        $row = '{"RunId":"20260101-000000-ab12","Sequence":1,"DriveName":"T5","Link":"UsbGen2","WriteCache":"Unknown",' +
        '"Workload":"file-write-1","MBps":7,"Status":"Ok"}'
        Split-Path (Save-Sample "$row`n" "$Name/measurements.jsonl")
    }
}

Describe 'Paths' {
    BeforeAll {
        $script:old = Split-Path (Save-Sample $CsvText 'old/b [1].csv')
        $null = Save-Sample (New-FioText) 'old/a.txt'
        $null = Save-Sample ([byte[]] (1..255)) 'old/picture.png'
        $null = Save-Sample $CdmText 'old/more/c.log'
    }

    It 'reads a folder in order of name, sets Source, and passes over a picture without an error' {
        $rows = Import-SsdResult $old -ErrorVariable problems
        $rows.Source | Should -Be (Join-Path $old 'a.txt'), (Join-Path $old 'b [1].csv'), (Join-Path $old 'b [1].csv')
        $problems.Count | Should -Be 0
    }

    It 'gives <Count> rows for <Name>' -ForEach @(
        @{ Name = '-Recurse'; Count = 8; Action = { Import-SsdResult $old -Recurse } }
        @{ Name = 'a wildcard'; Count = 2; Action = { Import-SsdResult "$old/*.csv" } }
        @{ Name = 'a name with brackets'; Count = 2; Action = { Import-SsdResult "$old/b [1].csv" } }
        @{ Name = 'Get-ChildItem'; Count = 8; Action = { Get-ChildItem $old -Recurse -Exclude *.png | Import-SsdResult } }
        @{ Name = 'names in the pipeline'; Count = 6; Action = { "$old/a.txt", "$old/more" | Import-SsdResult } }
        @{ Name = 'a file that is named twice'; Count = 3; Action = { Import-SsdResult $old, "$old/a.txt" } }
        @{ Name = 'a PowerShell drive'; Count = 1; Action = { Import-SsdResult TestDrive:/old/a.txt } }
    ) {
        @(& $Action).Count | Should -Be $Count
    }

    It 'writes one error for each bad path, and reads the rest' {
        $bad = (Save-Sample $CsvText.Replace('31.25', 'x')), (Save-Sample "`nShopping list"), (Save-Sample ''), "$old/picture.png", "$old/gone", "$old/*.xml"
        $rows = Import-SsdResult ($bad + "$old/a.txt") -ErrorAction SilentlyContinue -ErrorVariable problems
        $rows.Engine | Should -Be 'fio'
        $problems.FullyQualifiedErrorId -replace ',.*' |
            Should -Be 'ResultUnreadable', 'NotAResult', 'NotAResult', 'NotAResult', 'ResultNotFound', 'ResultNotFound'
        "$($problems[1])" | Should -BeLike "'$($bad[1])' cannot be read: line 2: it begins 'Shopping list'*"
    }

    It 'names the file and line of a damaged DiskSpd report' {
        $path = Save-Sample (Get-SampleText 'DiskSpd XML').Substring(0, 5000)
        { Import-SsdResult $path -ErrorAction Stop } | Should -Throw "'$path' cannot be read: line *" -ErrorId 'ResultUnreadable,*'
    }

    It 'reads every tool in a page of notes' {
        (Import-Sample "$CdmText`nAnd then:`n$(New-FioText)`n$(Get-SampleText 'DiskSpd text')").Engine | Get-Unique |
            Should -Be 'CrystalDiskMark', 'fio', 'DiskSpd'
    }

    It 'reads a file that another program has open' {
        $held = [IO.File]::Open("$old/a.txt", 'Open', 'ReadWrite', 'ReadWrite')
        try { (Import-SsdResult "$old/a.txt").MBps | Should -Be 20.48 }
        finally { $held.Dispose() }
    }
}

Describe 'A DiskSpd text report' {
    # The sample ran under Wine, which serves one request at a time whatever the depth.
    BeforeAll { $script:text = (Get-SampleText 'DiskSpd text') -replace '(?<=-o|operations per thread: )4', '1' }

    It 'has no note when it is whole' {
        (Import-Sample $text).Note | Should -BeNullOrEmpty
    }

    It 'keeps its total and says what it lacks when it ends before <Cut>' -ForEach @(
        @{ Cut = 'Read IO'; Lacks = 'the Read IO table, the Write IO table, the latency percentiles' }
        @{ Cut = 'total: +73728000'; Lacks = 'the Write IO table, the latency percentiles' }
        @{ Cut = '3-nines'; Lacks = 'the latency percentiles' }
    ) {
        $row = Import-Sample ($text -replace "(?s)$Cut.*")
        $row.Bytes, $row.Status, $row.Note | Should -Be 243933184, 'Ok', "The report is incomplete. Missing or cut off: $Lacks."
    }

    It 'says so when its start is cut off' {
        (Import-Sample ($text -replace '(?s).*(?=Results for)')).Note | Should -BeLike '*cut off: the settings.'
    }

    It 'says so when it ends in the settings of another run' {
        (Import-Sample ($text + ($text -replace '(?s)Results for.*'))).Note | Should -BeLike '*cut off: the results of a later time span.'
    }
}

Describe 'Run folders' {
    BeforeAll {
        $script:run = New-TestRun 'fleet/pc1/study'
        $null = New-TestRun 'fleet/pc2'
    }

    It 'gives the row once for <Name>' -ForEach @(
        @{ Name = 'the folder'; Action = { Import-SsdResult $run -Recurse } }
        @{ Name = 'run.json'; Action = { Import-SsdResult "$run/run.json" } }
        @{ Name = 'measurements.jsonl'; Action = { Import-SsdResult "$run/measurements.jsonl" } }
        @{ Name = 'a wildcard'; Action = { Import-SsdResult "$run/*" } }
        @{ Name = 'every file in it'; Action = { Get-ChildItem $run -Recurse | Import-SsdResult } }
        @{ Name = 'a raw file and then the run'; Action = { Import-SsdResult "$run/raw/1-job.json", $run } }
    ) {
        $rows = @(& $Action 2>&1)
        $rows.Count, $rows[0].MBps, $rows[0].Source | Should -Be 1, 7, $run
    }

    It 'finds the runs in a folder' {
        (Import-SsdResult "$TestDrive/fleet").MBps | Should -Be 7, 7
    }

    It 'reads a raw file that is named alone' {
        (Import-SsdResult "$run/raw/1-job.json").Engine | Should -Be 'fio'
    }

    It 'does not take fio output named run.json for a run' {
        (Import-SsdResult (Split-Path (Save-Sample (New-FioText) 'other/run.json'))).Engine | Should -Be 'fio'
    }

    It 'reports a damaged run' {
        { Import-SsdResult (Save-Sample '{' 'damaged/run.json') -ErrorAction Stop } | Should -Throw -ErrorId 'RunDamaged,*'
    }
}

Describe 'Labels' {
    It 'fill what a file does not say, in the proper spelling' {
        $row = Import-Sample (New-FioText) -DriveName T5 -Link 'usb gen 2' -FileSystem ext4 `
            -RemovalPolicy 'Quick removal' -WriteCache off -BufferFlush on -Fill full90
        $row.DriveName, $row.Link, $row.FileSystem, $row.RemovalPolicy, $row.WriteCache, $row.BufferFlush, $row.Fill |
            Should -BeExactly 'T5', 'UsbGen2', 'ext4', 'QuickRemoval', 'Off', 'On', 'Full90'
    }

    It 'rename one drive, but never replace a state that was read back' {
        $row = Import-SsdResult (New-TestRun 'labelled') -DriveName Mine -Link UsbGen1 -WriteCache On -WarningVariable said -WarningAction SilentlyContinue
        $row.DriveName, $row.Link, $row.WriteCache | Should -Be 'Mine', 'UsbGen2', 'On'
        "$said" | Should -BeLike '*keep it in spite of -Link UsbGen1.'
    }

    It 'do not merge several drives' {
        $warning, $rows = Import-Sample "DriveName,MBps`na,1`nb,2`n,3" -DriveName c 3>&1
        $rows.DriveName | Should -Be 'a', 'b', 'c'
        "$warning" | Should -BeLike '*several drives*'
    }

    It 'can come from the pipeline' {
        $file = Get-Item (Save-Sample (New-FioText) 'T7.json')
        ($file | Import-SsdResult -DriveName { $_.BaseName }).DriveName | Should -Be 'T7'
        $rows = "Path,Link`n$file,Usb2`n$(Save-Sample (New-FioText))," | ConvertFrom-Csv | Import-SsdResult
        $rows.Link | Should -Be 'Usb2', $null
    }

    It 'are checked' {
        { Import-Sample $CsvText -RemovalPolicy Fast } | Should -Throw '*QuickRemoval, BetterPerformance*' -ErrorId 'InvalidAxisValue,*'
    }
}

Describe 'Code pages' {
    BeforeAll {
        $script:name = -join [char[]] (0x414, 0x438, 0x441, 0x43A)
        $script:bytes = [Text.Encoding]::GetEncoding(1251).GetBytes("DriveName,MBps`n$name,1")
    }

    It "are taken to be the computer's own, with a warning" {
        $warning, $row = Use-Culture ru-RU { Import-Sample $bytes 3>&1 }
        $row.DriveName | Should -BeExactly $name
        "$warning" | Should -BeLike '*windows-1251*-Encoding*'
    }

    It 'can be named' {
        (Import-Sample $bytes -Encoding 1251 3>&1).DriveName | Should -BeExactly $name
        { Import-Sample $bytes -Encoding klingon } | Should -Throw -ErrorId 'UnknownEncoding,*'
    }

    It 'lose no rows where Windows PowerShell has appended in another encoding' {
        $wide, $narrow = [Text.Encoding]::Unicode.GetBytes("$CdmText`n"), [Text.Encoding]::ASCII.GetBytes("$CdmText`n")
        (Import-Sample ($narrow + $wide)).Count | Should -Be 10
        { Import-Sample (0xFF, 0xFE + $wide + $narrow) } | Should -Throw '*line 22: *goes on in another encoding*'
    }
}

Describe 'Limits' {
    It 'refuses XML that would draw in another file' {
        $secret = Save-Sample 'contents-of-another-file'
        $xml = (Get-SampleText 'DiskSpd XML') -replace '<ComputerName>[^<]*', '<ComputerName>&e;'
        { Import-Sample "<!DOCTYPE Results [<!ENTITY e SYSTEM '$secret'>]>`n$xml" } | Should -Throw '*line 1: a DOCTYPE is refused*'
    }
}
