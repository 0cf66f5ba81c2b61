BeforeAll {
    . "$PSScriptRoot/../Support/Common.ps1"

    function Invoke-Worker($Worker, $LimitSeconds = 0) {
        InModuleScope SsdBench -Parameters @{ Worker = $Worker; Limit = $LimitSeconds; Folder = $TestDrive } {
            $probe = (Get-Platform).OpenProbe($Folder, $null)
            try { (Invoke-FileJob -Probe $probe -Worker $Worker -LimitSeconds $Limit).ToMeasurement() }
            finally { $probe.Dispose() }
        }
    }

    function New-WrittenSet($Count, $Bytes, $Streams = 1, $Block = 1MB) {
        $set = [SsdBench.Files.FileSet]::Uniform((New-TestPath), $Count, $Bytes, $Streams)
        $set.CreateFolders()
        $null = Invoke-Worker ([SsdBench.Files.FileWorker]::For($set, 'Create', $Block))
        $set
    }
}

Describe 'Test data' {
    It 'neither compresses nor repeats, also past the end of the pool' {
        # 32 streams leave each 2 MiB of the pool, so these files lap it.
        $set = New-WrittenSet -Count 2 -Bytes 5MB -Streams 32
        $pages = [Collections.Generic.HashSet[string]]::new()
        foreach ($path in $set.WrittenPaths) {
            $bytes = [IO.File]::ReadAllBytes($path)
            for ($at = 0; $at -lt $bytes.Length; $at += 4KB) { $null = $pages.Add([Convert]::ToBase64String($bytes, $at, 4KB)) }
        }
        $pages.Count | Should -Be (10MB / 4KB)

        $packed = [IO.MemoryStream]::new()
        $zip = [IO.Compression.DeflateStream]::new($packed, [IO.Compression.CompressionLevel]::Optimal, $true)
        $zip.Write($bytes, 0, $bytes.Length)
        $zip.Dispose()
        $packed.Length | Should -BeGreaterThan (0.99 * $bytes.Length)
    }

    It 'is written whole and passes its check, for any size, block and number of streams' {
        $random = [Random]::new(5)
        foreach ($case in 1..12) {
            $count, $bytes, $streams, $block = $random.Next(1, 9), $random.Next(1, 3MB), $random.Next(1, 65), (4KB * $random.Next(1, 300))
            $set = New-WrittenSet $count $bytes $streams $block
            Get-Item $set.WrittenPaths | ForEach-Object Length | Should -Be (@($bytes) * $count)
            $null = Invoke-Worker ([SsdBench.Files.VerifyWorker]::For($set))
            (Invoke-Worker ([SsdBench.Files.FileWorker]::For($set, 'Read', $block))).Bytes | Should -Be ($count * $bytes)
        }
    }

    It 'fails its check after <Damage>' -ForEach @(
        @{ Damage = 'one changed bit'; Edit = { $args[0][70000] = $args[0][70000] -bxor 1; , $args[0] }; At = 69632 }
        @{ Damage = 'two pages swapped'; Edit = { $args[0][4096..8191] + $args[0][0..4095] + $args[0][8192..99999] }; At = 0 }
        @{ Damage = 'a lost end'; Edit = { $args[0][0..89999] }; At = 90000 }
    ) {
        $set = New-WrittenSet 1 100000
        [IO.File]::WriteAllBytes($set.WrittenPaths[0], (& $Edit ([IO.File]::ReadAllBytes($set.WrittenPaths[0]))))
        { Invoke-Worker ([SsdBench.Files.VerifyWorker]::For($set)) } | Should -Throw "*does not hold what was written, near byte $At.*"
    }
}

Describe 'A timed job' {
    It 'counts only what it wrote before its time limit, and says so' {
        $set = [SsdBench.Files.FileSet]::One((New-TestPath), 64MB)
        $workers = [SsdBench.Files.FileWorker]::For($set, 'Create', 4KB)
        $workers[0].FlushEachWrite = $true
        $row = Invoke-Worker $workers -LimitSeconds 0.02
        $row.Bytes | Should -BeLessThan 64MB
        $row.Bytes | Should -Be ($set.Files.Written | Measure-Object -Sum).Sum
        $row.Note | Should -BeLike 'Stopped at the time limit*'
    }

    It 'gives both clocks from its own bytes and seconds' {
        $row = Invoke-Worker ([SsdBench.Files.FileWorker]::For([SsdBench.Files.FileSet]::One((New-TestPath), 3MB), 'Create', 1MB))
        $row.MBps | Should -Be (3MB / $row.Seconds / 1e6)
        $row.DurableMBps | Should -Be (3MB / ($row.Seconds + $row.FlushSeconds) / 1e6)
        $row.ReadMBps | Should -BeNullOrEmpty
    }

    It 'overwrites every block once in random order' {
        $set = New-WrittenSet 1 1MB
        [IO.File]::WriteAllBytes($set.WrittenPaths[0], [byte[]]::new(1MB))
        $workers = [SsdBench.Files.FileWorker]::For($set, 'Overwrite', 64KB)
        $workers[0].Shuffle(3)
        (Invoke-Worker $workers).Bytes | Should -Be 1MB
        { Invoke-Worker ([SsdBench.Files.VerifyWorker]::For($set)) } | Should -Not -Throw
    }
}

