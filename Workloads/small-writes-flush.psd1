@{
    FormatVersion   = 1
    Description     = 'Append 4 KiB and flush, over and over, as a database does'
    Kind            = 'File'
    Operation       = 'Write'
    SizeBytes       = 16MB
    BlockBytes      = 4KB
    FlushEachWrite  = $true
    DurationSeconds = 10
}
