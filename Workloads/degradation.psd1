@{
    FormatVersion      = 1
    Description        = 'Random 4 KiB writes over all the free space'
    Kind               = 'Sustained'
    Operation          = 'Degradation'
    Pattern            = 'random-write-4k-q32t1'
    DurationSeconds    = 7200
    SampleMilliseconds = 1000
}