Describe 'Device counters' {
    BeforeAll {
        Add-Type -IgnoreWarnings -WarningAction Ignore -ReferencedAssemblies ([SsdBench.Axis].Assembly.Location), System.Collections -TypeDefinition @'
using System.Collections.Generic;
public sealed class ScriptedProbe : SsdBench.IVolumeProbe {
    public Queue<long[]> Readings = new Queue<long[]>();
    public SsdBench.DeviceCounters? ReadCounters() => Readings.TryDequeue(out var next) ? new SsdBench.DeviceCounters(next[0], next[1]) : null;
    public void Flush(IReadOnlyList<string> files) { }
    public void DropCache(IReadOnlyList<string> files) { }
    public void Dispose() { }
}
'@
    }

    It 'count the time in which an engine closed its file on the durable clock' {
        $probe, $row = [ScriptedProbe]::new(), [SsdBench.Measurement] @{ Seconds = 1000; FlushSeconds = 3000 }
        $observation = [SsdBench.Observation]::Begin($probe)
        $observation.Flush($probe, [string[]] @())
        $observation.Judge($row, 0, 4e9)
        [Math]::Round($row.DurableMBps, 2) | Should -Be 1
    }

    It 'count a block that was written over in memory once on the durable clock' {
        $probe, $row = [ScriptedProbe]::new(), [SsdBench.Measurement] @{ Seconds = 1000 }
        foreach ($reading in (0, 0), (0, 0), (0, 9e9)) { $probe.Readings.Enqueue($reading) }
        $observation = [SsdBench.Observation]::Begin($probe)
        $observation.MarkReturn($probe)
        $observation.Flush($probe, [string[]] @())
        $observation.Judge($row, 0, 10e9, 9e9)
        [Math]::Round($row.DurableMBps) | Should -Be 9
    }

    It 'make a row <Status> when <Case>' -ForEach @(
        @{ Case = '80% of a read is seen'; Bytes = 1000, 0, 0; Seen = (0, 0), (800, 0); Status = 'Ok'; AtRisk = $null; Durable = $false }
        @{ Case = 'under 80% of a read is seen'; Bytes = 1000, 0, 0; Seen = (0, 0), (799, 0); Status = 'Cached'; AtRisk = $null; Durable = $false }
        @{ Case = 'a write arrives with the flush'; Bytes = 0, 1000, 1000; Seen = (0, 50), (0, 350), (0, 1100); Status = 'Ok'; AtRisk = 700; Durable = $true }
        @{ Case = 'a write never arrives'; Bytes = 0, 1000, 1000; Seen = (0, 0), (0, 0), (0, 100); Status = 'Cached'; AtRisk = 100; Durable = $false }
        @{ Case = 'a buffered run laps its region'; Bytes = 0, 1000, 100; Seen = (0, 0), (0, 0), (0, 100); Status = 'Ok'; AtRisk = 100; Durable = $false }
        @{ Case = 'there are none'; Bytes = 0, 1000, 1000; Seen = @(); Status = 'Ok'; AtRisk = $null; Durable = $true }
    ) {
        $probe, $row = [ScriptedProbe]::new(), [SsdBench.Measurement] @{ Seconds = 1 }
        foreach ($reading in $Seen) { $probe.Readings.Enqueue($reading) }
        $observation = [SsdBench.Observation]::Begin($probe)
        $observation.MarkReturn($probe)
        if ($Bytes[1]) { $observation.Flush($probe, [string[]] @()) }
        $observation.Judge($row, $Bytes[0], $Bytes[1], $Bytes[2])

        $row.Status | Should -Be $Status
        $row.BytesAtRisk | Should -Be $AtRisk
        $null -ne $row.DurableMBps | Should -Be $Durable
        if (-not $Seen) { $row.Note | Should -BeLike '*no device counters*' }
    }
}
