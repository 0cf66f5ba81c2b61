@{
    FormatVersion = 1
    Description   = 'Copy a few disc images from the drive'
    Kind          = 'Set'
    Operation     = 'CopyFrom'
    Model         = 'Images'
    SizeBytes     = 8e9
}
