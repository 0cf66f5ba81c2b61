@{
    FormatVersion = 1
    Description   = 'Copy mixed work documents to the drive'
    Kind          = 'Set'
    Operation     = 'CopyTo'
    Model         = 'Documents'
    SizeBytes     = 8e9
}
