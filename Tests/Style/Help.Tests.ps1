BeforeDiscovery {
    $script:cmdlets = Get-ChildItem "$PSScriptRoot/../../Public" -Filter *.ps1 | ForEach-Object { @{ Name = $_.BaseName } }
}

BeforeAll { . "$PSScriptRoot/../Support/Common.ps1" }

Describe 'The help of <Name>' -ForEach $cmdlets {
    BeforeAll {
        $script:command = Get-Command $Name -Module SsdBench
        $script:help = $command.ScriptBlock.Ast.GetHelpContent()
    }

    It 'has a synopsis, a description, an example and each parameter' {
        $help.Synopsis | Should -Not -BeNullOrEmpty
        $help.Description | Should -Not -BeNullOrEmpty
        $help.Examples -match $Name | Should -Not -BeNullOrEmpty
        $declared = $command.ScriptBlock.Ast.Body.ParamBlock.Parameters.ForEach{ $_.Name.VariablePath.UserPath.ToUpperInvariant() }
        ($help.Parameters.Keys | Sort-Object) -join ' ' | Should -Be (($declared | Sort-Object) -join ' ')
    }
}
