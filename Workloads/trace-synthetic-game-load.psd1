@{
    FormatVersion   = 1
    Description     = 'Synthetic: a game loads a level from its archives'
    Kind            = 'Trace'
    Model           = 'Game'
    SizeBytes       = 4GB
    DurationSeconds = 300
}
