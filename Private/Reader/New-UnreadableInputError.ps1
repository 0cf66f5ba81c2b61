function New-UnreadableInputError {
    # The error for input that a reader refused: what was being read, the line, the reason and the remedy.
    [OutputType([Management.Automation.ErrorRecord])]
    param(
        [Parameter(Mandatory)][string] $Id,
        [Parameter(Mandatory)][string] $Subject,
        [Parameter(Mandatory)][Exception] $Exception,
        [object] $Target
    )

    $fault = $Exception.GetBaseException()
    $place = $null -ne $fault.Line ? "line $($fault.Line): " : ''
    New-ErrorRecord -Id $Id -Category InvalidData -Target $Target -Remedy $fault.Remedy `
        -Message "$Subject cannot be read: $place$($fault.Message)"
}
