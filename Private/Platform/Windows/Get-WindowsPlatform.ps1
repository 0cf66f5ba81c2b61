function Get-WindowsPlatform {
    # The table that Get-Platform describes. Every system call goes through -System, which tests replace with a model.
    [OutputType([hashtable])]
    param([SsdBench.Windows.IWindowsSystem] $System = [SsdBench.Windows.WindowsSystem]::new())

    $script:WindowsSystem = $System
    $script:WindowsLentLetters = @{}
    $script:WindowsVetoes = @{}
    $script:WindowsDismounted = $null
    @{
        Name               = 'Windows'
        BlockEngine        = 'DiskSpd'
        CopyTool           = 'robocopy'
        TrimsOnDelete      = $true
        ImageExtension     = '.vhdx'
        TestElevation      = 'Test-WindowsElevation'
        GetNeed            = 'Get-WindowsNeed'
        GetHost            = 'Get-WindowsHost'
        GetStateFolder     = 'Get-WindowsStateFolder'
        GetAdminStateFolder = 'Get-WindowsAdminStateFolder'
        GetScratchFolder   = 'Get-WindowsScratchFolder'
        KeepAwake          = 'Request-WindowsWakefulness'
        GetDrive           = 'Get-WindowsDrive'
        GetPathDrive       = 'Get-WindowsPathDrive'
        GetPathVolume      = 'Get-WindowsPathVolume'
        GetHazard          = 'Get-WindowsHazard'
        GetTemperature     = 'Get-WindowsTemperature'
        OpenProbe          = 'Open-WindowsProbe'
        GetCounterObstacle = 'Get-WindowsCounterObstacle'
        GetCachePolicy     = 'Get-WindowsCachePolicy'
        SetCachePolicy     = 'Set-WindowsCachePolicy'
        GetDriveState      = 'Get-WindowsDriveState'
        RestoreDriveState  = 'Restore-WindowsDriveState'
        MountVolume        = 'Mount-WindowsVolume'
        EjectVolume        = 'Dismount-WindowsVolume'
        GetFormatObstacle  = 'Get-WindowsFormatObstacle'
        FormatVolume       = 'Format-WindowsVolume'
        TrimVolume         = 'Optimize-WindowsVolume'
        NewVirtualDrive    = 'New-WindowsVirtualDrive'
        RemoveVirtualDrive = 'Remove-WindowsVirtualDrive'
    }
}

function Get-WindowsErrorCode {
    # The Win32 error behind a failed call, or nothing for any other failure.
    [OutputType([int])]
    param([Parameter(Mandatory)][Management.Automation.ErrorRecord] $ErrorRecord)

    $cause = $ErrorRecord.Exception.GetBaseException()
    if ($cause -is [ComponentModel.Win32Exception]) { $cause.NativeErrorCode }
}

function Wait-WindowsResult {
    # Asks four times a second until there is an answer, and returns it; nothing once the time is up.
    [OutputType([object])]
    param([Parameter(Mandatory)][scriptblock] $Question, [int] $Seconds = 30)

    foreach ($attempt in 0..($Seconds * 4)) {
        if ($attempt) { $script:WindowsSystem.Wait(250) }
        $answer = & $Question
        if ($answer) { return $answer }
    }
}
