function Read-Suite {
    # A suite's Name, Description and Workloads, and its defaults: Rounds and Axes.
    [OutputType([hashtable])]
    param(
        [Parameter(Mandatory)][string] $Name,
        # What the command has read so far, for Add-Tally.
        [hashtable] $Tally = @{}
    )

    $path = Get-SuitePath -Name $Name
    $data = Read-DataFile -Path $path
    Add-Tally -Tally $Tally -Name FileBytes -Count ([IO.FileInfo]::new($path).Length)
    if (-not $data['Workloads']) {
        throw (New-DefinitionError -Source $path -Reason 'it lists no Workloads.' -Remedy 'List some, or give a single workload to -Workload.')
    }
    $limits = [SsdBench.Planning.PlanLimits]
    $rules = [ordered] @{
        Description = @{ Type = 'Text' }; Rounds = @{ Type = 'Number'; Range = 1, $limits::Rounds }
        SizeBytes = @{ Type = 'Size'; Range = 1, $limits::SizeBytes }; DurationSeconds = @{ Type = 'Number'; Range = 1, $limits::Seconds }
    }
    Assert-KnownKey -Data $data -Allowed (@($rules.Keys) + 'Axes', 'Workloads') -Owner 'a suite' -Source $path
    $suite = @{ Name = [IO.Path]::GetFileNameWithoutExtension($path); Axes = $null }
    foreach ($key in $rules.Keys) {
        $suite[$key] = $data.ContainsKey($key) ? (ConvertTo-KeyValue -Key $key -Value $data[$key] -Rule $rules[$key] -Source $path) : $null
    }
    if ($data.ContainsKey('Axes')) { $suite.Axes = ConvertTo-SuiteAxis -Value $data.Axes -Source $path }

    $suite.Workloads = @(foreach ($entry in @(Get-SuiteEntry -Entry $data.Workloads -Source $path -Tally $Tally)) {
            $workload = Read-SuiteEntry @entry -Source $path
            Add-WorkloadTally -Tally $Tally -Workload $workload
            $workload.Suite = $suite.Name
            Limit-Workload -Workload $workload -SizeBytes $suite.SizeBytes -DurationSeconds $suite.DurationSeconds
        })
    $suite
}

