#!/usr/bin/env bash
# Finds or installs PowerShell, then hands over to build.ps1: ./build.sh demo, ./build.sh test, and so on.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/ssdbench
export POWERSHELL_TELEMETRY_OPTOUT=1 POWERSHELL_UPDATECHECK=Off DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1

# A dotnet tool finds its runtime by itself only in the usual places.
if [ -z "${DOTNET_ROOT:-}" ] && command -v dotnet >/dev/null; then
    DOTNET_ROOT=$(dirname "$(readlink -f "$(command -v dotnet)")")
    export DOTNET_ROOT
fi

find_pwsh() {
    local candidate
    for candidate in "$(command -v pwsh || true)" "$cache/conda/powershell/pwsh" "$cache/pwsh/pwsh"; do
        if [ -x "$candidate" ] && "$candidate" -Version 2>/dev/null | grep -Eq 'PowerShell (7\.([4-9]|[1-9][0-9])|[89]\.)'; then
            echo "$candidate"
            return
        fi
    done
    return 1
}

install_pwsh() {
    local conda
    echo "Installing PowerShell into $cache" >&2
    # conda-forge's build is precompiled, and so starts and warms up faster than the dotnet tool.
    for conda in micromamba mamba conda; do
        if command -v "$conda" >/dev/null &&
            "$conda" create --yes --quiet --prefix "$cache/conda" --override-channels --channel conda-forge 'powershell>=7.4' >&2 &&
            find_pwsh >/dev/null; then
            return
        fi
    done
    command -v dotnet >/dev/null && dotnet tool install PowerShell --version 7.6.10 --tool-path "$cache/pwsh" >&2
}

if ! pwsh=$(find_pwsh) && ! { install_pwsh && pwsh=$(find_pwsh); }; then
    echo 'PowerShell 7.4 or later is missing. Install it, or the .NET 10 SDK or micromamba, with which this script can.' >&2
    exit 1
fi
PATH=$(dirname "$pwsh"):$PATH exec "$pwsh" -NoLogo -NoProfile -File "$root/build.ps1" "$@"
