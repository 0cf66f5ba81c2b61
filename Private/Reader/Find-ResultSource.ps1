function Find-ResultSource {
    <#
    What a path stands for, in order of name. Each source is a table:

    Path        A run folder or a file.
    IsRun
    IsOptional  Nothing promises that the file holds a result, so it is no error if it holds none.
    PartOf      For a file that a run keeps beside its rows, such as raw output or a report: that run.
    #>
    [OutputType([hashtable])]
    param(
        [Parameter(Mandatory)][string] $Path,
        [switch] $Literal,
        [switch] $Recurse
    )

    # A name with brackets, such as "T5 [old].txt", is more likely a file's own than a pattern.
    $full = Resolve-FullPath $Path
    if ([IO.Directory]::Exists($full)) { Find-FolderResultSource -Path $full -Recurse:$Recurse }
    elseif ([IO.File]::Exists($full)) { Get-FileResultSource -Path $full -Picked }
    elseif (-not $Literal -and [WildcardPattern]::ContainsWildcardCharacters($Path)) {
        foreach ($item in Get-Item -Path $Path -ErrorAction Ignore | Sort-Object FullName) {
            if ($item.PSIsContainer) { Find-FolderResultSource -Path $item.FullName -Recurse:$Recurse }
            else { Get-FileResultSource -Path $item.FullName }
        }
    }
}

function Find-FolderResultSource {
    # A run, or else the folder's files and the runs in and just below its subfolders, where a fleet leaves them.
    [OutputType([hashtable])]
    param(
        [Parameter(Mandatory)][string] $Path,
        [switch] $Recurse,
        [int] $Depth = 0
    )

    if (Test-ResultRun -Path $Path) { return @{ Path = $Path; IsRun = $true; IsOptional = $false; PartOf = $null } }
    if ($Depth -ge 2 -and -not $Recurse) { return }

    # Hidden and system entries are left out, as Get-ChildItem leaves them out.
    $options = [IO.EnumerationOptions] @{ IgnoreInaccessible = $Depth -gt 0 }
    if ($Depth -eq 0 -or $Recurse) {
        $files = [IO.Directory]::GetFiles($Path, '*', $options)
        [Array]::Sort($files, [StringComparer]::OrdinalIgnoreCase)
        foreach ($file in $files) { Get-FileResultSource -Path $file }
    }
    $folders = [IO.Directory]::GetDirectories($Path, '*', $options)
    [Array]::Sort($folders, [StringComparer]::OrdinalIgnoreCase)
    foreach ($folder in $folders) {
        # A link can lead in a circle, or to results that were found already.
        if ([IO.DirectoryInfo]::new($folder).LinkTarget) { continue }
        Find-FolderResultSource -Path $folder -Recurse:$Recurse -Depth ($Depth + 1)
    }
}

function Get-FileResultSource {
    [OutputType([hashtable])]
    param(
        [Parameter(Mandatory)][string] $Path,
        [switch] $Picked
    )

    $name = [IO.Path]::GetFileName($Path)
    $folder = [IO.Path]::GetDirectoryName($Path)
    $promising = [IO.Path]::GetExtension($name) -in '.txt', '.csv', '.tsv', '.json', '.xml' -and $name -ne 'fleet.json'
    $source = @{ Path = $Path; IsRun = $false; IsOptional = -not ($Picked -or $promising); PartOf = $null }
    if (Test-ResultRun -Path $folder) {
        if ($name -in 'run.json', 'measurements.jsonl') { $source.Path, $source.IsRun = $folder, $true }
        elseif ($name -like 'report.*') { $source.PartOf = $folder }
        else { $source.IsOptional = $true }
    }
    elseif ($folder -match '^(.+)[\\/](raw|series)([\\/]|$)' -and (Test-ResultRun -Path $Matches[1])) {
        $source.PartOf = $Matches[1]
    }
    $source
}

function Test-ResultRun {
    # People also give the name run.json to fio's output.
    [OutputType([bool])]
    param([Parameter(Mandatory)][string] $Path)

    (Test-RunFolder -Path $Path) -and ([IO.File]::Exists([IO.Path]::Combine($Path, 'measurements.jsonl')) -or
        -not [SsdBench.ResultFile]::Read([IO.Path]::Combine($Path, 'run.json'), $null).IsRecognized)
}
