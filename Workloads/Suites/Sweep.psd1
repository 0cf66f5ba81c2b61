@{
    FormatVersion = 1
    Description   = 'Speed by queue depth, threads, block size and share of writes'
    Rounds        = 1
    Axes          = @{}
    Workloads     = @{
        Name            = @(
            'seq-{read,write}-{128k,256k}-q{1,2,4,8,16,32}t1'
            'random-{read,write}-4k-q{1,2,4,8,16,32}t1'
            'seq-{read,write,mixed}-128k-q8t8'
            'random-{read,write}-4k-{q4t4,q4t8,q32t8}'
            'random-{read,write}-{512b,1k,2k,4k,8k,16k,32k,64k,128k,256k}-q4t1'
            'random-{read,write,mixed}-{4k,16k,64k,256k}-q1t1'
            'seq-mixed{0,20,40,60,80,100}-128k-q1t2'
            'random-mixed{0,20,40,60,80,100}-4k-q1t4'
        )
        SizeBytes       = 32e9
        DurationSeconds = 40
    }
}
