# The Open XML SDK's validator, and for the slow tests, a spreadsheet program and a browser.
param([switch] $Quick)

Install-TestPackage -Folder $PSScriptRoot
if (-not $Quick) { Install-SystemPackage libreoffice-calc, poppler-utils, fonts-liberation, chromium }
