@{
    FormatVersion = 1
    Description   = 'Copy a few disc images within the drive'
    Kind          = 'Set'
    Operation     = 'CopyWithin'
    Model         = 'Images'
    SizeBytes     = 8e9
}
