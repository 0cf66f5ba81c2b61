@{
    FormatVersion = 1
    Description   = 'Zip mixed work documents on the drive'
    Kind          = 'Set'
    Operation     = 'Pack'
    Model         = 'Documents'
    SizeBytes     = 8e9
}
