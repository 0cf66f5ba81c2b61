@{
    FormatVersion      = 1
    Description        = 'Degrade the drive, then measure it after idling and after TRIM'
    Kind               = 'Sustained'
    Operation          = 'Recovery'
    Pattern            = 'random-write-4k-q32t1'
    DurationSeconds    = 1800
    WaitSeconds        = 900
    SampleMilliseconds = 1000
}
