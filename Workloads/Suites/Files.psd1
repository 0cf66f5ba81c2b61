@{
    FormatVersion = 1
    Description   = 'Large files, and three file sets under the system''s copy tool and 7-Zip'
    Rounds        = 1
    Axes          = @{}
    Workloads     = @(
        @{ Name = 'file-{read,write}-{1,32}', 'file-mixed-{seq,random}'; SizeBytes = 32e9; DurationSeconds = 900 }
        '{images,program,documents}-{copy-to,copy-from,copy-within,pack,unpack}'
    )
}
