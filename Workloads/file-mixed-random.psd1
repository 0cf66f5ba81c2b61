@{
    FormatVersion   = 1
    Description     = 'Read one file while overwriting another, both in random 64 KiB pieces'
    Kind            = 'File'
    Operation       = 'MixedRandom'
    SizeBytes       = 512MB
    BlockBytes      = 64KB
    DurationSeconds = 30
}
