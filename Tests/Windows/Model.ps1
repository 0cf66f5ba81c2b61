# Dot-sourced by the Windows tests: a model computer under the real Windows platform code.
. "$PSScriptRoot/../Support/Common.ps1"

# Warning 1701 says that the module was built for an earlier .NET.
if (-not ('WindowsModel.ModelWindows' -as [type])) {
    $helper = [SsdBench.Drive].Assembly.Location, [SsdBench.Windows.IWindowsSystem].Assembly.Location
    Add-Type -LiteralPath (Get-ChildItem "$PSScriptRoot/Model/*.cs").FullName -CompilerOptions '-nullable:enable', '-nowarn:1701' `
        -ReferencedAssemblies ((Get-ChildItem "$PSHOME/ref/*.dll").FullName + $helper)
}
$script:Wiring = Import-PowerShellDataFile "$PSScriptRoot/Fixtures/Ports.psd1"

# A computer with Windows on an internal NVMe disk, as $Windows. The module uses it until Stop-WindowsModel.
function Start-WindowsModel {
    $script:Windows = [WindowsModel.ModelWindows]::new((New-Item -ItemType Directory (Join-Path $TestDrive (New-Guid))).FullName)
    $script:SystemDisk = New-ModelDisk @{ Vendor = 'NVMe'; Product = 'Internal'; Serial = 'S0'; BusType = 17; PnpPolicy = 1 }
    $Windows.BootVolume = Add-ModelVolume $SystemDisk @{ FileSystem = 'FAT32'; Type = 'c12a7328-f81f-11d2-ba4b-00a0c93ec93b' } -Size 100MB
    $Windows.SystemVolume = Add-ModelVolume $SystemDisk @{ FileSystem = 'NTFS'; Letter = 'C' }
    $Windows.Plug($SystemDisk, (@{ Id = 'PCI\VEN_15B7&DEV_5006\4&1'; Pcie = 4, 4, 4, 4 }, @{ Id = 'SCSI\Disk&Ven_NVMe&Prod_Internal\5&1' }))
    $Windows.SetText('SYSTEM\Setup', 'SystemPartition', '\Device\HarddiskVolume1')
    $Windows.SetText('SYSTEM\CurrentControlSet\Control\Session Manager\Memory Management', 'PagingFiles', '?:\pagefile.sys')

    Import-Module "$PSScriptRoot/Model/StorageModule.psm1" -Global
    Connect-StorageModel $Windows
    & (Get-Module SsdBench) { $script:Platform = Get-WindowsPlatform -System $args[0] } $Windows
}

function Stop-WindowsModel {
    & (Get-Module SsdBench) { $script:Platform = $null }
    Remove-Module StorageModule -ErrorAction Ignore
    foreach ($disk in $Windows.Disks.Where{ $_.Image -and $_.Started }) { $Windows.DetachImage($disk.Image) }
}

function Set-ModelField($Target, [hashtable] $Field) {
    foreach ($name in $Field.Keys) {
        $Target.$name = $null -eq $Field[$name] -and $Target.$name -is [string] ? [NullString]::Value : $Field[$name]
    }
    $Target
}

function New-ModelDisk([hashtable] $Field = @{}) { Set-ModelField ([WindowsModel.ModelDisk]::new($Windows)) $Field }

function Add-ModelVolume($Disk, [hashtable] $Field = @{}, [long] $Size) { Set-ModelField $Windows.AddPartition($Disk, $Size) $Field }

function Get-ModelChain($Port) {
    $chain = [Collections.Generic.List[WindowsModel.ModelNode]]::new()
    foreach ($item in $Wiring.Ports[$Port]) {
        if ($item -is [string]) { $chain.Add($Wiring.Nodes[$item]) } else { $null = Set-ModelField $chain[-1] $item }
    }
    , $chain.ToArray()
}

# Plugs in a drive with one exFAT volume at M:. Stored holds registry values that are there before it starts.
function Add-ModelDrive([hashtable] $Field = @{}, $Port = 'UsbGen1', [hashtable] $Volume = @{}, [hashtable] $Stored = @{}, [switch] $Bare) {
    $disk, $chain = (New-ModelDisk $Field), (Get-ModelChain $Port)
    if (-not $Bare) { $null = Set-ModelField (Add-ModelVolume $disk @{ FileSystem = 'exFAT'; Letter = 'M'; Label = 'T5' }) $Volume }
    foreach ($name in $Stored.Keys) {
        $value = $Stored[$name] -is [int] ? [SsdBench.Windows.RegistryValue]::new(4, [BitConverter]::GetBytes($Stored[$name])) :
        $Stored[$name]
        $Windows.Registry["SYSTEM\CurrentControlSet\Enum\$($chain[-1].Id)\Device Parameters\$name"] = $value
    }
    $Windows.Plug($disk, $chain)
    $disk
}

function Move-ModelDrive($Disk, $Port) {
    $Windows.Unplug($Disk)
    $Windows.Plug($Disk, (Get-ModelChain $Port))
}

# Calls a method of the platform, as the layers above it do, with its arguments by name.
function Invoke-Operation([string] $Name, [hashtable] $Argument = @{}) {
    $list = [SsdBench.Contracts.IPlatform].GetMethod($Name).GetParameters().ForEach{ "`$args[0]['$($_.Name)']" } -join ', '
    & (Get-Module SsdBench) ([scriptblock]::Create("`$ErrorActionPreference = 'Stop'; (Get-Platform).$Name($list)")) $Argument
}

function Get-ModelDrive($Disk) { Invoke-Operation GetDriveAt @{ DevicePath = "\\.\PhysicalDrive$($Disk.Number)" } }

function Get-ModelRegistry { $Windows.Registry.GetEnumerator().ForEach{ "$_" } -join "`n" }
