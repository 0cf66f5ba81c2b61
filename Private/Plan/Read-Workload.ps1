function Get-WorkloadName {
    # The names of the built-in workloads or suites.
    [OutputType([string])]
    param([switch] $Suite)

    $folder = [IO.Path]::Combine($script:ModuleRoot, 'Workloads', ($Suite ? 'Suites' : ''))
    [IO.Directory]::GetFiles($folder, '*.psd1').ForEach{ [IO.Path]::GetFileNameWithoutExtension($_) } | Sort-Object
}

function Read-Workload {
    [OutputType([SsdBench.Workload])]
    param([Parameter(Mandatory)][string] $Name)

    $shape = [SsdBench.BlockShape]::Parse($Name)
    if ($shape) {
        $mode = @{ Unbuffered = 'past the system cache'; Buffered = 'through the system cache'; WriteThrough = 'with write-through' }[$shape.IoMode]
        $work = @{ 0 = 'reads'; 100 = 'writes' }[$shape.WritePercent] ?? "reads and $($shape.WritePercent)% writes"
        return [SsdBench.Workload] @{
            Name = "$shape"; SizeBytes = 1GB; DurationSeconds = 5; WarmupSeconds = 1
            Description = "$($shape.IsRandom ? 'Random' : 'Sequential') $work $mode, $($shape.QueueDepth * $shape.Threads) at a time"
        }
    }

    $known = @(Get-WorkloadName) -eq $Name
    if (-not $known) {
        throw (New-ErrorRecord -Id UnknownWorkload -Category InvalidArgument -Target $Name -Message "There is no workload '$Name'." `
                -Remedy 'Get-SsdWorkload lists them; block workloads are named like seq-read-1m-q8t1 or random-write-4k-q32t8.')
    }
    $data = Import-PowerShellDataFile -LiteralPath ([IO.Path]::Combine($script:ModuleRoot, 'Workloads', "$known.psd1"))
    $data.Remove('FormatVersion')
    [SsdBench.Workload] ($data + @{ Name = $known[0] })
}

function Read-Suite {
    # A suite's Name, Description and Workloads, and its defaults: Rounds and Axes.
    [OutputType([hashtable])]
    param([Parameter(Mandatory)][string] $Name)

    $names = @(Get-WorkloadName -Suite)
    $known = $names -eq $Name
    if (-not $known) {
        throw (New-ErrorRecord -Id UnknownSuite -Category InvalidArgument -Target $Name `
                -Message "There is no suite '$Name'." -Remedy "Choose from: $($names -join ', ').")
    }
    $data = Import-PowerShellDataFile -LiteralPath ([IO.Path]::Combine($script:ModuleRoot, 'Workloads', 'Suites', "$known.psd1"))
    $workloads = foreach ($entry in $data.Workloads) {
        Limit-Workload -Workload (Read-Workload -Name $entry) -SizeBytes $data['SizeBytes'] -DurationSeconds $data['DurationSeconds']
    }
    @{ Name = $known[0]; Description = $data.Description; Workloads = @($workloads); Rounds = $data['Rounds']; Axes = $data['Axes'] }
}

function Limit-Workload {
    # A copy, capped in size and time. 0 is no cap.
    [OutputType([SsdBench.Workload])]
    param(
        [Parameter(Mandatory)][SsdBench.Workload] $Workload,
        [long] $SizeBytes,
        [int] $DurationSeconds
    )

    $copy = $Workload.Copy()
    if ($SizeBytes) { $copy.SizeBytes = [Math]::Min($copy.SizeBytes, $SizeBytes) }
    if ($DurationSeconds) { $copy.DurationSeconds = [Math]::Min($copy.DurationSeconds, $DurationSeconds) }
    $copy.WarmupSeconds = [Math]::Min($copy.WarmupSeconds, [int] [Math]::Floor($copy.DurationSeconds / 5))

    $least = $copy.Shape ? $copy.Shape.BlockBytes * $copy.Shape.Threads : [Math]::Max($copy.FileBytes, 4KB) * $copy.Streams
    if ($copy.SizeBytes -lt $least) {
        throw (New-ErrorRecord -Id SizeTooSmall -Category InvalidArgument -Target $copy.Name `
                -Message "$($copy.Name) needs at least $least bytes, and its size is $($copy.SizeBytes)." `
                -Remedy 'Give a larger -Size, with its unit: -Size 64MB.')
    }
    $copy
}

function Select-Workload {
    # What -Suite and -Workload ask for together: Workloads, each once, and the suites' defaults for Rounds and Axes.
    [OutputType([hashtable])]
    param(
        [string[]] $Suite,
        [object[]] $Workload,
        [long] $SizeBytes,
        [int] $DurationSeconds
    )

    if (-not $Suite -and -not $Workload) { $Suite = 'CachePolicy' }
    $suites = @(foreach ($name in $Suite) { Read-Suite -Name $name })
    $all = @(
        foreach ($item in $Workload) { $item -is [SsdBench.Workload] ? $item : (Read-Workload -Name $item) }
        foreach ($entry in $suites) { $entry.Workloads }
    )
    $seen = [Collections.Generic.HashSet[string]]::new([StringComparer]::OrdinalIgnoreCase)
    $workloads = foreach ($item in $all) {
        if ($seen.Add($item.Name)) { Limit-Workload -Workload $item -SizeBytes $SizeBytes -DurationSeconds $DurationSeconds }
    }
    @{ Workloads = @($workloads); Rounds = $suites ? $suites[0].Rounds : $null; Axes = $suites ? $suites[0].Axes : $null }
}

function Get-NameCompletion {
    [OutputType([string])]
    param(
        [string] $Word,
        [switch] $Suite
    )

    $names = $Suite ? (Get-WorkloadName -Suite) : (Get-KnownWorkload).Name
    $names.Where{ $_.StartsWith($Word.Trim('''"'), 'OrdinalIgnoreCase') }
}

function Get-KnownWorkload {
    # The workloads that have a file, and those that a built-in suite names.
    [OutputType([SsdBench.Workload])]
    param()

    $listed = foreach ($suite in Get-WorkloadName -Suite) { (Read-Suite -Name $suite).Workloads.Name }
    @(Get-WorkloadName) + $listed | Sort-Object -Unique | ForEach-Object { Read-Workload -Name $_ }
}
