function Read-Choice {
    # The index of the answer. The first is the default.
    [OutputType([int])]
    param(
        [Parameter(Mandatory)][string] $Message,
        [Parameter(Mandatory)][Collections.IDictionary] $Choice
    )

    Write-Progress -Activity SsdBench -Completed
    $descriptions = foreach ($label in $Choice.Keys) { [Management.Automation.Host.ChoiceDescription]::new($label, $Choice[$label]) }
    $Host.UI.PromptForChoice('SsdBench', $Message, [Management.Automation.Host.ChoiceDescription[]] $descriptions, 0)
}
