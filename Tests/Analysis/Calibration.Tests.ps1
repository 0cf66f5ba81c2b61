BeforeDiscovery {
    . "$PSScriptRoot/Simulation.ps1"
    $script:cases = Get-CalibrationCase
}

BeforeAll {
    . "$PSScriptRoot/../Support/Common.ps1"
    . "$PSScriptRoot/Simulation.ps1"
}

# The quick version of ./build.sh calibrate. A false verdict is one event a study, so it needs more studies than the rest.
Describe 'In simulation' {
    It '<Name>: <Least> to <Most>%' -ForEach $cases.Where{ $_.Tally -ne 'False' } {
        $percent = Measure-CalibrationCase $_ -Studies 100
        $percent | Should -BeGreaterOrEqual $Least
        $percent | Should -BeLessOrEqual $Most
    }

    It '<Name>: at most <Most>%' -Tag Slow -ForEach $cases.Where{ $_.Tally -eq 'False' } {
        Measure-CalibrationCase $_ -Studies 1000 | Should -BeLessOrEqual $Most
    }

    It 'a real difference is counted, so the count of false verdicts can fail' {
        Measure-CalibrationCase @{ Tally = 'False'; Truth = @{ Ratio = 2 } } -Studies 10 | Should -Be 100
    }
}
