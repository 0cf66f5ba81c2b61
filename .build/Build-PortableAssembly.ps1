function Build-PortableAssembly {
    # Compiles the helper against .NET 8, so that one DLL serves PowerShell 7.4 and all after it. Add-Type can only build against
    # the running .NET, so this hands .NET 8's reference assemblies to the compiler inside PowerShell. No SDK is needed.
    [OutputType([void])]
    param([Parameter(Mandatory)][string] $Path)

    $references = Get-PackageEntry @{
        Id = 'Microsoft.NETCore.App.Ref'; Version = '8.0.0'; Entry = 'ref/net8.0/'
        Sha256 = 'c93916487d0fe08b0a97e7c05fdb5aa72ba0de8989438c3131670c62105cdb43'
    }
    Add-Type -AssemblyName Microsoft.CodeAnalysis, Microsoft.CodeAnalysis.CSharp
    $sources = Get-NativeSource -Folder (Join-Path $script:ModuleRoot 'native')
    $language = [Microsoft.CodeAnalysis.CSharp.CSharpParseOptions]::Default.WithLanguageVersion('CSharp12')
    [Microsoft.CodeAnalysis.SyntaxTree[]] $trees = foreach ($file in $sources) {
        [Microsoft.CodeAnalysis.CSharp.CSharpSyntaxTree]::ParseText([IO.File]::ReadAllText($file), $language, $file)
    }
    [Microsoft.CodeAnalysis.MetadataReference[]] $metadata = foreach ($file in [IO.Directory]::GetFiles($references, '*.dll') | Sort-Object) {
        [Microsoft.CodeAnalysis.MetadataReference]::CreateFromFile($file)
    }
    $options = [Microsoft.CodeAnalysis.CSharp.CSharpCompilation]::Create('defaults').Options.WithOutputKind('DynamicallyLinkedLibrary')
    $options = $options.WithOptimizationLevel('Release').WithAllowUnsafe($true).WithNullableContextOptions('Enable').WithDeterministic($true)
    $compilation = [Microsoft.CodeAnalysis.CSharp.CSharpCompilation]::Create((Get-NativeBuildName -Source $sources), $trees, $metadata, $options)

    $stream = [IO.File]::Create($Path)
    try { $result = $compilation.Emit($stream) }
    finally { $stream.Dispose() }
    if (-not $result.Success) { throw "The helper does not compile against .NET 8:`n$(@($result.Diagnostics) -join "`n")" }
}

function Get-PackageEntry {
    # The path of a NuGet package's Entry, which is downloaded once into .tools.
    [OutputType([string])]
    param([Parameter(Mandatory)][hashtable] $Package)

    $path = Join-Path $script:ModuleRoot '.tools' 'package' "$($Package.Id).$($Package.Version)"
    if (-not (Test-Path -LiteralPath $path)) { Expand-NuGetPackage -Package $Package -Destination $path }
    $path
}
