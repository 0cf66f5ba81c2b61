# Publishes native/ into a folder of native/bin that is named after the sources. Importing a clone runs this if that folder is missing.
[CmdletBinding()]
param()

$build = Get-NativeBuildName
$bin = Join-Path $script:ModuleRoot 'native' 'bin'
# Written last, this file says that the folder is whole.
$done = Join-Path $bin $build 'build.txt'
if ([IO.File]::Exists($done)) { return }
Assert-WritableFolder -Path $bin -Id ModuleNotWritable -Remedy 'This clone must be built: move it to a folder that you can write to, or use the zip.'
$null = [IO.Directory]::CreateDirectory($bin)

# Builds share native/obj, so they take turns.
for ($lock = $null; -not $lock; ) {
    try { $lock = [IO.File]::Open((Join-Path $bin 'compile.lock'), 'OpenOrCreate', 'Write', 'None') }
    catch [IO.IOException] { if ($_.Exception.GetBaseException().HResult -in 11, 0x80070020) { Start-Sleep -Seconds 1 } else { throw } }
}
try {
    if ([IO.File]::Exists($done)) { return }
    Write-Host "Building SsdBench's DLLs"
    $null = Invoke-DotNet -Check (@('publish', 'Module', "-p:PublishDir=../bin/$build/") + (Get-ReleaseOption))
    if ((Get-NativeBuildName) -ne $build) {
        throw (New-ErrorRecord -Id BuildFailed -Category InvalidResult -Target $bin -Message 'The sources changed during the build.' -Remedy 'Try again.')
    }
    [IO.File]::WriteAllText($done, $build)

    # A PowerShell that is still running loads its libraries from an earlier build, so the last few stay.
    foreach ($old in Get-ChildItem -LiteralPath $bin -Directory -Filter 'SsdBench.*' | Sort-Object LastWriteTimeUtc -Descending | Select-Object -Skip 5) {
        $draft = Join-Path $bin ([IO.Path]::GetRandomFileName())
        try { Invoke-FileRetry { [IO.Directory]::Move($old.FullName, $draft) }; Remove-Folder -Path $draft }
        catch { Write-Verbose "'$old' is in use." }
    }
}
finally {
    $lock.Dispose()
}
