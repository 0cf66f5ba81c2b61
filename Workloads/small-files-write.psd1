@{
    FormatVersion   = 1
    Description     = 'Write many files of 4 KiB'
    Kind            = 'File'
    Operation       = 'Write'
    SizeBytes       = 20MB
    FileBytes       = 4KB
    DurationSeconds = 30
}
