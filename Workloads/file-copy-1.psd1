@{
    FormatVersion   = 1
    Description     = 'Copy one large file to the drive with the copy call of the system'
    Kind            = 'File'
    Operation       = 'CopyIn'
    SizeBytes       = 2GB
    DurationSeconds = 60
}
