function Find-DiskSpd {
    # The DiskSpd that SSDBENCH_DISKSPD names, or else the first usable one on PATH or from Install-SsdDependency.
    [OutputType([pscustomobject])]
    param()

    $named = "$env:SSDBENCH_DISKSPD".Trim(' ', '"')
    $candidates = if ($named) { Resolve-FullPath $named }
    else { @(Find-Tool 'diskspd.exe') + (Get-DiskSpdInstallPath) | Where-Object { $_ -and [IO.File]::Exists($_) } }

    $reasons = foreach ($path in $candidates) {
        try { return [pscustomobject] @{ Path = $path; Version = Get-DiskSpdVersion -Path $path } }
        catch { Get-ErrorText $_ }
    }
    $remedy = $named ? 'Set SSDBENCH_DISKSPD to the full path of diskspd.exe, or clear it.' : 'Run Install-SsdDependency.'
    throw (New-ErrorRecord -Id EngineMissing -Category NotInstalled -Target DiskSpd -Remedy $remedy `
            -Message ($reasons ? "$reasons" : 'DiskSpd, which runs the block workloads, is not installed.'))
}

function Get-DiskSpdVersion {
    # Throws the reason if this is no DiskSpd that can run our workloads.
    [OutputType([string])]
    param([Parameter(Mandatory)][string] $Path)

    if (-not [IO.File]::Exists($Path)) { throw "There is no file '$Path'." }
    try { $usage = (Invoke-Tool -Path $Path -ArgumentList '-?' -TimeoutSeconds 30).Output }
    catch { throw "'$Path' does not run on this computer." }
    if ($usage -notmatch '(?m)^version (([0-9]{1,4}\.[0-9]{1,4}\.[0-9]{1,4})\S*)') { throw "'$Path' does not answer like DiskSpd." }
    # 2.0.17 brought -Sb, -Su and -Sw.
    if ([version] $Matches[2] -lt [version] '2.0.17') { throw "'$Path' is DiskSpd $($Matches[1]), and 2.0.17 or later is needed." }
    $Matches[1]
}

function Get-DiskSpdInstallPath {
    # In the user's own profile: an elevated run must not start a program that other users can replace.
    [OutputType([string])]
    param()

    [IO.Path]::Combine([Environment]::GetFolderPath('LocalApplicationData', 'DoNotVerify'), 'SsdBench', 'DiskSpd', 'diskspd.exe')
}
