function New-ErrorRecord {
    # Every error has a stable id for scripts, and a message that gives the cause and then the fix.
    [OutputType([Management.Automation.ErrorRecord])]
    param(
        [Parameter(Mandatory)][string] $Id,
        [Parameter(Mandatory)][string] $Message,
        [Parameter(Mandatory)][string] $Remedy,
        [Management.Automation.ErrorCategory] $Category = 'InvalidOperation',
        [object] $Target
    )

    [Management.Automation.ErrorRecord]::new([InvalidOperationException]::new("$($Message.TrimEnd()) $Remedy"), $Id, $Category, $Target)
}

function Stop-Cmdlet {
    # For the trap in each cmdlet: shows an error from further down as the cmdlet's own, with no lines of our source.
    # The trap must name New-ErrorRecord's exception type. An untyped one would also catch Select-Object -First ending the pipeline.
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][Management.Automation.PSCmdlet] $Cmdlet,
        [Parameter(Mandatory)][Management.Automation.ErrorRecord] $ErrorRecord
    )

    # ThrowTerminatingError ends the statement alone, even under -ErrorAction Stop. WriteError then ends the script.
    if ((Get-CallerErrorAction $Cmdlet) -eq 'Stop') { $Cmdlet.WriteError((Copy-ErrorRecord $ErrorRecord)) }
    $Cmdlet.ThrowTerminatingError((Copy-ErrorRecord $ErrorRecord))
}

function Write-CmdletError {
    # A non-terminating error. Cmdlets run with 'Stop' inside, so the caller's own preference is put back for the write.
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][Management.Automation.PSCmdlet] $Cmdlet,
        [Parameter(Mandatory)][Management.Automation.ErrorRecord] $ErrorRecord
    )

    $preference = Get-CallerErrorAction $Cmdlet
    # Under Stop, WriteError would reach the trap as "the pipeline has been stopped", with the cause lost.
    if ($preference -eq 'Stop') { throw $ErrorRecord }
    $ErrorActionPreference = $preference
    $Cmdlet.WriteError((Copy-ErrorRecord $ErrorRecord))
}

function Get-CallerErrorAction {
    [OutputType([Management.Automation.ActionPreference])]
    param([Parameter(Mandatory)][Management.Automation.PSCmdlet] $Cmdlet)

    $Cmdlet.MyInvocation.BoundParameters['ErrorAction'] ?? $Cmdlet.SessionState.PSVariable.GetValue('ErrorActionPreference')
}

function Copy-ErrorRecord {
    [OutputType([Management.Automation.ErrorRecord])]
    param([Parameter(Mandatory)][Management.Automation.ErrorRecord] $ErrorRecord)

    $id = $ErrorRecord.FullyQualifiedErrorId.Split(',')[0]
    [Management.Automation.ErrorRecord]::new($ErrorRecord.Exception, $id, $ErrorRecord.CategoryInfo.Category, $ErrorRecord.TargetObject)
}

function Get-ErrorText {
    # The reason for a failure, without PowerShell's "Exception calling ..." around it.
    [OutputType([string])]
    param([Parameter(Mandatory)][Management.Automation.ErrorRecord] $ErrorRecord)

    $exception = $ErrorRecord.Exception
    while ($exception.InnerException -and
        ($exception -is [Management.Automation.MethodInvocationException] -or $exception -is [AggregateException])) {
        $exception = $exception.InnerException
    }
    $exception.Message.Trim()
}
