function Confirm-Erase {
    # Takes the place of ShouldProcess before files are erased, because that takes Enter for Yes. -WhatIf and -Confirm work as usual.
    [Diagnostics.CodeAnalysis.SuppressMessageAttribute('PSShouldProcess', '', Justification = 'It asks for the cmdlet that it is given.')]
    [OutputType([bool])]
    param(
        [Parameter(Mandatory)][Management.Automation.PSCmdlet] $Cmdlet,
        [Parameter(Mandatory)][string] $Target,
        [Parameter(Mandatory)][string] $Action,
        [switch] $Unattended
    )

    # Where nobody can answer, the typed id is the consent, unless the caller demands a question with -Confirm.
    $asks = $ConfirmPreference -eq 'High' ? (-not $Unattended -and (Test-Attended)) : $ConfirmPreference -ne 'None'
    if ($WhatIfPreference) { return $Cmdlet.ShouldProcess($Target, $Action) }
    if (-not $asks) { Write-Verbose "${Action}: $Target"; return $true }

    $choices = [ordered] @{ '&No' = 'Change nothing.'; '&Yes' = 'Erase it. That cannot be undone.' }
    (Read-Choice -Message "${Action}: $Target`nAll that it holds will be lost. Go on?" -Choice $choices) -eq 1
}
