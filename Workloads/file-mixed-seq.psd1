@{
    FormatVersion   = 1
    Description     = 'Read one large file while writing another'
    Kind            = 'File'
    Operation       = 'MixedSequential'
    SizeBytes       = 2GB
    DurationSeconds = 60
}
