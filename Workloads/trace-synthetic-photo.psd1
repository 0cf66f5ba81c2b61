@{
    FormatVersion   = 1
    Description     = 'Synthetic: photos are opened, previewed and exported'
    Kind            = 'Trace'
    Model           = 'Photo'
    SizeBytes       = 4GB
    DurationSeconds = 300
}
