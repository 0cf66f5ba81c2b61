@{
    FormatVersion = 1
    Description   = 'Copy mixed work documents from the drive'
    Kind          = 'Set'
    Operation     = 'CopyFrom'
    Model         = 'Documents'
    SizeBytes     = 8e9
}
