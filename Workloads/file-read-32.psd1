@{
    FormatVersion   = 1
    Description     = 'Read 32 large files at once'
    Kind            = 'File'
    Operation       = 'Read'
    SizeBytes       = 2GB
    Streams         = 32
    DurationSeconds = 60
}
