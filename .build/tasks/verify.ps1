# Checks on a real drive what SsdBench assumes about Windows, puts the drive back, and writes a report to attach to a bug.
[CmdletBinding()]
param(
    # An id from Get-SsdDrive.
    [Parameter(Mandatory)][string] $Drive,
    # The same id again adds the checks that format the drive. Without it, its files are left alone.
    [string] $EraseDriveId,
    [string] $OutputPath = "ssdbench-verify-$Drive.md",
    # Leaves out the checks that need a person, such as moving the cable.
    [switch] $Unattended
)

Initialize-Module
$request = @{ Drive = $Drive; EraseDriveId = $EraseDriveId; OutputPath = Resolve-FullPath $OutputPath; Unattended = $Unattended }
try {
    $clean = & (Get-Module SsdBench) {
        $ErrorActionPreference = 'Stop'
        foreach ($file in [IO.Directory]::GetFiles([IO.Path]::Combine($script:ModuleRoot, '.build', 'verify'))) { . $file }
        $arguments = $args[0]
        Invoke-Verification @arguments
    } $request
}
catch {
    [Console]::Error.WriteLine((Get-ErrorText $_))
    exit 2
}
Write-Host "The report is in $($request.OutputPath)"
exit [int] (-not $clean)
