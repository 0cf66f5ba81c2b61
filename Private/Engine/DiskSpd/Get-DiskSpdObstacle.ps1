function Get-DiskSpdObstacle {
    # Why DiskSpd cannot run a shape, or nothing.
    [OutputType([string])]
    param([Parameter(Mandatory)][SsdBench.BlockShape] $Shape)

    if ($Shape.IoMode -eq 'Unbuffered' -and $Shape.BlockBytes % 512) {
        "Past the Windows cache, a block must be a multiple of the sector size, and $($Shape.BlockBytes) bytes is not."
    }
    elseif ($Shape.BlockBytes -gt 512MB) {
        'DiskSpd is run with blocks of at most 512 MiB.'
    }
    elseif (($buffers = [double] $Shape.BlockBytes * $Shape.QueueDepth * $Shape.Threads) -gt 4GB) {
        "DiskSpd would hold $([SsdBench.Units]::Bytes($buffers)) of buffers in memory for so many requests of this size."
    }
}
