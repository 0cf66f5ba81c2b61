BeforeDiscovery {
    . "$PSScriptRoot/Simulation.ps1"
    $script:cases = (Get-CalibrationCase).ForEach{ $_ + @{ IsOneEvent = $_.Tally -eq 'False' -or $_.Truth.ContainsKey('Changed') } }
}

BeforeAll {
    . "$PSScriptRoot/../Support/Common.ps1"
    . "$PSScriptRoot/Simulation.ps1"
}

# The quick version of ./build.sh calibrate. What happens at most once in a study needs more studies than the rest.
Describe 'In simulation' {
    It '<Name>: <Least> to <Most>%' -ForEach $cases.Where{ -not $_.IsOneEvent } {
        $percent = Measure-CalibrationCase $_ -Studies 100
        $percent | Should -BeGreaterOrEqual $Least
        $percent | Should -BeLessOrEqual $Most
    }

    It '<Name>: <Least> to <Most>%' -Tag Slow -ForEach $cases.Where{ $_.IsOneEvent } {
        $percent = Measure-CalibrationCase $_ -Studies 1000
        $percent | Should -BeGreaterOrEqual $Least
        $percent | Should -BeLessOrEqual $Most
    }

    It 'a real difference is counted, so the count of false verdicts can fail' {
        Measure-CalibrationCase @{ Tally = 'False'; Truth = @{ Ratio = 2 } } -Studies 10 | Should -Be 100
    }
}
