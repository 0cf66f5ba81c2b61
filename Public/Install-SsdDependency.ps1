function Install-SsdDependency {
    <#
    .SYNOPSIS
    Fetches what SsdBench lacks: DiskSpd and the optional modules.

    .DESCRIPTION
    On Windows, downloads Microsoft's release of DiskSpd, checks its SHA-256 and puts the x64 or Arm64 program under
    %LOCALAPPDATA%\SsdBench. A DiskSpd on PATH, or named by $env:SSDBENCH_DISKSPD, is used instead. On Linux, a warning gives
    the apt command for the programs that are missing.

    Installs ImportExcel and PSWriteHTML for this user. Those two are optional:
    where the PowerShell Gallery does not answer, that costs a warning. A step that fails does not hold up the others.

    It needs no administrator, is safe to repeat, and ends by emitting what Test-SsdEnvironment would.

    .PARAMETER Source
    Microsoft's DiskSpd.ZIP (2.2 or 2.3) as a file, for a computer with no internet, or the address of a mirror of 2.2.
    It is installed even if there is a DiskSpd already.

    .PARAMETER Repository
    The registered repository that the modules come from. By default $env:SSDBENCH_REPOSITORY, or else the PowerShell Gallery.

    .PARAMETER SkipModule
    Leaves out the optional modules.

    .EXAMPLE
    Install-SsdDependency

    .EXAMPLE
    Install-SsdDependency -Source D:\Downloads\DiskSpd.ZIP -SkipModule

    Installs with no network.

    .LINK
    Test-SsdEnvironment
    #>
    [CmdletBinding(SupportsShouldProcess)]
    [OutputType([SsdBench.Need])]
    param(
        [Parameter(Position = 0)][ValidateNotNullOrEmpty()][string] $Source,
        [ValidateNotNullOrEmpty()][string] $Repository,
        [switch] $SkipModule
    )

    end {
        $ErrorActionPreference = 'Stop'
        trap [InvalidOperationException] { Stop-Cmdlet $PSCmdlet $_ }

        $needs = Get-Need
        $diskSpd = $needs | Where-Object Name -EQ 'DiskSpd'
        if ($Source -and -not $diskSpd) { Write-Warning 'DiskSpd is used on Windows only, so -Source is ignored.' }
        $wanted = $diskSpd -and ($Source -or -not ($diskSpd.Found -or $env:SSDBENCH_DISKSPD))
        if ($wanted -and $PSCmdlet.ShouldProcess((Get-DiskSpdInstallPath), 'Install DiskSpd')) {
            try { Install-DiskSpd -Source $Source }
            catch { Write-CmdletError -Cmdlet $PSCmdlet -ErrorRecord $_ }
        }

        if (-not $Repository) { $Repository = Get-ModuleRepository }
        $modules = (Get-ModuleNeed).Where{ -not $_.Found -and -not $SkipModule }
        if ($modules -and $PSCmdlet.ShouldProcess($modules.Name -join ', ', "Install from $Repository")) {
            Install-GalleryModule -Name $modules.Name -Repository $Repository
        }

        if ($apt = Get-AptCommand -Need $needs) { Write-Warning "Some programs are missing. To add them: $apt" }
        if (-not $WhatIfPreference) { Get-Need }
    }
}
