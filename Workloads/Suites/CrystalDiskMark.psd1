@{
    FormatVersion = 1
    Description   = 'The tests of CrystalDiskMark''s default and NVMe profiles, reads first'
    Rounds        = 1
    Axes          = @{}
    Workloads     = @{
        Name            = @(
            'seq-read-{1m-q8t1,1m-q1t1,128k-q32t1}', 'random-read-4k-{q32t1,q32t16,q1t1}'
            'seq-write-{1m-q8t1,1m-q1t1,128k-q32t1}', 'random-write-4k-{q32t1,q32t16,q1t1}'
        )
        SizeBytes       = 1GB
        DurationSeconds = 5
        WarmupSeconds   = 5
        Passes          = 3
    }
}
