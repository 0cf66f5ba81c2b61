class DiskSpdTool : SsdBench.Contracts.IBlockTool {
    [string] $Name = 'DiskSpd'
    [string] $Path
    [string] $Version

    [void] Locate() { $found = Find-DiskSpd; $this.Path, $this.Version = $found.Path, $found.Version }
    [string] GetObstacle([SsdBench.BlockShape] $Shape) { return Get-DiskSpdObstacle $Shape }
    [SsdBench.EngineResult] Run([SsdBench.BlockJob] $Job) { return Invoke-DiskSpd $Job }
}

class FioTool : SsdBench.Contracts.IBlockTool {
    [string] $Name = 'fio'
    [string] $Path
    [string] $Version

    [void] Locate() { $found = Find-Fio; $this.Path, $this.Version = $found.Path, $found.Version }
    [string] GetObstacle([SsdBench.BlockShape] $Shape) { return Get-FioObstacle $Shape }
    [SsdBench.EngineResult] Run([SsdBench.BlockJob] $Job) { return Invoke-Fio $Job }
}

function New-BlockTool {
    [OutputType([SsdBench.Contracts.IBlockTool])]
    param([Parameter(Mandatory)][string] $Name)

    switch ($Name) {
        'DiskSpd' { [DiskSpdTool]::new() }
        'fio' { [FioTool]::new() }
    }
}