function Get-SuitePath {
    [OutputType([string])]
    param([Parameter(Mandatory)][string] $Name)

    if (Test-DataFileName $Name) { return Resolve-FullPath $Name }
    $names = @(Get-WorkloadName -Suite)
    if ($Name -notin $names) {
        throw (New-ErrorRecord -Id UnknownSuite -Category InvalidArgument -Target $Name `
                -Message "There is no suite '$Name'." -Remedy "Choose from: $($names -join ', '). Or give the path of a .psd1 file.")
    }
    [IO.Path]::Combine($script:ModuleRoot, 'Workloads', 'Suites', "$($names -eq $Name).psd1")
}

function Get-SuiteEntry {
    # An entry is a name, a file, a table that changes keys of those, or a table with a Kind, which is a workload of its own.
    # This gives a table for each workload, with its Name or full path, if it has one, and the Key table. None is read yet.
    [OutputType([hashtable])]
    param(
        [Parameter(Mandatory)][AllowNull()][AllowEmptyString()][AllowEmptyCollection()][object] $Entry,
        [Parameter(Mandatory)][string] $Source,
        [hashtable] $Tally = @{}
    )

    # Lists on lines of their own arrive as lists within the list.
    if ($Entry -is [array]) { return $(foreach ($item in $Entry) { Get-SuiteEntry -Entry $item -Source $Source -Tally $Tally }) }
    $keys = $Entry -is [hashtable] ? $Entry.Clone() : @{ Name = $Entry }
    if ($keys.ContainsKey('Kind')) {
        Add-Tally -Tally $Tally -Name Workloads -Count 1
        return @{ Key = $keys }
    }

    $names = @(foreach ($item in $keys['Name']) { $item })
    $keys.Remove('Name')
    if (-not $names -or $names.Where({ $_ -isnot [string] -or -not $_.Trim() -or $_.Length -gt 4096 }, 'First').Count) {
        throw (New-DefinitionError -Source $Source -Reason 'an entry of Workloads has no Name.' `
                -Remedy 'Give each name in single quotes, in up to 4096 characters.')
    }
    foreach ($text in $names) {
        foreach ($name in Expand-NameList -Text $text.Trim() -Tally $Tally) {
            if (Test-DataFileName $name) { $name = [IO.Path]::GetFullPath($name.Replace('\', '/'), [IO.Path]::GetDirectoryName($Source)) }
            @{ Name = $name; Key = $keys }
        }
    }
}

function Read-SuiteEntry {
    [OutputType([SsdBench.Workload])]
    param(
        [string] $Name,
        [Parameter(Mandatory)][hashtable] $Key,
        [Parameter(Mandatory)][string] $Source
    )

    if ($Key.ContainsKey('Kind')) { return New-OwnWorkload -Data $Key -Source $Source }
    if (-not [SsdBench.BlockShape]::Parse($Name) -and -not (Test-DataFileName $Name) -and $Name -notin (Get-WorkloadName) + (Get-FolderWorkload).Name) {
        throw (New-DefinitionError -Source $Source -Reason "Workloads names '$Name', and there is no such workload." `
                -Remedy "Give a name like seq-read-1m-q8t1, a .psd1 file, or one of: $((Get-WorkloadName) -join ', ').")
    }
    $workload = Read-Workload -Name $Name
    $Key.psbase.Count ? (ConvertTo-Workload -Data $Key -Source $Source -Base $workload) : $workload
}

function Expand-NameList {
    # seq-{read,write}-1m-q{1,8}t1 is four names. In the path of a file, braces are just braces.
    [OutputType([string])]
    param(
        [Parameter(Mandatory)][string] $Text,
        [Parameter(Mandatory)][hashtable] $Tally
    )

    # After the split, the parts at odd places are those that stood in braces.
    $parts = @((Test-DataFileName $Text) ? $Text : $Text -split '\{([^{}]+)\}')
    $names, $count = @($parts[0]), 1.0
    for ($i = 1; $i -lt $parts.Count; $i += 2) { $count *= $parts[$i].Split(',').Count }
    Add-Tally -Tally $Tally -Name Workloads -Count $count
    for ($i = 1; $i -lt $parts.Count; $i += 2) {
        $names = foreach ($head in $names) { foreach ($choice in $parts[$i].Split(',')) { $head + $choice.Trim() + $parts[$i + 1] } }
    }
    $names
}

function ConvertTo-SuiteAxis {
    [OutputType([hashtable])]
    param(
        [Parameter(Mandatory)][AllowNull()][AllowEmptyString()][AllowEmptyCollection()][object] $Value,
        [Parameter(Mandatory)][string] $Source
    )

    if ($Value -isnot [hashtable]) {
        throw (New-DefinitionError -Source $Source -Reason 'Axes is not a table.' -Remedy "Write it like @{ Fill = 'Empty', 'Full90' }.")
    }
    Assert-KnownKey -Data $Value -Allowed ([SsdBench.Axis]::Names) -Owner Axes -Source $Source
    foreach ($axis in [SsdBench.Axis]::Names.Where{ $Value.ContainsKey($_) }) {
        Assert-PlanLimit -Name Scenarios -Count @($Value[$axis]).Count
        foreach ($text in @($Value[$axis] ? $Value[$axis] : '').Where{ -not [SsdBench.Axis]::Canonical($axis, "$_") }) {
            throw (New-DefinitionError -Source $Source -Reason "$axis is '$text'." `
                    -Remedy "Choose from: $([SsdBench.Axis]::Values($axis) -join ', ').")
        }
    }
    $Value
}
