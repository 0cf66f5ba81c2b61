@{
    FormatVersion = 1
    Description   = 'What the removal policy, the write cache and flushing do to everyday file work'
    Workloads     = @(
        'seq-read-1m-q8t1', 'seq-read-1m-q8t4', 'seq-write-1m-q8t1', 'seq-write-1m-q8t4'
        'seq-write-1m-q1t1-buffered', 'seq-write-1m-q1t1-writethrough'
        'file-read-1', 'file-read-32', 'file-write-1', 'file-write-32', 'file-mixed-seq', 'file-mixed-random'
        'small-files-write', 'small-files-read', 'small-writes-flush'
    )
}
