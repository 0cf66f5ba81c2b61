function New-UnreadableInputError {
    # The error for a caught UnreadableInputException: what was being read, the line, the reason and the remedy.
    [OutputType([Management.Automation.ErrorRecord])]
    param(
        [Parameter(Mandatory)][string] $Id,
        [Parameter(Mandatory)][string] $Subject,
        [Parameter(Mandatory)][Management.Automation.ErrorRecord] $ErrorRecord,
        [object] $Target
    )

    $fault = $ErrorRecord.Exception.GetBaseException()
    $place = $null -ne $fault.Line ? "line $($fault.Line): " : ''
    New-ErrorRecord -Id $Id -Category InvalidData -Target $Target -Message "$Subject cannot be read: $place$($fault.Message)" -Remedy $fault.Remedy
}
