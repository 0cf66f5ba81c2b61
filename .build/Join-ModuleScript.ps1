function Join-ModuleScript {
    # Joins the scripts into two files. Import reads the cmdlets, and the first of them to be used reads the private functions,
    # which take longer to parse than PowerShell takes to start.
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][IO.FileInfo[]] $Script,
        [Parameter(Mandatory)][string] $Destination
    )

    $early = @'
$script:HasPrivateFunctions = $false
function Import-PrivateFunction {
    . ([IO.Path]::Combine($script:ModuleRoot, 'SsdBench.Private.ps1'))
    $script:HasPrivateFunctions = $true
}

'@
    $late = ''
    foreach ($file in $Script | Sort-Object FullName) {
        $name = [IO.Path]::GetRelativePath($script:ModuleRoot, $file.FullName).Replace('\', '/')
        $text = [IO.File]::ReadAllText($file.FullName)
        if ($name -like 'Public/*') { $early += "`n# $name`n$(Add-PrivateImport -Text $text)" }
        elseif ($file.BaseName -in 'Import-NativeAssembly', 'New-ErrorRecord') { $early += "`n# $name`n$text" }
        else {
            $starts = [Management.Automation.Language.Parser]::ParseInput($text, [ref] $null, [ref] $null).EndBlock.Statements.Extent.StartOffset
            foreach ($at in $starts | Sort-Object -Descending) {
                if ($text.Substring($at).StartsWith('function ')) { $text = $text.Insert($at + 'function '.Length, 'script:') }
            }
            $late += "`n# $name`n$text"
        }
    }
    [IO.File]::WriteAllText((Join-Path $Destination 'SsdBench.Functions.ps1'), $early)
    [IO.File]::WriteAllText((Join-Path $Destination 'SsdBench.Private.ps1'), $late)
}

function Add-PrivateImport {
    # Puts the loading of the private functions first in each block of a cmdlet, and in what its completers run in the module.
    [OutputType([string])]
    param([Parameter(Mandatory)][string] $Text)

    $load = 'if (-not $script:HasPrivateFunctions) { Import-PrivateFunction }; '
    $bodies = [Management.Automation.Language.Parser]::ParseInput($Text, [ref] $null, [ref] $null).EndBlock.Statements.Body
    $blocks = foreach ($body in $bodies) {
        $body.BeginBlock, $body.ProcessBlock, $body.EndBlock, $body.CleanBlock
        foreach ($call in $body.ParamBlock.FindAll({ $args[0] -is [Management.Automation.Language.CommandAst] }, $true)) {
            if ($call.InvocationOperator -eq 'Ampersand' -and "$($call.CommandElements[0])" -like '*.Module') { $call.CommandElements[1].ScriptBlock.EndBlock }
        }
    }
    $starts = foreach ($block in $blocks) { if ($block -and $block.Statements) { $block.Statements[0].Extent.StartOffset } }
    foreach ($at in $starts | Sort-Object -Descending) { $Text = $Text.Insert($at, $load) }
    $Text
}
