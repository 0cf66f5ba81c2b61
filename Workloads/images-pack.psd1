@{
    FormatVersion = 1
    Description   = 'Zip a few disc images on the drive'
    Kind          = 'Set'
    Operation     = 'Pack'
    Model         = 'Images'
    SizeBytes     = 8e9
}
