function Invoke-UnitTest {
    # Runs the xunit tests in native/Tests, shows what failed, and returns the counts.
    [OutputType([pscustomobject])]
    param([switch] $Quick, [switch] $Detailed)

    $clock = [Diagnostics.Stopwatch]::StartNew()
    $filter = @(if ($Quick) { '--filter', 'Category!=Slow' })
    $run = Invoke-DotNet (@('test', 'Tests', '--logger', 'console;verbosity=detailed') + $filter + (Get-ReleaseOption))
    $passed, $failed, $skipped = foreach ($word in 'Passed', 'Failed', 'Skipped') { $run.Output -match "(?m)^ +${word}: (\d+)\s*$" ? [int] $Matches[1] : 0 }
    # Tests that do not compile, crash or are not found have failed.
    if (-not $failed -and ($run.ExitCode -or -not $passed)) { $failed = 1 }
    Write-Host "== xunit: passed $passed, failed $failed, skipped $skipped in $([int] $clock.Elapsed.TotalSeconds) s"
    if ($Detailed) { Write-Host $run.Output $run.Error }
    elseif ($failed -or $skipped) { Write-Host ($run.Output -replace '(?m)^  Passed .*\n') $run.Error }
    [pscustomobject] @{ Passed = $passed; Failed = $failed; Skipped = $skipped }
}
