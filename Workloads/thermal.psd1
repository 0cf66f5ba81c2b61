@{
    FormatVersion      = 1
    Description        = 'Sequential reads, then writes, with the temperature'
    Kind               = 'Sustained'
    Operation          = 'Thermal'
    Pattern            = 'seq-read-128k-q32t1'
    SizeBytes          = 32e9
    DurationSeconds    = 300
    SampleMilliseconds = 1000
}
