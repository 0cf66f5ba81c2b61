@{
    FormatVersion   = 1
    Description     = 'Write one large file'
    Kind            = 'File'
    Operation       = 'Write'
    SizeBytes       = 2GB
    DurationSeconds = 60
}
