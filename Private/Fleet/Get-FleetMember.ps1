function Get-FleetMember {
    # Finds out which computer each session leads to, and enters each computer in the record once. Returns those that answered.
    # A member is a table: Session, Computer, and the Answer or the Problem of its last step.
    [OutputType([hashtable])]
    param(
        [Parameter(Mandatory)][hashtable] $Fleet,
        [Parameter(Mandatory)][Management.Automation.Runspaces.PSSession[]] $Session,
        [string[]] $ExpectedComputer
    )

    $seen = [Collections.Generic.HashSet[guid]]::new()
    $members = @($Session.Where{ $seen.Add($_.InstanceId) }.ForEach{
            @{ Session = $_; Computer = New-FleetComputer -Session $_; Answer = $null; Problem = $null; Warned = [Collections.Generic.HashSet[string]]::new() }
        })
    Invoke-FleetStep -Fleet $Fleet -Member $members -Step Identify

    $reached, $silent = $members.Where({ $_.Answer }, 'Split')
    $taken = [Collections.Generic.HashSet[string]]::new()
    foreach ($member in $reached) {
        $found = $member.Computer
        $found.Key, $found.HostName = $member.Answer.Identity, $member.Answer.HostName
        $member.Computer = Add-FleetComputer -Fleet $Fleet -Computer $found
        if ($taken.Add($found.Key)) { $member }
        else { Write-Warning "The session '$($member.Session.Name)' leads to $($member.Computer) too, which is measured once." }
    }

    foreach ($member in $silent) {
        $computer = Add-FleetComputer -Fleet $Fleet -Computer $member.Computer
        if (-not $computer.Key) { $computer.Note = $member.Problem.Note }
        elseif (-not $taken.Contains($computer.Key)) { Write-Warning "${computer}: $($member.Problem.Note)" }
    }
    foreach ($name in $ExpectedComputer) {
        # Comparing text first spares a large fleet most of the calls.
        $first = $name.Trim().Split('.')[0]
        $alike = $Fleet.Record.Computers.Where{ "$($_.Name) $($_.Address) $($_.HostName)".Contains($first, 'OrdinalIgnoreCase') }
        if ($alike.Where({ Test-FleetName -Computer $_ -Name $name }, 'First')) { continue }
        $null = Add-FleetComputer -Fleet $Fleet -Computer @{ Name = $name.Trim(); Note = 'No session to it was given.' }
    }
}

function New-FleetComputer {
    # It is called what the user called its session, or else what the session connected to.
    [OutputType([SsdBench.FleetComputer])]
    param([Parameter(Mandatory)][Management.Automation.Runspaces.PSSession] $Session)

    $connection = $Session.Runspace.ConnectionInfo
    $port = $connection -is [Management.Automation.Runspaces.SSHConnectionInfo] -and $connection.Port -notin 0, 22 ? ":$($connection.Port)" : ''
    $name = $Session.Name -match '^(Runspace|WinRM|Session)\d+$' ? "$($Session.ComputerName)$port" : $Session.Name
    [SsdBench.FleetComputer] @{ Name = $name; Address = $Session.ComputerName }
}

function Add-FleetComputer {
    # Returns the record's entry for a computer, which is added under a name and a folder of its own if it has none.
    [OutputType([SsdBench.FleetComputer])]
    param(
        [Parameter(Mandatory)][hashtable] $Fleet,
        [Parameter(Mandatory)][SsdBench.FleetComputer] $Computer
    )

    $all = $Fleet.Record.Computers
    $known = $all.Where{ $Computer.Key ? $_.Key -eq $Computer.Key : $_.Name -eq $Computer.Name }
    if (-not $known -and $Computer.Key) {
        $missed = $all.Where{ -not $_.Key }
        $known = @($missed.Where{ $_.Name -eq $Computer.Name }) + @($missed.Where{ Test-FleetName -Computer $Computer -Name $_.Name })
        if ($known) { $known[0].Key, $known[0].HostName, $known[0].Address = $Computer.Key, $Computer.HostName, $Computer.Address }
    }
    if ($known) { return $known[0] }

    $wanted, $number = $Computer.Name, 1
    while ($true) {
        # Windows has no folder that ends in a dot or is named after a device, and the fleet's own files need their names.
        $Computer.Folder = $Computer.Name -replace '(?<=^.{60}).+' -replace '[^\w.-]|^\W|\.$', '_' -replace
            '^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$)|(fleet|report)\.)', '_'
        if (-not $all.Where{ $_.Name -eq $Computer.Name -or $_.Folder -eq $Computer.Folder }) { break }
        $Computer.Name = "$($wanted -replace '(?<=^.{50}).+')-$((++$number))"
    }
    $all.Add($Computer)
    $Computer
}

function Test-FleetName {
    # Whether a computer goes by this name. A bare host name stands for itself in any domain.
    [OutputType([bool])]
    param(
        [Parameter(Mandatory)][SsdBench.FleetComputer] $Computer,
        [Parameter(Mandatory)][string] $Name
    )

    $given = $Name.Trim()
    foreach ($own in ($Computer.Name, $Computer.Address, $Computer.HostName).Where{ $_ }) {
        $short, $long = $own, $given | Sort-Object Length
        if ($short -eq $long -or ($short -match '^[^.]*[a-z][^.]*$' -and $long.StartsWith("$short.", 'OrdinalIgnoreCase'))) { return $true }
    }
    $false
}
