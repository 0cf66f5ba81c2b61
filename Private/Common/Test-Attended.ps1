function Test-Attended {
    # Whether somebody could answer a prompt. Not so in a scheduled task, a remote session, a job, or with input redirected.
    [OutputType([bool])]
    param()

    if (-not [Environment]::UserInteractive -or $Host.Name -in 'ServerRemoteHost', 'Default Host') { return $false }
    if ([Environment]::GetCommandLineArgs() -match '^(--?|/)noni') { return $false }
    $Host.Name -ne 'ConsoleHost' -or -not [Console]::IsInputRedirected
}
