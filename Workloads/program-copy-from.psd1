@{
    FormatVersion = 1
    Description   = 'Copy an installed program from the drive'
    Kind          = 'Set'
    Operation     = 'CopyFrom'
    Model         = 'Program'
    SizeBytes     = 8e9
}
