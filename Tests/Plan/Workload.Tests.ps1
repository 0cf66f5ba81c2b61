BeforeAll { . "$PSScriptRoot/../Support/Common.ps1" }

Describe 'A block workload' {
    It 'reads <Name> by the naming rule' -ForEach @(
        @{ Name = 'seq-read-1m-q8t1'; Shape = 'False 0 1048576 8 1 Unbuffered' }
        @{ Name = 'random-write-4k-q32t8'; Shape = 'True 100 4096 32 8 Unbuffered' }
        @{ Name = 'random-mixed-512b-q4t1-buffered'; Shape = 'True 30 512 4 1 Buffered' }
        @{ Name = 'seq-mixed60-128k-q1t2-writethrough'; Shape = 'False 60 131072 1 2 WriteThrough' }
    ) {
        $workload = Get-SsdWorkload $Name
        $workload.Name | Should -BeExactly $Name
        "$($workload.Shape.PSObject.Properties.Value)" | Should -Be $Shape
    }

    It 'has one name, however it is typed' {
        (Get-SsdWorkload SEQ-Mixed30-1024K-q08t1, random-mixed100-4096-q1t1).Name | Should -BeExactly 'seq-mixed-1m-q8t1', 'random-write-4k-q1t1'
    }

    It 'is not <_>' -ForEach 'seq-read-1m', 'seq-read-0k-q1t1', 'seq-mixed101-4k-q1t1', 'seq-read-4k-q0t1', 'seq-read-4k-q1t1-direct' {
        { Get-SsdWorkload $_ } | Should -Throw -ErrorId 'UnknownWorkload,Get-SsdWorkload'
    }
}

Describe 'Get-SsdWorkload' {
    It 'has the file workloads of the T5 study in the CachePolicy suite' {
        $names = (Get-SsdWorkload -Suite cachepolicy).Name
        $wanted = 'file-write-1', 'file-write-32', 'file-read-1', 'file-read-32', 'file-mixed-seq', 'file-mixed-random', 'small-files-write',
        'small-files-read', 'small-writes-flush', 'seq-write-1m-q1t1-buffered', 'seq-write-1m-q1t1-writethrough'
        $wanted.Where{ $_ -notin $names } | Should -BeNullOrEmpty
    }

    It 'filters by wildcard, and a suite caps its workloads' {
        $quick = Get-SsdWorkload file-w* -Suite Quick
        $quick.Name | Should -Be 'file-write-1'
        $quick.SizeBytes | Should -BeLessThan (Get-SsdWorkload file-write-1).SizeBytes
    }

    It 'names the suites when one is unknown' {
        { Get-SsdWorkload -Suite Fast } | Should -Throw -ErrorId 'UnknownSuite,Get-SsdWorkload' -ExpectedMessage '*CachePolicy*Quick*'
    }
}

Describe 'Tab completion' {
    It 'completes <Line> with <Match>' -ForEach @(
        @{ Line = 'Invoke-SsdBenchmark -Workload small-files-w'; Match = 'small-files-write' }
        @{ Line = 'Invoke-SsdBenchmark -Suite Ca'; Match = 'CachePolicy' }
        @{ Line = 'Invoke-SsdBenchmark -RemovalPolicy Q'; Match = 'QuickRemoval' }
        @{ Line = 'New-SsdScenario -Link Th'; Match = 'Thunderbolt' }
        @{ Line = 'Get-SsdWorkload -Suite Q'; Match = 'Quick' }
    ) {
        (TabExpansion2 $Line $Line.Length).CompletionMatches.CompletionText | Should -Be $Match
    }
}
