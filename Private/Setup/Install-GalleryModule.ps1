function Install-GalleryModule {
    # Installs for this user those modules that are missing. They are all optional, so a failure is one warning and no error.
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][string[]] $Name,
        [string] $Repository = (Get-ModuleRepository)
    )

    $missing = @($Name.Where{ -not (Find-InstalledModule $_) })
    if (-not $missing) { return }

    # The client tries for minutes where a firewall drops packets, so one short request goes first.
    try {
        $ProgressPreference = 'SilentlyContinue'
        $uri = (Get-PSResourceRepository -Name $Repository -ErrorAction Stop -Verbose:$false).Uri
        if (-not $uri.IsFile) {
            $limit = @{ ConnectionTimeoutSeconds = 4; OperationTimeoutSeconds = 4 }
            $status = (Invoke-WebRequest -Uri $uri @limit -SkipHttpErrorCheck -ErrorAction Stop -Verbose:$false).StatusCode
            # A private feed wants credentials, which the client has. Some have no page at their root.
            if ($status -ge 400 -and $status -notin 401, 404) { throw "HTTP status $status." }
        }
    }
    catch {
        Write-Warning "Going on without $($missing -join ', '): $Repository cannot be reached. $((Get-ErrorText $_) -replace '\s+', ' ')"
        return
    }

    $options = @{ Repository = $Repository; Scope = 'CurrentUser'; TrustRepository = $true; Quiet = $true }
    foreach ($module in $missing) {
        try { Install-PSResource -Name $module @options -WhatIf:$false -Confirm:$false -ErrorAction Stop }
        catch { Write-Warning "Going on without ${module}: $((Get-ErrorText $_) -replace '\s+', ' ')" }
    }
}

function Get-ModuleRepository {
    [OutputType([string])]
    param()

    $env:SSDBENCH_REPOSITORY ? $env:SSDBENCH_REPOSITORY : 'PSGallery'
}

function Find-InstalledModule {
    # The newest installed version, or nothing.
    [OutputType([psmoduleinfo])]
    param([Parameter(Mandatory)][string] $Name)

    Get-Module -Name $Name -ListAvailable -Verbose:$false | Sort-Object Version -Descending | Select-Object -First 1
}
