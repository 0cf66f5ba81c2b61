function Test-FleetFolder {
    [OutputType([bool])]
    param([Parameter(Mandatory)][string] $Path)

    [IO.File]::Exists([IO.Path]::Combine($Path, 'fleet.json'))
}

function Write-FleetRecord {
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][string] $Path,
        [Parameter(Mandatory)][Collections.IDictionary] $Record
    )

    $null = [IO.Directory]::CreateDirectory($Path)
    Write-AtomicFile -Path ([IO.Path]::Combine($Path, 'fleet.json')) -Text (ConvertTo-Json -InputObject $Record -Depth 16)
}

function Read-FleetRecord {
    # A fleet's fleet.json. docs/fleets.md lists its keys.
    [OutputType([Collections.IDictionary])]
    param([Parameter(Mandatory)][string] $Path)

    if (-not (Test-FleetFolder -Path $Path)) {
        throw (New-ErrorRecord -Id NotAFleetFolder -Category ObjectNotFound -Target $Path `
                -Message "'$Path' holds no fleet.json." -Remedy 'Give the folder that was the -OutputPath of Invoke-SsdFleetBenchmark.')
    }
    $file = [IO.Path]::Combine($Path, 'fleet.json')
    try {
        $record = [IO.File]::ReadAllText($file) | ConvertFrom-Json -AsHashtable -Depth 32
        if ($record.FormatVersion -ne 1) { throw "It has format version $($record.FormatVersion), and this SsdBench reads version 1." }
        $record.Computers = [Collections.Generic.List[SsdBench.FleetComputer]] [SsdBench.FleetComputer[]] @($record.Computers)
        # The id and the folders become parts of paths.
        if ($record.FleetId -notmatch '^\d[\w-]+\z' -or @($record.Computers | ForEach-Object Folder) -notmatch '^\w[\w.-]*\z') {
            throw 'Its id or a folder name is not one that SsdBench gives.'
        }
        if ($record.Rule -isnot [Collections.IDictionary] -or $record.Request -isnot [Collections.IDictionary]) { throw 'It holds no request.' }
    }
    catch {
        throw (New-ErrorRecord -Id FleetDamaged -Category InvalidData -Target $file `
                -Message "'$file' cannot be read: $(Get-ErrorText $_)" -Remedy 'Import-SsdResult still reads the runs beside it.')
    }
    $record
}
