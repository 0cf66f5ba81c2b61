@{
    FormatVersion = 1
    Description   = 'What our nightly backup does'
    Rounds        = 3
    Axes          = @{ RemovalPolicy = 'QuickRemoval', 'BetterPerformance' }
    Workloads     = @(
        'seq-{read,write}-1m-q8t1'
        @{ Name = 'file-write-1'; SizeBytes = 8GB }
        @{ Name = 'mail-files'; Kind = 'File'; Operation = 'Write'; SizeBytes = 200MB; FileBytes = 40KB }
    )
}
