# A user with a fresh profile, who has no .NET SDK, PowerShell or conda on PATH and reaches no network. Linux only.
. "$PSScriptRoot/../Support/Common.ps1"

function New-UserRoot {
    $script:root = [IO.Directory]::CreateTempSubdirectory('ssdbench-package-').FullName
    $script:pwsh = @(Get-PowerShellCommand)
    $null = New-Item -ItemType Directory "$root/bin", "$root/empty-feed"
    foreach ($file in '/usr/bin', '/usr/sbin', '/bin', '/sbin' | ForEach-Object { [IO.Directory]::GetFiles($_) }) {
        $link = "$root/bin/$([IO.Path]::GetFileName($file))"
        if ($link -notmatch '/(dotnet|dnx|pwsh|conda|(micro)?mamba)$' -and -not [IO.Path]::Exists($link)) {
            $null = [IO.File]::CreateSymbolicLink($link, $file)
        }
    }
}

# The project's files as they are now, committed or not, and nothing that was built.
function Copy-Project($Path) {
    foreach ($name in git -C $ProjectRoot -c core.quotepath=off ls-files --cached --others --exclude-standard) {
        if (-not [IO.File]::Exists("$ProjectRoot/$name")) { continue }
        $null = [IO.Directory]::CreateDirectory((Split-Path "$Path/$name"))
        [IO.File]::Copy("$ProjectRoot/$name", "$Path/$name")
    }
}

# Runs a script in a new PowerShell, in an empty folder.
function Invoke-AsUser([string] $Script, [string[]] $Argument = @(), [string[]] $Prefix = @(), [string[]] $Shell = $pwsh, [hashtable] $With = @{}) {
    $folder = (New-Item -ItemType Directory "$root/user-$([guid]::NewGuid().ToString('N'))/.local/share").Parent.Parent.FullName
    Set-Content "$folder/script.ps1" "`$ErrorActionPreference = 'Stop'; `$PSStyle.OutputRendering = 'PlainText'; $Script"
    $program, $arguments = $Prefix + $Shell + ('-NoProfile', '-NonInteractive', '-File', "$folder/script.ps1") + $Argument
    $environment = @{
        PATH = "$root/bin"; PSModulePath = ''; SSDBENCH_STATE = "$folder/state"; SSDBENCH_REPOSITORY = 'none'; no_proxy = '127.0.0.1'
        SSDBENCH_SDK_SOURCE = "file://$root/empty-feed"; SSDBENCH_NUGET_FEED = "$root/empty-feed"
        HOME = $folder; XDG_DATA_HOME = "$folder/.local/share"; XDG_CONFIG_HOME = "$folder/config"; XDG_CACHE_HOME = "$folder/cache"
    }
    foreach ($name in $With.Keys) { $environment[$name] = $With[$name] }
    $call = @{ Path = $program; ArgumentList = $arguments; WorkingDirectory = $folder; Environment = $environment; TimeoutSeconds = 1500; Check = $true }
    @{ Folder = $folder; Output = (& (Get-Module SsdBench) { $call = $args[0]; Invoke-Tool @call } $call).Output }
}
