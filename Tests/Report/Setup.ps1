# The Open XML SDK's validator, and for the slow tests, a spreadsheet program and a browser.
param([switch] $Quick)

$null = Install-TestPackage @{
    Id = 'DocumentFormat.OpenXml'; Version = '3.5.1'; Entry = 'lib/net8.0/'
    Sha256 = '71375a11a53eeb554005477ce6ca127909aebed474900e92298360b49a68307f'
}
$null = Install-TestPackage @{
    Id = 'DocumentFormat.OpenXml.Framework'; Version = '3.5.1'; Entry = 'lib/net8.0/'
    Sha256 = 'd317d974986a90d8f6de1832a48fb1052d771ea475a37a2f4e3be85c497fa9c5'
}
if (-not $Quick) { Install-SystemPackage libreoffice-calc, poppler-utils, fonts-liberation, chromium }
