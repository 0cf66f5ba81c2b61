@{
    FormatVersion = 1
    Description   = 'Unzip a few disc images on the drive'
    Kind          = 'Set'
    Operation     = 'Unpack'
    Model         = 'Images'
    SizeBytes     = 8e9
}
