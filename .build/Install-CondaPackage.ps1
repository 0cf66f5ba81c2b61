function Install-CondaPackage {
    # Puts one package from conda-forge, which only tests use, into .tools. Where it cannot, it says so and goes on.
    [OutputType([void])]
    param(
        [Parameter(Mandatory)][string] $Name,
        [Parameter(Mandatory)][string] $Version,
        # Such as win-64. By default, this computer's.
        [string] $Platform
    )

    $folder = Join-Path (Split-Path $PSScriptRoot) '.tools' ($Platform ? "$Name-$Platform" : $Name)
    if (Test-Path -Path (Join-Path ([WildcardPattern]::Escape($folder)) 'conda-meta' "$Name-$Version-*.json")) { return }
    if (-not ($micromamba = Find-Tool micromamba, micromamba.exe)) {
        Write-Warning "There is no micromamba to fetch $Name with. The tests that need it will be skipped."
        return
    }

    Write-Host "Fetching $Name $Version $Platform"
    $arguments = 'create', '--yes', '--quiet', '--no-deps', '--prefix', $folder, '--override-channels', '--channel', 'conda-forge'
    if ($Platform) { $arguments += '--platform', $Platform }
    try { $null = Invoke-Tool -Path $micromamba -ArgumentList ($arguments + "$Name=$Version") -TimeoutSeconds 900 -Check }
    catch { Write-Warning "$Name could not be fetched, and the tests that need it will be skipped. $(Get-ErrorText $_)" }
}
