@{
    FormatVersion = 1
    Description   = 'Synthetic traces of everyday work, replayed without pauses'
    Rounds        = 1
    Axes          = @{}
    Workloads     = 'trace-synthetic-{game-load,program-start,office,photo}'
}
