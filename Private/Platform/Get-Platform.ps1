function Get-Platform {
    <#
    The platform seam, and the only place that asks which system this is. A platform is a table of a few facts and of the
    names of the functions that carry out these operations. They decide no policy: the Drive folder does.

    Name                                        Windows or Linux
    BlockEngine                                 DiskSpd or fio
    CopyTool                                    robocopy or cp
    TrimsOnDelete                               Present where deleting a file trims its space.
    ImageExtension                              .vhdx or .img

    TestElevation                               Whether settings can be changed. Never prompts.
    GetNeed                                     A Need for each program or right that the platform itself uses.
    GetHost                                     An ordered table of facts for the run's record. Never fails or hangs.
    GetStateFolder                              Where journals and locks go. It outlasts a reboot.
    GetAdminStateFolder                         Where an administrator's go, whoever asks.
    GetScratchFolder                            A folder on a real disk for images and sources of copies.
    KeepAwake                                   An IDisposable that holds off sleep, or nothing.

    GetDrive                                    Every disk. -DevicePath looks at that one alone, and is quick.
    GetPathDrive      -Path                     The disks that hold an existing folder. None for a share or memory.
    GetPathVolume     -Path                     The Volume that holds it.
    GetHazard         -Drive                    Each reason, as a phrase ("it holds the page file"), why the drive must not be
                                                formatted, reconfigured or filled. Throws if it cannot tell.
    GetTemperature    -Drive                    Degrees Celsius, or nothing.
    OpenProbe         -Path [-Drive]            An IVolumeProbe for a folder.
    GetCounterObstacle                          Why no disk has counters and what mends it, or nothing. Only where they can be off.

    GetCachePolicy    -Drive                    The CachePolicy in force.
    SetCachePolicy    -Drive -Setting           Puts a table of axis and value into force, and returns a table of axis and reason
                                                for what was refused. The volume is mounted afterwards, perhaps elsewhere.
    GetDriveState     -Drive                    All that SetCachePolicy, MountVolume and FormatVolume may change but the files, as
                                                a table that survives JSON.
    RestoreDriveState -State [-Drive]           Puts that back, and returns a sentence for each thing still to do. Without -Drive,
                                                the drive is unplugged. Safe to repeat.
    MountVolume       -Drive                    Gives the drive's Volume a MountPath.
    EjectVolume       -Drive                    Flushes and dismounts it, so that the cable can be pulled.
    GetFormatObstacle -FileSystem -SizeBytes    Why this computer cannot make or mount such a volume, or nothing.
    TestUserSpaceDriver -FileSystem             Whether it would be mounted through FUSE. Only where there is such a thing.
    FormatVolume      -Drive -FileSystem [-ClusterBytes] [-Label]
                                                Erases the drive's Volume, trims it where it can, and leaves it mounted.
    TrimVolume        -Drive                    Trims the free space. Returns why it could not, or nothing.
    TrimImage         -Drive -OffsetBytes       The same for the end of an unformatted virtual drive. Only beside TestUserSpaceDriver.

    NewVirtualDrive   -Path -SizeBytes          Makes and attaches an image with one unformatted volume, and returns its Drive.
                                                It stays attached when this process ends.
    RemoveVirtualDrive -Path                    Detaches that image, and leaves its file. Safe to repeat.
    #>
    [OutputType([hashtable])]
    param()

    if (-not $script:Platform) {
        $script:Platform = if ($IsWindows) { Get-WindowsPlatform }
        elseif ($IsLinux) { Get-LinuxPlatform }
        else {
            throw (New-ErrorRecord -Id PlatformNotSupported -Category NotImplemented `
                    -Message 'SsdBench measures drives on Windows and Linux only.' -Remedy 'Importing, comparing and reports work here.')
        }
    }
    $script:Platform
}
