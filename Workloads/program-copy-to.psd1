@{
    FormatVersion = 1
    Description   = 'Copy an installed program to the drive'
    Kind          = 'Set'
    Operation     = 'CopyTo'
    Model         = 'Program'
    SizeBytes     = 8e9
}
