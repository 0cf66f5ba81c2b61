@{
    FormatVersion   = 1
    Description     = 'Read one large file'
    Kind            = 'File'
    Operation       = 'Read'
    SizeBytes       = 2GB
    DurationSeconds = 60
}
