@{
    FormatVersion = 1
    Description   = 'Copy a few disc images to the drive'
    Kind          = 'Set'
    Operation     = 'CopyTo'
    Model         = 'Images'
    SizeBytes     = 8e9
}
