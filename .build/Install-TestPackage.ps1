function Install-TestPackage {
    # Restores the packages that Packages.csproj in a folder names, and copies the Entry of each to .tools/<its name>.
    [OutputType([void])]
    param([Parameter(Mandatory)][string] $Folder)

    $tools = Join-Path (Split-Path $PSScriptRoot) '.tools'
    $lock = (Get-FileHash -LiteralPath (Join-Path $Folder 'packages.lock.json')).Hash
    $restored = Join-Path $tools "$(Split-Path $Folder -Leaf).restored"
    if ((Get-Content -LiteralPath $restored -ErrorAction Ignore) -eq $lock) { return }
    Write-Host "Restoring the packages of $Folder"
    $null = Invoke-DotNet -Check -Folder $Folder 'build', 'Packages.csproj', '-target:CopyToTools'
    Set-Content -LiteralPath $restored $lock
}
