@{
    FormatVersion = 1
    Description   = 'Zip an installed program on the drive'
    Kind          = 'Set'
    Operation     = 'Pack'
    Model         = 'Program'
    SizeBytes     = 8e9
}
