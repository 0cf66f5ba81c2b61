function Get-LinuxFileSystem {
    # How one of the three file systems is made and mounted; null for any other.
    [OutputType([hashtable])]
    param([Parameter(Mandatory)][string] $Name)

    switch ($Name) {
        'NTFS' {
            @{
                Mkfs = 'mkfs.ntfs'; Arguments = '-Q', '-F', '-q'; LabelOption = '-L'
                Module = 'ntfs3'; Daemon = 'ntfs-3g'; Packages = 'ntfs-3g'
            }
        }
        'exFAT' {
            @{
                Mkfs = 'mkfs.exfat'; Arguments = @(); LabelOption = '-L'
                Module = 'exfat'; Daemon = 'mount.exfat-fuse'; Packages = 'exfatprogs exfat-fuse'
            }
        }
        'FAT32' {
            @{
                Mkfs = 'mkfs.fat'; Arguments = '-F', '32', '-I', '--mbr=n'; LabelOption = '-n'
                Module = 'vfat'; Daemon = $null; Packages = 'dosfstools'
            }
        }
    }
}

function Get-LinuxDriver {
    # What can mount a file system here, best first: the kernel driver's name, then a FUSE daemon's path.
    [OutputType([string])]
    param([Parameter(Mandatory)][string] $FileSystem)

    $kind = Get-LinuxFileSystem -Name $FileSystem
    $modules = "/lib/modules/$(Read-KernelFile /proc/sys/kernel/osrelease)/modules.dep"
    if ((Read-KernelFile /proc/filesystems) -match "(?m)\s$($kind.Module)$" -or
        "$(Read-KernelFile $modules)".Contains("/$($kind.Module).ko")) {
        $kind.Module
    }
    if ($kind.Daemon -and [IO.File]::Exists('/dev/fuse')) { Find-Tool $kind.Daemon }
}

function Test-LinuxUserSpaceDriver {
    [OutputType([bool])]
    param([Parameter(Mandatory)][string] $FileSystem)

    [bool] (Get-LinuxFileSystem -Name $FileSystem) -and "$(Get-LinuxDriver -FileSystem $FileSystem)".StartsWith('/')
}

function Get-LinuxFormatObstacle {
    [OutputType([string])]
    param(
        [Parameter(Mandatory)][string] $FileSystem,
        [long] $SizeBytes = 1GB
    )

    $kind = Get-LinuxFileSystem -Name $FileSystem
    $install = "sudo apt-get install $($kind.Packages)"
    if (-not (Get-LinuxDriver -FileSystem $FileSystem)) {
        "The kernel has no $($kind.Module) driver" + ($kind.Daemon ? ", and $($kind.Daemon) or /dev/fuse is missing ($install)." : '.')
    }
    elseif (-not (Find-Tool $kind.Mkfs)) { "$($kind.Mkfs) is missing ($install)." }
    elseif ($FileSystem -eq 'FAT32' -and ($SizeBytes -lt 40MB -or $SizeBytes -gt 2TB)) { 'FAT32 needs a volume of 40 MB to 2 TB.' }
}
