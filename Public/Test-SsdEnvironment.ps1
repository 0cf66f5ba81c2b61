function Test-SsdEnvironment {
    <#
    .SYNOPSIS
    Lists what SsdBench needs from this computer, and the command that supplies whatever is missing.

    .DESCRIPTION
    Emits one object for each program, library, module or right: whether it was found, whether it is required or only adds
    a feature, what it is needed for, and the remedy. It changes nothing and uses no network.

    .EXAMPLE
    Test-SsdEnvironment

    .EXAMPLE
    if (Test-SsdEnvironment | Where-Object { $_.Required -and -not $_.Found }) { Install-SsdDependency }

    Installs only when something required is missing.

    .LINK
    Install-SsdDependency
    #>
    [CmdletBinding()]
    [OutputType([SsdBench.Need])]
    param()

    end {
        $ErrorActionPreference = 'Stop'
        trap [InvalidOperationException] { Stop-Cmdlet $PSCmdlet $_ }

        Get-Need
    }
}
