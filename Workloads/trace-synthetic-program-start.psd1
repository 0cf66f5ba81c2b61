@{
    FormatVersion   = 1
    Description     = 'Synthetic: desktop programs start'
    Kind            = 'Trace'
    Model           = 'Programs'
    SizeBytes       = 1GB
    DurationSeconds = 300
}
