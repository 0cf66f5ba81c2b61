@{
    FormatVersion   = 1
    Description     = 'Synthetic: documents are opened and saved, and mail arrives'
    Kind            = 'Trace'
    Model           = 'Office'
    SizeBytes       = 512MB
    DurationSeconds = 300
}
