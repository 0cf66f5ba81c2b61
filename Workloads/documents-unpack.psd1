@{
    FormatVersion = 1
    Description   = 'Unzip mixed work documents on the drive'
    Kind          = 'Set'
    Operation     = 'Unpack'
    Model         = 'Documents'
    SizeBytes     = 8e9
}
