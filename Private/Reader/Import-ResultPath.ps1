function New-ResultImport {
    # What one call of Import-SsdResult remembers from path to path.
    [OutputType([hashtable])]
    param(
        [Parameter(Mandatory)][Management.Automation.PSCmdlet] $Cmdlet,
        [string] $Encoding,
        [Collections.IDictionary] $ColumnMap,
        [string] $WorksheetName,
        [switch] $Recurse
    )

    try { $codePage = $Encoding ? [Text.Encoding]::GetEncoding(($Encoding -as [int]) ?? $Encoding) : $null }
    catch {
        throw (New-ErrorRecord -Id UnknownEncoding -Category InvalidArgument -Target $Encoding `
                -Message "'$Encoding' is not an encoding." -Remedy 'Give a code page, such as 1251, 850 or shift_jis.')
    }
    $options = [SsdBench.Reader.ImportOptions] @{ Encoding = $codePage; WorksheetName = $WorksheetName }
    try { if ($ColumnMap) { $options.ColumnMap = [SsdBench.Reader.Table.ColumnMap]::new($ColumnMap) } }
    catch { throw (New-UnreadableInputError -Id InvalidColumnMap -Subject '-ColumnMap' -Exception $_.Exception -Target $ColumnMap) }
    Import-Library CsvHelper
    Import-Library ExcelDataReader
    @{
        Cmdlet   = $Cmdlet
        Options  = $options
        Recurse  = [bool] $Recurse
        Seen     = [Collections.Generic.HashSet[string]]::new()
        RunParts = [Collections.Generic.List[SsdBench.Reader.ResultSource]]::new()
    }
}

function New-ResultLabel {
    # From the -DriveName, -Tag and axis parameters.
    [OutputType([SsdBench.Reader.ResultLabels])]
    param([Parameter(Mandatory)][Collections.IDictionary] $Parameter)

    $label = [SsdBench.Reader.ResultLabels]::new()
    if ("$($Parameter['DriveName'])".Trim()) { $label.DriveName = $Parameter['DriveName'].Trim() }
    if ($Parameter['Tag']) { $label.Tags = ConvertTo-TagText -Tag $Parameter.Tag }
    foreach ($axis in [SsdBench.Axis]::Names) {
        if ($Parameter[$axis] -and -not $label.TryAdd($axis, $Parameter[$axis])) {
            throw (New-ErrorRecord -Id InvalidAxisValue -Category InvalidArgument -Target $Parameter[$axis] `
                    -Message "'$($Parameter[$axis])' is not a value of -$axis." `
                    -Remedy "Give one such as $([SsdBench.Axis]::Values($axis) -join ', ').")
        }
    }
    $label
}

function Import-ResultPath {
    # Emits the rows that one path stands for, and writes an error for each source that cannot be read.
    [OutputType([SsdBench.Measurement])]
    param(
        [Parameter(Mandatory)][hashtable] $Import,
        [Parameter(Mandatory)][string] $Path,
        [Parameter(Mandatory)][SsdBench.Reader.ResultLabels] $Label,
        [switch] $Literal
    )

    try {
        # A name with brackets, such as "T5 [old].txt", is more likely a file's own than a pattern.
        $full = Resolve-FullPath $Path
        $exists, $isPattern = [IO.Path]::Exists($full), (-not $Literal -and [WildcardPattern]::ContainsWildcardCharacters($Path))
        $paths = if ($exists) { $full } elseif ($isPattern) { Convert-Path -Path $Path -ErrorAction Ignore }
        $sources = [SsdBench.Reader.ResultSearch]::new($Label, $Import.Recurse, $Path -match '\.xls.?$').Find(@($paths), $exists)
    }
    catch [SsdBench.Input.UnreadableInputException] {
        $problem = New-UnreadableInputError -Id TooManyFiles -Subject "'$Path'" -Exception $_.Exception -Target $Path
        return Write-CmdletError -Cmdlet $Import.Cmdlet -ErrorRecord $problem
    }
    catch {
        $problem = New-ErrorRecord -Id ResultNotFound -Category ObjectNotFound -Target $Path `
            -Message "'$Path' cannot be searched: $(Get-ErrorText $_)" -Remedy 'Check the path, and that you may read it.'
        return Write-CmdletError -Cmdlet $Import.Cmdlet -ErrorRecord $problem
    }

    foreach ($source in $sources) {
        if ($source.PartOf) { $Import.RunParts.Add($source) } else { Read-ResultSource -Import $Import -Source $source }
    }
    if ($sources.Where({ -not $_.IsSkipped }, 'First') -or [IO.File]::Exists($full)) { return }

    $reason, $remedy = if ($exists) { 'holds no results', 'Add -Recurse if they are in subfolders. Name a workbook itself.' }
    elseif ($isPattern) { 'matches no results', 'Check the pattern.' }
    else { 'does not exist', 'Give the path of a run folder, a result file or a folder of them.' }
    Write-CmdletError -Cmdlet $Import.Cmdlet -ErrorRecord (
        New-ErrorRecord -Id ResultNotFound -Category ObjectNotFound -Target $full -Message "'$full' $reason." -Remedy $remedy)
}

function Complete-ResultImport {
    # A run's raw files repeat its rows, so they count only if the run itself was not asked for. That is known at the end.
    [OutputType([SsdBench.Measurement])]
    param([Parameter(Mandatory)][hashtable] $Import)

    foreach ($source in $Import.RunParts) {
        if (-not $Import.Seen.Contains($source.PartOf)) { Read-ResultSource -Import $Import -Source $source }
    }
}
