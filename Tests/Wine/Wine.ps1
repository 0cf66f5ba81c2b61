# Runs scripts in the real pwsh.exe under Wine. Wine sees two folders, as C: and E:, and no device of this computer.
$script:WineProject = Split-Path (Split-Path $PSScriptRoot)
$script:WindowsPwsh = Join-Path $WineProject '.tools' 'powershell-win-64' 'powershell'

function Get-WineObstacle {
    if (-not $IsLinux) { return 'Wine stands in for Windows on Linux only' }
    foreach ($tool in 'wine', 'wineserver', 'script') {
        if (-not (Get-Command $tool -CommandType Application -ErrorAction Ignore)) { return "THE WINDOWS SIDE IS UNTESTED: $tool is missing" }
    }
    if (-not (Test-Path -LiteralPath "$WindowsPwsh/pwsh.exe")) { 'THE WINDOWS SIDE IS UNTESTED: pwsh.exe could not be had from conda-forge' }
}

function Invoke-WineShell($Root, $Command, $TimeoutSeconds = 300) {
    $environment = @{
        WINEPREFIX = "$Root/prefix"; WINEARCH = 'win64'; WINEDEBUG = '-all'; WINEDLLOVERRIDES = 'mshtml=;winemenubuilder.exe=;winedbg.exe='
        POWERSHELL_TELEMETRY_OPTOUT = '1'; POWERSHELL_UPDATECHECK = 'Off'; NO_COLOR = '1'; SHELL = '/bin/sh'
        SSDBENCH_STATE = 'C:\state'; SSDBENCH_REPOSITORY = 'none'
        SSDBENCH_DISKSPD = ''; SSDBENCH_SAMPLES = ''; PSModulePath = ''; DOTNET_ROOT = ''; DISPLAY = ''
        # Wine links the user's folders into C:, and makes a drive of each disk that the system bus tells it about.
        HOME = "$Root/home"; XDG_CONFIG_HOME = "$Root/home"; DBUS_SYSTEM_BUS_ADDRESS = "unix:path=$Root/no-bus"
    }
    $tool = @{ Path = '/bin/sh'; Environment = $environment; WorkingDirectory = "$Root/prefix/drive_c/work"; TimeoutSeconds = $TimeoutSeconds }
    # The server outlives each command, and must not inherit our pipes.
    $tool.ArgumentList = '-c', "{ $Command; } </dev/null >/dev/null 2>&1"
    (& (Get-Module SsdBench) { param($Tool) Invoke-Tool @Tool } $tool).ExitCode
}

function Start-Wine($Root) {
    $prefix = "$Root/prefix"
    $null = New-Item -ItemType Directory -Force "$Root/home", "$Root/e", "$prefix/dosdevices", "$prefix/drive_c/work"
    # With dosdevices in place, Wine makes no Z: for the whole file system.
    $links = @{ 'dosdevices/c:' = '../drive_c'; 'dosdevices/e:' = "$Root/e"; 'drive_c/pwsh' = $WindowsPwsh }
    foreach ($link in $links.Keys) {
        [IO.File]::Delete("$prefix/$link")
        $null = [IO.File]::CreateSymbolicLink("$prefix/$link", $links[$link])
    }
    $boot = 'wineserver -p600; WINEDLLOVERRIDES="mscoree=;$WINEDLLOVERRIDES" wine wineboot -i && wine winecfg -v win10'
    if (Invoke-WineShell $Root $boot) { throw 'Wine did not start.' }
    foreach ($entry in [IO.Directory]::GetFileSystemEntries("$prefix/dosdevices")) {
        if ([IO.Path]::GetFileName($entry) -notin 'c:', 'e:') { [IO.File]::Delete($entry) }
    }
    Copy-WineProject $Root
}

# The package, with the tests beside it, in a folder with a space in its name, as under Program Files.
function Copy-WineProject($Root) {
    $copy = "$Root/prefix/drive_c/Ssd Bench"
    Remove-Item -LiteralPath $copy -Recurse -Force -ErrorAction Ignore
    & "$WineProject/build.ps1" install -Destination "$Root/modules" 6> $null
    Move-Item -Path "$Root/modules/SsdBench/*" -Destination $copy
    Copy-Item -LiteralPath "$WineProject/Tests" -Destination $copy -Recurse
    Copy-Item -LiteralPath "$WineProject/.tools/Pester" -Destination (New-Item -ItemType Directory "$copy/.tools") -Recurse
}

# Ends the programs of this prefix, and no others.
function Stop-Wine($Root) {
    $null = Invoke-WineShell $Root 'wineserver -k; wineserver -w'
}

# Returns what the script emits, by way of JSON. The module is imported first.
function Invoke-WineScript($Root, [scriptblock] $Script, $TimeoutSeconds = 300) {
    $work = "$Root/prefix/drive_c/work"
    Remove-Item "$work/result.json", "$work/output.txt" -ErrorAction Ignore
    Set-Content -LiteralPath "$work/script.ps1" -Value $Script
    Set-Content -LiteralPath "$work/run.ps1" -Value {
        [Console]::OutputEncoding = [Text.UTF8Encoding]::new($false)
        $ErrorActionPreference, $ProgressPreference = 'Stop', 'SilentlyContinue'
        try {
            Import-Module 'C:\Ssd Bench\SsdBench.psd1'
            & (Get-Module SsdBench) { Import-PrivateFunction }
            ConvertTo-Json -InputObject @(& C:\work\script.ps1) -Depth 5 -EnumsAsStrings | Set-Content C:\work\result.json
            'REACHED THE END'
        }
        catch { "$_", $_.ScriptStackTrace }
    }

    # With no terminal, pwsh.exe runs nothing and exits with 0. So script(1) lends it one, and only the end marker counts.
    $pwsh = "wine 'C:\pwsh\pwsh.exe' -NoLogo -NoProfile -NonInteractive -ExecutionPolicy Bypass -File 'C:\work\run.ps1'"
    $exitCode = Invoke-WineShell $Root "script -qec `"$pwsh >output.txt 2>&1`" /dev/null" $TimeoutSeconds
    $output = Get-Content -LiteralPath "$work/output.txt" -Raw -ErrorAction Ignore
    if ($exitCode -ne 0 -or "$output" -notmatch 'REACHED THE END\s*$') { throw "The script did not reach its end (exit code $exitCode): $output" }
    Get-Content -LiteralPath "$work/result.json" -Raw | ConvertFrom-Json
}
