@{
    FormatVersion = 1
    Description   = 'Unzip an installed program on the drive'
    Kind          = 'Set'
    Operation     = 'Unpack'
    Model         = 'Program'
    SizeBytes     = 8e9
}
