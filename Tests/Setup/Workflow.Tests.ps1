BeforeAll {
    . "$PSScriptRoot/../Support/Common.ps1"
    $script:workflow = Join-Path $ProjectRoot '.github' 'workflows' 'test.yml'
}

Describe 'The GitHub workflow' {
    It 'passes actionlint, which does catch a fault' -Tag Slow {
        $actionlint = Get-ChildItem -LiteralPath "$ProjectRoot/.tools/actionlint" -Recurse -File -ErrorAction Ignore |
            Where-Object Name -In 'actionlint', 'actionlint.exe' | Select-Object -First 1
        Skip-Unless $actionlint 'actionlint could not be had from conda-forge'
        & $actionlint.FullName -no-color $workflow 2>&1 | Should -BeNullOrEmpty
        $LASTEXITCODE | Should -Be 0
        (Get-Content -LiteralPath $workflow) -replace 'runs-on', 'run-on' | Set-Content "$TestDrive/broken.yml"
        "$(& $actionlint.FullName -no-color "$TestDrive/broken.yml" 2>&1)" | Should -Match 'run-on'
    }

    It 'names tasks that exist' {
        $tasks = (Select-String -LiteralPath $workflow -Pattern 'build\.ps1 (\w+)').Matches.ForEach{ $_.Groups[1].Value }
        $tasks | Should -Contain 'test'
        $tasks | Should -BeIn (Get-ChildItem -LiteralPath "$ProjectRoot/.build/tasks").BaseName
    }
}
