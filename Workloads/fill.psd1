@{
    FormatVersion = 1
    Description   = 'Write all the free space in order, twice'
    Kind          = 'Sustained'
    Operation     = 'Fill'
    Passes        = 2
}
