@{
    FormatVersion   = 1
    Description     = 'Read many files of 4 KiB'
    Kind            = 'File'
    Operation       = 'Read'
    SizeBytes       = 20MB
    FileBytes       = 4KB
    DurationSeconds = 30
}
