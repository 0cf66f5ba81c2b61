@{
    FormatVersion = 1
    Description   = 'Copy mixed work documents within the drive'
    Kind          = 'Set'
    Operation     = 'CopyWithin'
    Model         = 'Documents'
    SizeBytes     = 8e9
}
