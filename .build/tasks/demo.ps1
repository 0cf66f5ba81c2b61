# The Quick suite on a virtual drive, over both file systems and both removal policies. Without rights, in a folder.
[CmdletBinding()]
param([string] $OutputPath)

if (-not $OutputPath) {
    # After a run with sudo, out belongs to root.
    $folder = Join-Path $script:ModuleRoot 'out'
    try { Assert-WritableFolder -Path $folder -Id OutputNotWritable -Remedy 'Give -OutputPath.' }
    catch { $folder = [IO.Path]::GetTempPath() }
    $OutputPath = Join-Path $folder "demo-$(Get-Date -Format yyyyMMdd-HHmmss)"
}

Initialize-Module
Install-GalleryModule ImportExcel, PSWriteHTML
Install-SystemPackage fio, ntfs-3g, exfatprogs, exfat-fuse
if ($IsWindows -and (Test-SsdEnvironment | Where-Object { $_.Name -eq 'DiskSpd' -and -not $_.Found })) { Install-SsdDependency -ErrorAction Continue }

$missing = @(Test-SsdEnvironment | Where-Object { -not $_.Found })
$run = @{ Size = 32MB; DurationSeconds = 1; OutputPath = $OutputPath }
$workloads = Get-SsdWorkload -Suite Quick
if ($missing.Where{ $_.Name -in 'fio', 'DiskSpd' }) {
    Write-Host 'Left out, since the tool that runs them is missing: the block workloads.'
    $run.Workload = $workloads.Where{ $_.Kind -ne 'Block' }
}
else {
    $run.Suite = 'Quick'
}

$lacking = if ($missing.Where{ $_.Name -in 'Administrator', 'root' }) { 'administrator rights' }
else { $missing.Where{ $_.Name -in 'Loop devices', 'NTFS', 'exFAT' }.ForEach{ $_.Name } }
if ($lacking) {
    Write-Host "Left out, for lack of $($lacking -join ' and '): the virtual drive, and with it the file systems and removal policies."
    Invoke-SsdBenchmark -Path ($IsWindows ? [IO.Path]::GetTempPath() : '/var/tmp') @run | Out-Default
}
else {
    # Windows does not document that a virtual disk takes a removal policy, so a small one is asked first.
    $policies = 'QuickRemoval', 'BetterPerformance'
    $sample = New-SsdVirtualDrive -Size 64MB
    try {
        foreach ($policy in $policies) { $null = Set-SsdCachePolicy -Drive $sample -RemovalPolicy $policy }
        $run.RemovalPolicy = $policies
    }
    catch {
        if ($_.FullyQualifiedErrorId -notlike 'SettingRefused,*') { throw }
        Write-Host "Left out, since a virtual drive does not take them here: the removal policies. $($_.Exception.Message)"
    }
    finally { Remove-SsdVirtualDrive -Drive $sample -Confirm:$false }
    Invoke-SsdBenchmark -Virtual -FileSystem NTFS, exFAT @run | Out-Default
}
