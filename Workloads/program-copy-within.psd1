@{
    FormatVersion = 1
    Description   = 'Copy an installed program within the drive'
    Kind          = 'Set'
    Operation     = 'CopyWithin'
    Model         = 'Program'
    SizeBytes     = 8e9
}
