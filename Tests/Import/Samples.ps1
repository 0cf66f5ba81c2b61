# Small results in each format, with made-up figures, and ways to import them. Dot-sourced in BeforeAll.
. "$PSScriptRoot/../Support/Common.ps1"

$script:CdmText = [IO.File]::ReadAllText("$PSScriptRoot/Fixtures/crystal.txt").TrimEnd()
$script:CsvText = [IO.File]::ReadAllText("$PSScriptRoot/Fixtures/table.csv").TrimEnd()

function New-FioDirection($Bytes = 0, $Ms = 2000, $Block = 4096, $MeanNs = 250000) {
    [ordered] @{
        io_bytes = $Bytes; io_kbytes = $Bytes / 1024; bw_bytes = $Bytes * 1000 / $Ms; bw = [long] ($Bytes / 1.024 / $Ms)
        iops = $Bytes / $Block * 1000 / $Ms; runtime = $Bytes ? $Ms : 0; total_ios = $Bytes / $Block
        clat_ns = @{ mean = $MeanNs; percentile = @{ '50.000000' = $MeanNs; '99.000000' = 2 * $MeanNs; '99.900000' = 4 * $MeanNs } }
    }
}

function New-FioJob([hashtable] $Option = @{}, [hashtable] $With = @{}) {
    $job = [ordered] @{
        jobname = 'job'; groupid = 0; error = 0; elapsed = 3; 'job options' = @{ rw = 'randread'; bs = '4k'; iodepth = '8'; direct = '1' }
        read = New-FioDirection 40960000; write = New-FioDirection; job_runtime = 2000; usr_cpu = 5; sys_cpu = 15
        iodepth_level = @{ '1' = 0.1; '8' = 99.9 }
    }
    foreach ($key in $Option.Keys) { if ($null -eq $Option[$key]) { $job['job options'].Remove($key) } else { $job['job options'][$key] = $Option[$key] } }
    foreach ($key in $With.Keys) { if ($null -eq $With[$key]) { $job.Remove($key) } else { $job[$key] = $With[$key] } }
    $job
}

function New-FioText([object[]] $Job = (New-FioJob), [hashtable] $With = @{}, $List = 'jobs') {
    $report = [ordered] @{ 'fio version' = 'fio-3.33'; timestamp_ms = 1767225603000; $List = $Job }
    foreach ($key in $With.Keys) { $report[$key] = $With[$key] }
    (ConvertTo-Json $report -Depth 8) -replace '\r'
}

function Get-SampleText($Format) {
    switch ($Format) {
        'CrystalDiskMark' { $CdmText }
        'CSV' { $CsvText }
        'fio' { New-FioText }
        'DiskSpd XML' { [IO.File]::ReadAllText("$ProjectRoot/Tests/DiskSpd/Fixtures/pool.xml") -replace '\r' }
        'DiskSpd text' { [IO.File]::ReadAllText("$ProjectRoot/Tests/DiskSpd/Fixtures/one-target.txt") -replace '\r' }
    }
}

# Text is saved as UTF-8; bytes are saved as they are.
function Save-Sample($Content, $Name = [IO.Path]::GetRandomFileName()) {
    $path = Join-Path $TestDrive $Name
    $null = [IO.Directory]::CreateDirectory([IO.Path]::GetDirectoryName($path))
    [IO.File]::WriteAllBytes($path, $Content -is [string] ? [Text.Encoding]::UTF8.GetBytes($Content) : [byte[]] $Content)
    $path
}

function Import-Sample($Content) { Import-SsdResult -LiteralPath (Save-Sample $Content) -ErrorAction Stop @args }

# Every value but Source, as text that does not depend on the culture.
function Format-Row($Row) {
    $lines = foreach ($item in $Row) {
        $copy = $item.Copy()
        $copy.Source = $null
        [Text.Json.JsonSerializer]::Serialize($copy, [SsdBench.Measurement], [Text.Json.JsonSerializerOptions]::Default)
    }
    $lines -join "`n"
}
