# Writes the XML report of DiskSpd 2.2 for a made-up run.
function New-TestSpan([hashtable] $With = @{}) {
    $span = @{
        Block = 4096; Depth = 8; Threads = 2; Writes = 30; Random = $true; Cache = 'Su'
        Planned = 5; Seconds = 5.0; ReadCount = 7000; WriteCount = 3000; Short = 0; Intervals = @(); Error = $null
    }
    foreach ($key in $With.Keys) { $span[$key] = $With[$key] }
    $span
}

function Format-Fixed($Value, $Digits) { ([double] $Value).ToString("F$Digits", [cultureinfo]::InvariantCulture) }

# The counts are those of each thread.
function New-TestXml([hashtable[]] $Span) {
    $settings = foreach ($s in $Span) {
        $cache = ($s.Cache -in 'Su', 'Sh' ? '<DisableOSCache>true</DisableOSCache>' : '') + ($s.Cache -in 'Sw', 'Sh' ? '<WriteThrough>true</WriteThrough>' : '')
        "<TimeSpan><Duration>$($s.Planned)</Duration><ThreadCount>0</ThreadCount><IoBucketDuration>1000</IoBucketDuration>"
        "<Targets><Target><Path>E:\R&D\test.dat</Path><BlockSize>$($s.Block)</BlockSize><RandomAccess>true</RandomAccess>$cache"
        $s.Random ? "<Random>$($s.Block)</Random>" : "<StrideSize>$($s.Block)</StrideSize><InterlockedSequential>true</InterlockedSequential>"
        "<RequestCount>$($s.Depth)</RequestCount><WriteRatio>$($s.Writes)</WriteRatio><Throughput>0</Throughput></Target></Targets></TimeSpan>"
    }
    $results = foreach ($s in $Span) {
        if ($s.Error) { "<TimeSpan><Error>$($s.Error)</Error></TimeSpan>"; continue }
        $read, $written = ([long] $s.ReadCount * $s.Block - $s.Short), ([long] $s.WriteCount * $s.Block)
        $end = 0
        $series = $s.Intervals.ForEach{
            "<Bucket SampleMillisecond=`"$(($end += 1000))`" Read=`"$_`" Write=`"$_`" " +
            "ReadAvgLatencyMilliseconds=`"1.000`" WriteAvgLatencyMilliseconds=`"3.000`"/>"
        }
        "<TimeSpan><TestTimeSeconds>$(Format-Fixed $s.Seconds 2)</TestTimeSeconds><ThreadCount>$($s.Threads)</ThreadCount><CpuUtilization>"
        '5.00', '40.00', '20.00' -replace '.+', '<CPU><UsagePercent>$0</UsagePercent></CPU>'
        "</CpuUtilization><Iops>$series</Iops>"
        foreach ($thread in 1..$s.Threads) {
            "<Thread><Target><BytesCount>$($read + $written)</BytesCount><IOCount>$($s.ReadCount + $s.WriteCount)</IOCount>"
            "<ReadBytes>$read</ReadBytes><ReadCount>$($s.ReadCount)</ReadCount><WriteBytes>$written</WriteBytes><WriteCount>$($s.WriteCount)</WriteCount>"
            "<Iops>$series</Iops></Target></Thread>"
        }
        '</TimeSpan>'
    }
    $system = "<System><ComputerName>PC</ComputerName><Tool><Version>2.2.0</Version></Tool><PowerScheme Name=`"<unknown>`" Guid=`"`"/></System>"
    '<Results>', $system, '<Profile><TimeSpans>' + $settings + '</TimeSpans></Profile>' + $results + '</Results>' -join "`r`n"
}
