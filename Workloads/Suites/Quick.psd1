@{
    FormatVersion   = 1
    Description     = 'A first answer, in minutes'
    SizeBytes       = 256MB
    DurationSeconds = 3
    Workloads       = 'seq-read-1m-q8t1', 'seq-write-1m-q8t1', 'random-read-4k-q1t1', 'file-write-1', 'small-files-write'
}
