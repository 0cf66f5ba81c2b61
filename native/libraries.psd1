# What the module loads at run time, restored from NuGet into native/lib. Licence, Copyright and Source are as each package gives them.
@{
    Libraries = @(
        # 4.5.3.3 is the last EPPlus under the LGPL, and the one inside ImportExcel. Version 5 and later are not free.
        @{
            Id           = 'EPPlus'
            Version      = '4.5.3.3'
            Licence      = 'LGPL-3.0'
            LicenceEntry = 'lgpl-3.0.txt'
            Copyright    = 'Copyright Jan Kallman 2020'
            Source       = 'https://github.com/JanKallman/EPPlus'
            Entry        = 'lib/net40/EPPlus.dll'
            Sha256       = '5432a85fa9d7cd0a8b2ee1f1263515fec0424722f4df7c2b37e35bc1df44b87b'
        }
        @{
            Id        = 'OxyPlot.Core'
            Version   = '2.2.0'
            Licence   = 'MIT'
            Copyright = 'Copyright (c) 2014-2022 OxyPlot Contributors'
            Source    = 'https://github.com/oxyplot/oxyplot'
            Entry     = 'lib/net8.0/OxyPlot.dll'
            Sha256    = 'fe9462955c41ebbdda575aba59344d3c7740a4a8145609c2e3ccf2353c1808b0'
        }
        @{
            Id        = 'MathNet.Numerics'
            Version   = '5.0.0'
            Licence   = 'MIT'
            Copyright = 'Copyright Math.NET Project'
            Source    = 'https://github.com/mathnet/mathnet-numerics'
            Entry     = 'lib/net6.0/MathNet.Numerics.dll'
            Sha256    = '44724254ce8ec6ab8917b9f931b7bfa0d6ee7016e481ee942dc6c07333a0995a'
        }
    )
}
