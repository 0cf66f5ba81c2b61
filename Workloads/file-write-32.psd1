@{
    FormatVersion   = 1
    Description     = 'Write 32 large files at once'
    Kind            = 'File'
    Operation       = 'Write'
    SizeBytes       = 2GB
    Streams         = 32
    DurationSeconds = 60
}
