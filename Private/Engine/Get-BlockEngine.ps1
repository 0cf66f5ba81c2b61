function Get-BlockEngine {
    <#
    The tool that runs block workloads: a table of its Name and of the names of three functions.

    Find          An object with the tool's Path and Version. Throws EngineMissing, with the remedy, if there is none.
    Test -Shape   Why the tool cannot run that BlockShape, or nothing.
    Run  -Job     Runs a BlockJob and returns an EngineResult with the tool's own figures. Throws if the run was bad.

    Invoke-BlockWorkload does the rest for both: the test file, the warm-up, device counters and the durable clock.
    #>
    [OutputType([hashtable])]
    param([Parameter(Mandatory)][ValidateSet('DiskSpd', 'fio')][string] $Name)

    switch ($Name) {
        'DiskSpd' { @{ Name = 'DiskSpd'; Find = 'Find-DiskSpd'; Test = 'Test-DiskSpdShape'; Run = 'Invoke-DiskSpd' } }
        'fio' { @{ Name = 'fio'; Find = 'Find-Fio'; Test = 'Test-FioShape'; Run = 'Invoke-Fio' } }
    }
}
