function Get-PipedSetting {
    # The settings in a piped recommendation or policy. Empty, with a warning, where it has none for the drive as it is attached.
    [OutputType([hashtable])]
    param(
        [Parameter(Mandatory)][object] $InputObject,
        [Parameter(Mandatory)][SsdBench.Drive] $Drive
    )

    $properties, $setting = $InputObject.PSObject.Properties, @{}
    if (-not [SsdBench.Axis]::Settings.Where{ $properties[$_] }) {
        throw (New-ErrorRecord -Id NoSetting -Category InvalidArgument -Target $Drive.Id `
                -Message 'No setting was given.' -Remedy 'Give -RemovalPolicy, -WriteCache or -BufferFlush.')
    }
    $link = $properties['Link'] ? $properties['Link'].Value : $null
    if ([SsdBench.Links]::HardBoundMBps($link) -and $link -ne $Drive.Link) {
        Write-Warning "The settings for $link are left out: drive $Drive is on $($Drive.Link)."
        return $setting
    }
    foreach ($axis in [SsdBench.Axis]::Settings) {
        if ($properties[$axis] -and $properties[$axis].Value -in [SsdBench.Axis]::Values($axis)) { $setting[$axis] = $properties[$axis].Value }
    }
    if (-not $setting.Count) { Write-Warning "There is no setting to apply to drive $Drive." }
    $setting
}
