@{
    FormatVersion      = 1
    Description        = 'Random 4 KiB reads while a large file is deleted'
    Kind               = 'Sustained'
    Operation          = 'TrimStall'
    Pattern            = 'random-read-4k-q1t1'
    SizeBytes          = 34e9
    WaitSeconds        = 30
    DurationSeconds    = 120
    SampleMilliseconds = 100
}
